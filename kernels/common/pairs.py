"""A state tile between its pool's dtype and fp32. With IN_PAIRS, PTX converts bf16 two cells at a time.

Left alone, the compiler parts the halves of a word right after its load, so a warp waits there and holds twice the
registers. It also rounds each cell by itself, on a slow unit.
"""

import triton
import triton.language as tl


@triton.jit
def request_state(pool, offset, values, keys, mask):
    """As `states.load_state`, but in the pool's dtype, for `widened`."""
    return tl.load(pool.ptr + offset + (values * pool.value + keys * pool.key), mask, 0.0)


@triton.jit
def widened(stored, IN_PAIRS: tl.constexpr):
    if IN_PAIRS and stored.dtype == tl.bfloat16:
        return tl.inline_asm_elementwise(
            "{.reg .b32 p; mov.b32 p, $2; shl.b32 $0, p, 16; and.b32 $1, p, 0xffff0000;}",
            "=r,=r,r", [stored], tl.float32, True, 2,
        )  # fmt: skip
    else:
        return stored.to(tl.float32)


@triton.jit
def narrowed(state, pool, IN_PAIRS: tl.constexpr):
    if IN_PAIRS and pool.ptr.dtype.element_ty == tl.bfloat16:
        return tl.inline_asm_elementwise("cvt.rn.bf16x2.f32 $0, $2, $1;", "=r,r,r", [state], tl.bfloat16, True, 2)
    else:
        return state.to(pool.ptr.dtype.element_ty)
