"""Causal depthwise convolution of whole prompts, in fp32:

    out[t] = silu?(bias + sum over j of weight[j] x[t - (W - 1) + j])

x, out: [tokens, C]    weight: [C, W]    state: [slots, C, W - 1], the inputs before a sequence's first

A program slides over BLOCK_T tokens of one sequence. Only a sequence's first block touches its state; a later
one reads the inputs before it from x. A padded sequence's output is zero with `zero_padded`, and else is left alone.
"""

import triton
import triton.language as tl

from ..common.memory import FP32, admit_next_kernel, await_inputs, load_float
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
def _request_inputs(cells, stride, count, is_channel, AHEAD: tl.constexpr):
    """The compiler moves no load above a store, so those of the next AHEAD tokens are issued by hand."""
    inputs = ()
    for step in tl.static_range(AHEAD):
        inputs += (tl.load(cells + step * stride, is_channel & (step < count)),)
    return inputs


@triton.jit
def _slide(x, out, state, block, ahead, window, taps, shift, options, USUAL: tl.constexpr):
    """USUAL leaves out what most calls do not need: rounding to the state's dtype, padding, and going without SiLU."""
    AHEAD: tl.constexpr = len(ahead)
    sources, sinks, count, is_channel = block
    computed, silu = options
    for done in range(0, count, AHEAD):
        sources += AHEAD * x.token
        inputs, ahead = ahead, _request_inputs(sources, x.token, count - done - AHEAD, is_channel, AHEAD)
        for step in tl.static_range(AHEAD):
            if USUAL:
                full = window + (inputs[step].to(tl.float32),)
                y = convolve(full, taps, shift, 1)
            else:
                full = window + (as_stored(inputs[step], state),)
                y = tl.where(computed, convolve(full, taps, shift, silu), 0.0)
            tl.store(sinks + step * out.token, y.to(out.ptr.dtype.element_ty), is_channel & (step < count - done))
            window = full[1:]
        sinks += AHEAD * out.token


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
    sources, count = token_cells(x, n, first, channels), tl.minimum(BLOCK_T, end - first)
    ahead = _request_inputs(sources, x.token, count, is_channel, AHEAD)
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
    block = sources, token_cells(out, n, first, channels), tl.where(computed | (zero_padded != 0), count, 0), is_channel
    is_exact = (state.kind == x.kind) | (state.kind == FP32) | (state.kind == 0)
    if is_exact & computed & (silu != 0):
        _slide(x, out, state, block, ahead, window, taps, shift, (computed, silu), True)
    else:
        _slide(x, out, state, block, ahead, window, taps, shift, (computed, silu), False)
