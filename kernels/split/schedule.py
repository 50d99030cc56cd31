"""Divide a prefill into runs in both of the ways that `runs` describes, side by side. The fused kernel picks one.

Block 0 fills the queue, the next `sharers` blocks list a share each, and the rest zero the padding of `out`.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs
from .constants import NO_DECAY_WORDS
from .padding import zero_padded_rows
from .queue import fill_queue
from .runs import NO_DECAY, NO_DECAY_BITS, RECORD, TILE
from .shares import list_share

NO_DECAY_CELLS = tl.constexpr(NO_DECAY_WORDS)


@triton.jit
def hopper_schedule(
    v, g, out, rule, batch, cuts, initial, final, summaries, header, runs, leads, local_runs, share_counts, in_place,
    heads, processors, most_locals, sharers, team_size, first_share_row,
    GATE: tl.constexpr, PER_HEAD: tl.constexpr, BLOCK: tl.constexpr, SHARES: tl.constexpr, TILE_NS: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    block, rows = tl.program_id(0) - 1, (initial.slots, final.slots, in_place)
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    if block < 0:
        tl.store(header + NO_DECAY + tl.arange(0, NO_DECAY_CELLS), NO_DECAY_BITS)
        fill_queue(header, (runs, leads, local_runs), batch, cuts, rows, heads, processors, most_locals, BLOCK, TILE_NS)
    elif SHARES and block < sharers:
        # A warm-up reads values whose outputs another block writes. Only states that are updated in place get copies.
        is_aliased = v.ptr.to(tl.int64) == out.ptr.to(tl.int64)
        is_aliased |= (in_place == 0) & (final.slots > 0) & (final.ptr.to(tl.int64) == initial.ptr.to(tl.int64))
        count = list_share(
            runs + first_share_row * RECORD, block, (sharers, team_size, heads, processors), g, rule, batch, cuts, rows,
            initial, summaries, ~is_aliased, GATE, PER_HEAD, BLOCK,
        )  # fmt: skip
        tl.store(share_counts + block, count)
    else:
        for first in range((block - sharers) * TILE, batch.tokens, (tl.num_programs(0) - 1 - sharers) * TILE):
            zero_padded_rows(out, batch, initial.slots, heads, first, BLOCK)
