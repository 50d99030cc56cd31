"""Conversions of bf16 in pairs. The compiler would take each value alone, with more and slower instructions."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@gluon.jit
def widened(x):
    """Any float as fp32."""
    if x.dtype == gl.bfloat16:
        ASM: gl.constexpr = "shl.b32 $0, $2, 16; and.b32 $1, $2, 0xffff0000;"
        return gl.inline_asm_elementwise(ASM, "=&r,=r,r", [x], gl.float32, True, 2)
    else:
        return x.to(gl.float32)


@gluon.jit
def narrowed(x):
    """fp32 as bf16."""
    return gl.inline_asm_elementwise("cvt.rn.bf16x2.f32 $0, $2, $1;", "=r,r,r", [x], gl.bfloat16, True, 2)
