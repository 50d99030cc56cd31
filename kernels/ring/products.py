"""Matrix products to at least 16 bits of precision, on the tensor cores of any GPU."""

import triton
import triton.language as tl


@triton.jit
def split(x, PART: tl.constexpr):
    """x as a sum of parts in a 16-bit dtype: itself, or a high and a low one. bf16 keeps the range of fp32."""
    if x.dtype == PART:
        return (x,)
    else:
        # Rounding as an integer costs less than converting there and back.
        LOST: tl.constexpr = 23 - PART.fp_mantissa_width
        whole = x.to(tl.float32)
        high = ((whole.to(tl.int32, bitcast=True) + (1 << LOST - 1)) & -(1 << LOST)).to(tl.float32, bitcast=True)
        return high.to(PART), (whole - high).to(PART)


@triton.jit
def dot_parts(a, b, total):
    """total + a b, for operands from `split`."""
    for i in tl.static_range(len(a)):
        for j in tl.static_range(len(b)):
            total = tl.dot(a[i], b[j], total)
    return total


@triton.jit
def split_beside(x, ring):
    """`split`, for a product of u and k. Whichever is not decayed stays as stored, so an fp16 ring sets the parts."""
    if ring.keys.ptr.dtype.element_ty == tl.float16:
        return split(x, tl.float16)
    else:
        return split(x, tl.bfloat16)
