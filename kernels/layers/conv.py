"""Causal depthwise convolution of whole prompts, in fp32:

    out[t] = silu?(bias + sum over j of weight[j] x[t - (W - 1) + j])

x, out: [tokens, C]    weight: [C, W]    state: [slots, C, W - 1], the inputs before a sequence's first

A program slides over BLOCK_T tokens of one sequence. Only a sequence's first block touches its state; a later
one reads the inputs before it from x. A padded sequence's output is zero with `zero_padded`, and else is left alone.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs, load_float
from ..common.sequences import find_slot, is_computed
from .blocks import find_block
from .window import as_stored, convolve, received_columns, request_history, request_taps, store_history, token_cells


@triton.jit
def _last_inputs(x, history, n, start, end, channels, mask):
    """The history after a whole sequence. A short one keeps some of the old."""
    for token in range(tl.maximum(start, end - len(history)), end):
        history = history[1:] + (tl.load(token_cells(x, n, token, channels), mask, 0.0).to(tl.float32),)
    return history


@triton.jit
def conv(
    x, out, weight, bias, state, batch, channel_count, silu, zero_padded,
    WIDTH: tl.constexpr, BLOCK_C: tl.constexpr, BLOCK_T: tl.constexpr, AHEAD: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    tl.static_assert(BLOCK_T >= WIDTH - 1 and BLOCK_T % AHEAD == 0)
    parts = tl.cdiv(channel_count, BLOCK_C)
    channels = tl.program_id(0) % parts * BLOCK_C + tl.arange(0, BLOCK_C)
    is_channel = channels < channel_count
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    n, start, end, first = find_block(batch, tl.program_id(0) // parts, BLOCK_T)
    if first > end:
        return
    slot, live, resumes = find_slot(batch, n, 0, state.slots)
    computed = is_computed(batch, n, live)
    tap_bits = request_taps(weight, channels, is_channel, WIDTH)
    shift = load_float(bias, channels * bias.row, is_channel)
    if first == start:
        history_bits = request_history(state, slot, channels, 0, is_channel & resumes, WIDTH - 1)
        window = received_columns(history_bits, state.kind)
        if live & (slot < state.slots):
            kept = _last_inputs(x, window, n, start, end, channels, is_channel)
            tl.debug_barrier()  # every thread has read the old state
            store_history(state, slot, channels, 0, kept, is_channel)
    else:
        window = ()
        for back in tl.static_range(WIDTH - 1, 0, -1):
            window += (as_stored(tl.load(token_cells(x, n, first - back, channels), is_channel, 0.0), state),)

    taps = received_columns(tap_bits, weight.kind)
    last = tl.where(computed | (zero_padded != 0), tl.minimum(first + BLOCK_T, end), first)
    for token in range(first, last, AHEAD):
        # The compiler moves no load above a store, so several are issued by hand.
        inputs = ()
        for step in tl.static_range(AHEAD):
            inputs += (tl.load(token_cells(x, n, token + step, channels), is_channel & (token + step < last)),)
        for step in tl.static_range(AHEAD):
            full = window + (as_stored(inputs[step], state),)
            y = tl.where(computed, convolve(full, taps, shift, silu), 0.0).to(out.ptr.dtype.element_ty)
            tl.store(token_cells(out, n, token + step, channels), y, is_channel & (token + step < last))
            window = full[1:]
