"""Chain the segments of a split sequence: S = S M + B for each in turn, as `runs` defines them.

summaries: [summaries, heads, 128, 128]. A program owns BLOCK_V rows of one sequence's and head's state.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel
from ..common.states import load_state, state_offset, store_state
from .joining import await_splits
from .runs import LEADS, D, entering_cells, load_split, matrix_cells, scale_cells


@triton.jit
def _apply(state, summaries, row, head, values):
    """Each row is scaled into fp16, so a state that hardly decays is not rounded to 8 bits at every segment."""
    keys = tl.arange(0, D)
    matrix = tl.load(matrix_cells(summaries, row + 1, head, keys[:, None], keys[None, :]))
    offset = load_state(summaries, state_offset(summaries, row, head), values[:, None], keys[None, :], True)
    state *= tl.load(scale_cells(summaries, row + 1, head, keys))[None, :]
    size = tl.maximum(tl.max(tl.abs(state), 1), 1e-30)[:, None]
    return tl.dot((state * (1.0 / size)).to(tl.float16), matrix) * size + offset


@triton.jit
def hopper_chain(
    final, checkpoints, summaries, header, leads, heads, BLOCK_V: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr
):
    PARTS: tl.constexpr = D // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    lead, head = state_number // heads, state_number % heads
    admit_next_kernel(DEPENDENT_LAUNCH)
    if lead >= await_splits(header + LEADS, DEPENDENT_LAUNCH):
        return
    split = load_split(leads, lead)
    values = part * BLOCK_V + tl.arange(0, BLOCK_V)
    tile = values[:, None], tl.arange(0, D)[None, :]
    state = load_state(summaries, state_offset(summaries, split.base, head), *tile, True)
    at_cut = state
    for segment in tl.range(1, split.segments, num_stages=2):
        row = split.base + 2 * segment - 1
        tl.store(entering_cells(summaries, row + 1, head, *tile), state.to(tl.bfloat16))
        at_cut = tl.where(segment == split.cut_segment, state, at_cut)
        state = _apply(state, summaries, row, head, values)
    store_state(final, state_offset(final, split.final_row, head), *tile, state, split.final_row >= 0)
    if split.cut_segment > 0:
        at_cut = _apply(at_cut, summaries, split.base + 2 * split.segments - 1, head, values)
        store_state(checkpoints, state_offset(checkpoints, split.n, head), *tile, at_cut, True)
