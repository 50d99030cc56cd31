"""Chain the summaries of a sequence's segments: S' = S M + B for each in turn, as `segments` stores them.

S, B: [V, K]    M: [K, K]. A program owns BLOCK_V rows of one sequence's and head's S. The product is in full fp32, so a
state that hardly decays loses nothing from segment to segment.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs, within
from ..common.states import load_state, state_offset, store_state
from .segments import first_segment, matrix_row, offset_row

STEP = tl.constexpr(16)  # keys in one product, whose operands each thread holds in registers


@triton.jit
def prefill_chain(
    initial, summaries, erases, batch, heads,
    K: tl.constexpr, V: tl.constexpr, SEGMENT: tl.constexpr,
    BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    first, head = first_segment(batch, state_number // heads, initial.slots, True, SEGMENT), state_number % heads
    values, keys = part * BLOCK_V + tl.arange(0, BLOCK_V)[:, None], tl.arange(0, BLOCK_K)[None, :]
    is_value, is_key = within(values, V, BLOCK_V), within(keys, K, BLOCK_K)
    for number in range(1, first.count - 1):
        summary = first.summary + number
        if tl.load(erases + summary * heads + head) == 0:
            entering = state_offset(summaries, offset_row(summary - 1), head)
            leaving = state_offset(summaries, offset_row(summary), head)
            matrix = state_offset(summaries, matrix_row(summary), head)
            state = load_state(summaries, leaving, values, keys, is_value & is_key)
            for skipped in range(0, K, STEP):
                inner = skipped + tl.arange(0, STEP)
                left = load_state(summaries, entering, values, inner[None, :], is_value & (inner < K)[None, :])
                right = load_state(summaries, matrix, inner[:, None], keys, (inner < K)[:, None] & is_key)
                state = tl.dot(left, right, state, input_precision="ieee")
            tl.debug_barrier()  # a cell may be held by several threads, of which one stores it
            store_state(summaries, leaving, values, keys, state, is_value & is_key)
            tl.debug_barrier()  # other threads read it for the next segment
