"""What there is to do for each sequence of a prefill. The host knows only upper bounds of the lengths."""

import triton
import triton.language as tl

from ..common.checkpoints import checkpoint_offset
from ..common.sequences import find_slot, is_computed, token_range
from .runs import TILE, WHOLE, Run


@triton.jit
def survey(batch, cuts, rows, n):
    """Each sequence as one run, its length in tiles, and whether there is anything to do for it."""
    initial_slots, final_slots, in_place = rows
    start, end = token_range(batch, n)
    slot, live, resumes = find_slot(batch, n, 0, initial_slots)
    computed = is_computed(batch, n, live)
    tokens = tl.where(computed, end - start, 0)
    cut = tl.where(computed, checkpoint_offset(cuts, batch, n, tokens), -1)
    keeps_final = tl.where(in_place != 0, live & ~(resumes & (tokens == 0)), n < final_slots)
    sink = tl.where(keeps_final, tl.where(in_place != 0, slot, n), -1)
    run = Run(n * 0 + WHOLE, n, start, tokens, tl.where(resumes, slot, -1), sink, cut, n, n * 0, n * 0)
    return run, tl.maximum(tl.cdiv(tokens, TILE), 1), (tokens > 0) | (cut >= 0) | keeps_final
