"""The causal depthwise convolution of a usual decode step, in fp32:

    out[n] = silu?(bias + sum over j of weight[j] window[n, j])        window[n] = state[slot of n], then x[n]

x, out: [sequences, C]    weight: [C, W]    state: [slots, C, W - 1 or more], in x's dtype and dense along C

It is `conv_update` for one token of each sequence, with whole vectors of channels. A program owns BLOCK_C channels of
BLOCK_N sequences, which share the cost of reading the weight.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs
from ..common.sequences import find_slot, is_computed
from .halves import received, request
from .window import convolve, history_offsets, received_columns, request_taps, token_cells


@triton.jit
def conv_step(
    x, out, weight, bias, state, batch, channel_count, silu, zero_padded,
    WIDTH: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_C: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = tl.cdiv(channel_count, BLOCK_C)
    n = tl.program_id(0) // parts * BLOCK_N + tl.arange(0, BLOCK_N)[:, None]
    channels = tl.program_id(0) % parts * BLOCK_C + tl.arange(0, BLOCK_C)[None, :]
    is_channel = channels < channel_count
    mask = is_channel & (n < batch.sequences)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    token = tl.load(token_cells(x, n, n, channels), mask, 0.0)
    tap_bits = request_taps(weight, channels, is_channel, WIDTH)
    shift_bits = request(bias, channels * bias.row, is_channel)
    slot, live, resumes = find_slot(batch, n, 0, state.slots)
    cells, inputs, window = state.ptr + history_offsets(state, slot, channels, 0), (), ()
    for column in tl.static_range(WIDTH - 1):
        inputs += (tl.load(cells + column * state.column, is_channel & resumes, 0.0),)
    inputs += (token,)
    for column in tl.static_range(WIDTH):
        window += (inputs[column].to(tl.float32),)
    shift = tl.broadcast_to(received(shift_bits, bias.kind), token.shape)
    y, computed = convolve(window, received_columns(tap_bits, weight.kind), shift, silu), is_computed(batch, n, live)

    tl.debug_barrier()  # every thread has read what is overwritten below
    result = tl.where(computed, y, 0.0).to(token.dtype)
    tl.store(token_cells(out, n, n, channels), result, mask & (computed | (zero_padded != 0)))
    for column in tl.static_range(WIDTH - 1):
        tl.store(cells + column * state.column, inputs[column + 1], is_channel & live)
