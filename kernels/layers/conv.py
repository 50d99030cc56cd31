"""Causal depthwise convolution of whole prompts, in fp32:

    out[t] = silu?(bias + sum over j of weight[j] x[t - (W - 1) + j])

x, out: [tokens, C]    weight: [C, W]    state: [slots, C, W - 1], the inputs before a sequence's first

A program slides over BLOCK_T tokens of one sequence. Only a sequence's first block touches its state; a later
one reads the inputs before it from x. A padded sequence's output is zero with `zero_padded`, and else is left alone.
"""

import triton
import triton.language as tl

from ..common.memory import FP32, admit_next_kernel, await_inputs
from ..common.sequences import find_slot, is_computed
from .blocks import find_block
from .taps import load_bias, load_taps
from .tiles import request_inputs
from .window import as_stored, convolve, received_columns, request_history, store_history, token_cells


@triton.jit
def _request_last_inputs(x, n, start, end, channels, mask, COLUMNS: tl.constexpr):
    inputs = ()
    for back in tl.static_range(COLUMNS, 0, -1):
        inputs += (tl.load(token_cells(x, n, end - back, channels), mask & (end - back >= start), 0.0),)
    return inputs


@triton.jit
def _history_after(history, last_inputs, length):
    """A short sequence keeps some of the old."""
    kept = ()
    for column in tl.static_range(len(history)):
        value = last_inputs[column].to(tl.float32)
        for older in tl.static_range(column, len(history)):
            value = tl.where(length == older - column, history[older], value)
        kept += (value,)
    return kept


@triton.jit
def _slide(x, out, state, block, ahead, window, taps, shift, options, USUAL: tl.constexpr):
    """USUAL leaves out what most calls do not need: rounding to the state's dtype, padding, and going without SiLU."""
    AHEAD: tl.constexpr = len(ahead)
    sources, sinks, count, is_channel = block
    computed, silu = options
    for done in range(0, count, AHEAD):
        sources += AHEAD * x.token
        inputs, ahead = ahead, request_inputs(sources, x.token, count - done - AHEAD, is_channel, AHEAD)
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
    slot, live, resumes = find_slot(batch, n, 0, state.slots)
    if (first > end) | ((first == end) & (n == batch.sequences)):  # no block, or no spare token
        return
    sources, count = token_cells(x, n, first, channels), tl.minimum(BLOCK_T, end - first)
    ahead = request_inputs(sources, x.token, count, is_channel, AHEAD)
    computed = is_computed(batch, n, live)
    if first == start:
        last_inputs = _request_last_inputs(x, n, start, end, channels, is_channel, WIDTH - 1)
        history_bits = request_history(state, slot, channels, 0, is_channel & resumes, WIDTH - 1)
        taps = load_taps(weight, channels, is_channel, WIDTH)
        window = received_columns(history_bits, state.kind)
        if live & (slot < state.slots):
            tl.debug_barrier()  # every thread has read the old state
            store_history(state, slot, channels, 0, _history_after(window, last_inputs, end - start), is_channel)
    else:
        before = request_inputs(sources - (WIDTH - 1) * x.token, x.token, WIDTH - 1, is_channel, WIDTH - 1)
        taps, window = load_taps(weight, channels, is_channel, WIDTH), ()
        for column in tl.static_range(WIDTH - 1):
            window += (as_stored(before[column], state),)
    shift = load_bias(bias, channels, is_channel)

    block = sources, token_cells(out, n, first, channels), tl.where(computed | (zero_padded != 0), count, 0), is_channel
    is_exact = (state.kind == x.kind) | (state.kind == FP32) | (state.kind == 0)
    if is_exact & computed & (silu != 0):
        _slide(x, out, state, block, ahead, window, taps, shift, (computed, silu), True)
    else:
        _slide(x, out, state, block, ahead, window, taps, shift, (computed, silu), False)
