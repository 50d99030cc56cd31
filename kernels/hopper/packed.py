"""Arithmetic on pairs of 16-bit values, for which the compiler would spend two to four instructions on one."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@gluon.jit
def to_fp32(x):
    if x.dtype == gl.bfloat16:
        ASM: gl.constexpr = "shl.b32 $0, $2, 16; and.b32 $1, $2, 0xffff0000;"
        return gl.inline_asm_elementwise(ASM, "=&r,=r,r", [x], gl.float32, True, 2)
    else:
        return x.to(gl.float32)


@gluon.jit
def to_bf16(x):
    return gl.inline_asm_elementwise("cvt.rn.bf16x2.f32 $0, $2, $1;", "=r,r,r", [x], gl.bfloat16, True, 2)


@gluon.jit
def multiply_bf16(a, b):
    return gl.inline_asm_elementwise("mul.rn.bf16x2 $0, $1, $2;", "=r,r,r", [a, b], gl.bfloat16, True, 2)


@gluon.jit
def keep_bits(x, mask):
    """Typed as bf16, whatever they are."""
    return gl.inline_asm_elementwise("and.b32 $0, $1, $2;", "=r,r,r", [x, mask], gl.bfloat16, True, 2)


@gluon.jit
def multiply_fp16(a, b):
    """Whatever 16-bit types hold the bits."""
    return gl.inline_asm_elementwise("mul.rn.f16x2 $0, $1, $2;", "=r,r,r", [a, b], gl.float16, True, 2)


@gluon.jit
def sum_of_squares(a, b, c, d):
    ASM: gl.constexpr = """
        mul.rn.bf16x2 $0, $1, $1; fma.rn.bf16x2 $0, $2, $2, $0;
        fma.rn.bf16x2 $0, $3, $3, $0; fma.rn.bf16x2 $0, $4, $4, $0;
    """
    return gl.inline_asm_elementwise(ASM, "=&r,r,r,r,r", [a, b, c, d], gl.bfloat16, True, 2)


@gluon.jit
def round_either(x, to_fp16):
    """fp32 to fp16 or else to bf16, typed as bf16. Both values of a pair take the choice of the first."""
    ASM: gl.constexpr = """{
        .reg .pred p; setp.ne.u32 p, $3, 0;
        @p cvt.rn.f16x2.f32 $0, $2, $1; @!p cvt.rn.bf16x2.f32 $0, $2, $1;
    }"""
    return gl.inline_asm_elementwise(ASM, "=&r,f,f,r,r", [x, to_fp16.to(gl.int32)], gl.bfloat16, True, 2)
