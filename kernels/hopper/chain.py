"""Chain the segments of a split sequence: S = S M + B for each in turn, as `runs` defines them.

summaries: fp32 [summaries, heads, 128, 128]. Each B is replaced by the true state that enters its segment.
A program owns BLOCK_V rows of one sequence's and head's state.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs
from ..common.states import load_state, state_offset, store_state
from .runs import LEADS, D, load_split


@triton.jit
def _halves(x):
    high = x.to(tl.bfloat16)
    return high, (x - high.to(tl.float32)).to(tl.bfloat16)


@triton.jit
def _load_map(summaries, row, head, values, wanted):
    keys = tl.arange(0, D)
    offset = load_state(summaries, state_offset(summaries, row, head), values[:, None], keys[None, :], wanted)
    return offset, load_state(summaries, state_offset(summaries, row + 1, head), keys[:, None], keys[None, :], wanted)


@triton.jit
def _apply(state, offset, matrix):
    """Three bf16 products give 16 bits, so a state that hardly decays is not rounded again at every segment."""
    state_high, state_low = _halves(state)
    matrix_high, matrix_low = _halves(matrix)
    return tl.dot(state_high, matrix_high, tl.dot(state_high, matrix_low, tl.dot(state_low, matrix_high, offset)))


@triton.jit
def hopper_chain(
    final, checkpoints, summaries, board, leads, heads,
    BLOCK_V: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    PARTS: tl.constexpr = D // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    lead, head = state_number // heads, state_number % heads
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    if lead >= tl.load(board + LEADS):
        return
    split = load_split(leads, lead)
    values = part * BLOCK_V + tl.arange(0, BLOCK_V)
    tile = values[:, None], tl.arange(0, D)[None, :]
    state = load_state(summaries, state_offset(summaries, split.base, head), *tile, True)
    ahead = _load_map(summaries, split.base + 1, head, values, True)
    for segment in range(1, split.segments):
        row = split.base + 2 * segment - 1
        offset, matrix = ahead
        ahead = _load_map(summaries, row + 2, head, values, segment + 1 < split.segments)
        if segment == split.cut_segment:
            at_cut = _apply(state, *_load_map(summaries, split.base + 2 * split.segments - 1, head, values, True))
            store_state(checkpoints, state_offset(checkpoints, split.n, head), *tile, at_cut, True)
        entering = state
        state = _apply(state, offset, matrix)
        store_state(summaries, state_offset(summaries, row, head), *tile, entering, True)
    store_state(final, state_offset(final, split.final_row, head), *tile, state, split.final_row >= 0)
