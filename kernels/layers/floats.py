"""Tensors whose dtype may be known only at run time.

A warp stalls at the first use of a load, and converting is a use. So `request` only loads, and `received` converts:
a kernel that waits on latency requests everything first.
"""

import triton
import triton.language as tl

from ..common.memory import BF16, FP16, FP32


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
    if len(bits) == 1:
        return bits[0].to(tl.float32)
    else:
        word = bits[0].to(tl.int32) << 16 | bits[1].to(tl.uint16, bitcast=True).to(tl.int32)
        half = bits[0].to(tl.float16, bitcast=True).to(tl.float32)
        return tl.where(kind == FP16, half, word.to(tl.float32, bitcast=True))


@triton.jit
def store_float(sink, offsets, x, mask):
    if sink.kind == FP32:
        tl.store(sink.ptr.to(tl.pointer_type(tl.float32)) + offsets, x, mask)
    elif sink.kind == BF16:
        tl.store(sink.ptr.to(tl.pointer_type(tl.bfloat16)) + offsets, x.to(tl.bfloat16), mask)
    else:
        tl.store(sink.ptr.to(tl.pointer_type(tl.float16)) + offsets, x.to(tl.float16), mask)
