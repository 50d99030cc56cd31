"""Loading a float of any dtype as two 16-bit halves, for kernels that wait on latency.

A warp stalls at the first use of a load, and converting is a use. So `request` only loads, and `received` converts:
such a kernel requests everything first. `memory.fetch_float` does the same with an address for each width. Here one
address serves: it is that of a 16-bit value or of an fp32's high half, and only fp32 loads the low half before it.
"""

import triton
import triton.language as tl

from ..common.memory import FP16, FP32


@triton.jit
def high_halves(source, offsets):
    """Pointers to the top 16 bits of these elements."""
    extra = (source.kind == FP32).to(tl.int32)
    return source.ptr + extra + (tl.cast(offsets, tl.int64) << extra)


@triton.jit
def request_halves(cells, kind, mask):
    return tl.load(cells, mask & (kind != 0), 0), tl.load(cells - 1, mask & (kind == FP32), 0)


@triton.jit
def request(source, offsets, mask):
    """Masked or absent is zero."""
    if source.ptr.dtype.element_ty == tl.int16:
        return request_halves(high_halves(source, offsets), source.kind, mask)
    else:
        return (tl.load(source.ptr + offsets, mask, 0.0),)


@triton.jit
def received(bits, kind):
    """What was requested, as fp32. A bf16 is an fp32 whose low half is zero."""
    if len(bits) == 1:
        return bits[0].to(tl.float32)
    else:
        word = bits[0].to(tl.int32) << 16 | bits[1].to(tl.uint16, bitcast=True).to(tl.int32)
        half = bits[0].to(tl.float16, bitcast=True).to(tl.float32)
        return tl.where(kind == FP16, half, word.to(tl.float32, bitcast=True))
