"""The sliding window of a depthwise convolution: a tuple of fp32 vectors over channels, oldest first."""

import triton
import triton.language as tl

from ..common.activations import sigmoid
from ..common.memory import BF16, FP16, FP32, load_float, narrow


@triton.jit
def token_cells(rows, n, token, channels):
    return rows.ptr + (n.to(tl.int64) * rows.gap + tl.cast(token, tl.int64) * rows.token) + channels * rows.channel


@triton.jit
def load_taps(weight, channels, mask, WIDTH: tl.constexpr):
    taps = ()
    for tap in tl.static_range(WIDTH):
        taps += (load_float(weight, channels * weight.row + tap * weight.column, mask),)
    return taps


@triton.jit
def column_offsets(state, slot, channels, column):
    return slot.to(tl.int64) * state.slot + (channels * state.channel + column * state.column)


@triton.jit
def load_history(state, slot, channels, first_column, mask, COLUMNS: tl.constexpr):
    history = ()
    for column in tl.static_range(COLUMNS):
        history += (load_float(state, column_offsets(state, slot, channels, first_column + column), mask),)
    return history


@triton.jit
def store_column(state, slot, channels, column, x, mask):
    offsets, wide = column_offsets(state, slot, channels, column), state.kind == FP32
    tl.store(state.ptr.to(tl.pointer_type(tl.float32)) + offsets, x, mask & wide)
    tl.store(state.ptr + offsets, narrow(x, state.kind), mask & ~wide)


@triton.jit
def store_history(state, slot, channels, history, mask):
    for column in tl.static_range(len(history)):
        store_column(state, slot, channels, column, history[column], mask)


@triton.jit
def as_stored(x, state):
    """An input as fp32, rounded as the state would hold it, so that cutting a sequence in two changes nothing."""
    rounded = x.to(tl.float32)
    if x.dtype != tl.bfloat16:
        rounded = tl.where(state.kind == BF16, rounded.to(tl.bfloat16).to(tl.float32), rounded)
    if x.dtype != tl.float16:
        rounded = tl.where(state.kind == FP16, rounded.to(tl.float16).to(tl.float32), rounded)
    return rounded


@triton.jit
def convolve(window, taps, bias, silu):
    y = bias
    for tap in tl.static_range(len(taps)):
        y += window[tap] * taps[tap]
    return tl.where(silu != 0, y * sigmoid(y), y)
