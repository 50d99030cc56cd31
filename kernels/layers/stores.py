"""Storing to a tensor whose dtype is known only at run time."""

import triton
import triton.language as tl

from ..common.memory import BF16, FP32


@triton.jit
def store_float(sink, offsets, x, mask):
    if sink.kind == FP32:
        tl.store(sink.ptr.to(tl.pointer_type(tl.float32)) + offsets, x, mask)
    elif sink.kind == BF16:
        tl.store(sink.ptr.to(tl.pointer_type(tl.bfloat16)) + offsets, x.to(tl.bfloat16), mask)
    else:
        tl.store(sink.ptr.to(tl.pointer_type(tl.float16)) + offsets, x.to(tl.float16), mask)
