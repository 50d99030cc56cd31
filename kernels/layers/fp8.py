"""Rounding to fp8 e4m3, as the engines quantise a norm's output for the projection after it."""

import triton
import triton.language as tl

LIMIT = tl.constexpr(448.0)


@triton.jit
def _to_e4m3(y, NATIVE_FP8: tl.constexpr):
    """The bits of fp32 values, clamped to the finite range and rounded to nearest even."""
    if NATIVE_FP8:
        return y.to(tl.float8e4nv).to(tl.int8, bitcast=True)  # it saturates
    else:
        size = tl.minimum(tl.abs(y), LIMIT)
        bits = size.to(tl.int32, bitcast=True)
        normal = ((bits + 0x7FFFF + (bits >> 20 & 1)) >> 20) - (127 - 7) * 8
        # Adding 2^14 rounds to a multiple of 2^-9, and leaves that multiple in the low bits.
        subnormal = (size + 16384.0).to(tl.int32, bitcast=True) & 15
        code = tl.where(y != y, 0x7F, tl.where(size < 0.015625, subnormal, normal))
        return (code | (y.to(tl.int32, bitcast=True) >> 24 & 0x80)).to(tl.int8)


@triton.jit
def store_e4m3(out, offsets, y, scale, mask, NATIVE_FP8: tl.constexpr):
    """y / scale, in bytes, from fp32."""
    tl.store(out.ptr.to(tl.pointer_type(tl.int8)) + offsets, _to_e4m3(y * tl.div_rn(1.0, scale), NATIVE_FP8), mask)
