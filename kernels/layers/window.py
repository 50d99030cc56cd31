"""The sliding window of a depthwise convolution: a tuple of fp32 vectors over channels, oldest first."""

import triton
import triton.language as tl

from ..common.activations import sigmoid
from ..common.memory import BF16, FP16, FP32
from .halves import high_halves, received, request_halves


@triton.jit
def token_cells(rows, n, token, channels):
    return rows.ptr + (n.to(tl.int64) * rows.gap + tl.cast(token, tl.int64) * rows.token) + channels * rows.channel


@triton.jit
def _request_columns(source, offsets, mask, COUNT: tl.constexpr):
    """Start loading COUNT columns, which `received_columns` turns into fp32."""
    cells, step = high_halves(source, offsets), source.column * tl.where(source.kind == FP32, 2, 1)
    columns = ()
    for column in tl.static_range(COUNT):
        columns += (request_halves(cells + column * step, source.kind, mask),)
    return columns


@triton.jit
def received_columns(columns, kind):
    values = ()
    for column in tl.static_range(len(columns)):
        values += (received(columns[column], kind),)
    return values


@triton.jit
def request_taps(weight, channels, mask, WIDTH: tl.constexpr):
    return _request_columns(weight, channels * weight.row, mask, WIDTH)


@triton.jit
def history_offsets(state, slot, channels, column):
    return slot.to(tl.int64) * state.slot + (channels * state.channel + column * state.column)


@triton.jit
def request_history(state, slot, channels, first_column, mask, COLUMNS: tl.constexpr, skipped=0):
    """`skipped` elements lead to a later step, where `state` is a draft's windows."""
    return _request_columns(state, history_offsets(state, slot, channels, first_column) + skipped, mask, COLUMNS)


@triton.jit
def _store_columns(cells, step, columns, mask):
    for column in tl.static_range(len(columns)):
        tl.store(cells, columns[column].to(cells.dtype.element_ty), mask)
        cells += step


@triton.jit
def store_history(state, slot, channels, first_column, history, mask, skipped=0):
    offsets = history_offsets(state, slot, channels, first_column) + skipped
    if state.kind == FP32:
        _store_columns(state.ptr.to(tl.pointer_type(tl.float32)) + offsets, state.column, history, mask)
    elif state.kind == BF16:
        _store_columns(state.ptr.to(tl.pointer_type(tl.bfloat16)) + offsets, state.column, history, mask)
    else:
        _store_columns(state.ptr.to(tl.pointer_type(tl.float16)) + offsets, state.column, history, mask)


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
