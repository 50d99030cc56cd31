"""Products that each warp makes of its own 8 tokens, in registers, with no barrier.

Every tensor is [32, 8] in TOKENS_8, and stands for four 8 x 8 tiles, one for each warp. Such a tile lies in the threads
where `mma.sync` wants half of its left operand, half of its result, or its right operand transposed. The instructions
are not marked pure, so that the compiler moves none into a branch that only some lanes take.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..layouts import C
from .layouts import TOKENS_8


@gluon.jit
def no_products():
    zero = gl.zeros([C, 8], gl.float32, TOKENS_8)
    return zero, zero


@gluon.jit
def add_products(sums, k, q, right):
    """sums + (k right^T, q right^T), from bf16."""
    ASM: gl.constexpr = """
        mma.sync.aligned.m16n8k8.row.col.f32.bf16.bf16.f32 {$0, $1, $2, $3}, {$4, $5}, {$6}, {$7, $8, $9, $10};
    """
    operands = k, q, right, sums[0], sums[1]
    return gl.inline_asm_elementwise(ASM, "=f,=f,=f,=f,r,r,r,f,f,f,f", operands, (gl.float32, gl.float32), False, 2)


@gluon.jit
def weighted_sums(first, second, right):
    """(first right^T, second right^T), from fp16."""
    ASM: gl.constexpr = """
        mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {$0, $1, $2, $3}, {$4, $5}, {$6},
            {0f00000000, 0f00000000, 0f00000000, 0f00000000};
    """
    operands = first, second, right
    return gl.inline_asm_elementwise(ASM, "=f,=f,=f,=f,r,r,r", operands, (gl.float32, gl.float32), False, 2)
