"""A convolution's weight and bias, whose dtypes are known only at run time."""

import triton
import triton.language as tl

from ..common.memory import BF16, FP32, load_float


@triton.jit
def _load_columns(weight, channels, mask, DTYPE: tl.constexpr, WIDTH: tl.constexpr):
    cells, taps = weight.ptr.to(tl.pointer_type(DTYPE)) + channels * weight.row, ()
    for tap in tl.static_range(WIDTH):
        taps += (tl.load(cells + tap * weight.column, mask, 0.0).to(tl.float32),)
    return taps


@triton.jit
def _split_word(word, DTYPE: tl.constexpr):
    BITS: tl.constexpr = DTYPE.primitive_bitwidth
    taps = ()
    for tap in tl.static_range(64 // BITS):
        bits = (word >> (tap * BITS)).to(tl.int32 if BITS == 32 else tl.int16)
        taps += (bits.to(DTYPE, bitcast=True).to(tl.float32),)
    return taps


@triton.jit
def _load_words(weight, channels, mask):
    """A dense weight of width 4, eight bytes at a time."""
    words = weight.ptr.to(tl.pointer_type(tl.int64))
    if weight.kind == FP32:
        cells = words + 2 * channels
        first, second = tl.load(cells, mask, 0), tl.load(cells + 1, mask, 0)
        taps = _split_word(first, tl.float32) + _split_word(second, tl.float32)
    elif weight.kind == BF16:
        taps = _split_word(tl.load(words + channels, mask, 0), tl.bfloat16)
    else:
        taps = _split_word(tl.load(words + channels, mask, 0), tl.float16)
    return taps


@triton.jit
def load_taps(weight, channels, mask, WIDTH: tl.constexpr):
    """As fp32. It takes far fewer instructions than `request_taps`, but waits for them: issue other loads first."""
    if WIDTH == 4 and (weight.row == 4) & (weight.column == 1) & (weight.ptr.to(tl.int64) & 7 == 0):
        taps = _load_words(weight, channels, mask)
    elif weight.kind == FP32:
        taps = _load_columns(weight, channels, mask, tl.float32, WIDTH)
    elif weight.kind == BF16:
        taps = _load_columns(weight, channels, mask, tl.bfloat16, WIDTH)
    else:
        taps = _load_columns(weight, channels, mask, tl.float16, WIDTH)
    return taps


@triton.jit
def load_bias(bias, channels, mask):
    shift = tl.zeros(channels.shape, tl.float32)
    if bias.kind != 0:  # the models have none
        shift = load_float(bias, channels * bias.row, mask)
    return shift
