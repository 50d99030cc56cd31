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
def load_taps(weight, channels, mask, WIDTH: tl.constexpr):
    """As fp32. It takes a third of the instructions of `request_taps`, but waits for them: issue other loads first."""
    if weight.kind == FP32:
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
