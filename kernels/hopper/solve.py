"""solve = (I + beta akk)^-1 beta for one chunk, in registers.

The inverse is by substitution in doubling blocks; a Neumann series blows up on repeated keys. Every warp computes
all of it, which takes less time than sharing it through shared memory.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from .layouts import SQUARE, TILE_16, TILE_LEFT, TILE_RIGHT, TOKENS_32, C, indices

NARROW = gl.constexpr(gl.NVMMASharedLayout(32, 16))
IDENTITY = gl.constexpr(4)


@gluon.jit
def make_masks():
    """Bit masks of the two lower triangles, and the pairs that each level of the inverse fills, then the identity.

    They live in shared memory: in registers they would spill.
    """
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, 2], [4, 8], [gl.num_warps(), 1], [1, 0])
    triangles = gl.allocate_shared_memory(gl.int16, [2, C, C], SQUARE)
    i, j = indices(C, C, LAYOUT)
    triangles.index(0).store(gl.where(j < i, -1, 0).to(gl.int16))
    triangles.index(1).store(gl.where(j <= i, -1, 0).to(gl.int16))
    levels = gl.allocate_shared_memory(gl.float16, [5, 16, 16], NARROW)
    i, j = indices(16, 16, LAYOUT)
    for level in gl.static_range(4):
        levels.index(level).store(((i ^ j) >> level == 1).to(gl.float16))
    levels.index(IDENTITY).store((i == j).to(gl.float16))
    return triangles, levels


@gluon.jit
def _masked(x, bits):
    return gl.inline_asm_elementwise("and.b32 $0, $1, $2;", "=r,r,r", [x, bits.load(TOKENS_32)], x.dtype, True, 2)


@gluon.jit
def store_products(a, aqk_buffer, akk, aqk, beta, masks):
    """Keep the lower triangles: a = -beta akk, and aqk. The rest may hold anything, infinities too."""
    a.store(_masked((akk * -beta[:, None]).to(gl.float16), masks[0].index(0)))
    aqk_buffer.store(_masked(aqk.to(gl.bfloat16), masks[0].index(1)))


@gluon.jit
def _times_transposed(left, right, addend):
    """left right^T + addend. An accumulator already lies in the registers where either operand is wanted."""
    transposed = gl.convert_layout(gl.permute(right, [1, 0]), TILE_RIGHT, assert_trivial=True)
    return mma_v2(gl.convert_layout(left, TILE_LEFT, assert_trivial=True), transposed, addend)


@gluon.jit
def _block(buffer, ROW: gl.constexpr, COLUMN: gl.constexpr):
    return buffer.slice(16 * ROW, 16).slice(16 * COLUMN, 16, dim=1)


@gluon.jit
def _invert(a, a_transposed, levels):
    """(I - a)^-1 for a strictly lower 16 x 16 tile, and its transpose."""
    zero = gl.zeros([16, 16], gl.float16, TILE_16)
    x, x_transposed = a * levels[0] + levels[IDENTITY], a_transposed * levels[0] + levels[IDENTITY]
    for level in gl.static_range(1, 4):
        y = _times_transposed(x, a_transposed, zero) * levels[level]
        x, x_transposed = _times_transposed(y, x_transposed, x), _times_transposed(x_transposed, y, x_transposed)
    return x, x_transposed


@gluon.jit
def _load_transposed(block):
    return block.permute((1, 0)).load(TILE_16)


@gluon.jit
def store_solve(solve, a, betas, masks):
    """The upper right block of `solve` is never written: it was zeroed at the start."""
    levels = ()
    for level in gl.static_range(5):
        levels += (masks[1].index(level).load(TILE_16),)
    upper, upper_transposed = _invert(_block(a, 0, 0).load(TILE_16), _load_transposed(_block(a, 0, 0)), levels)
    lower, _ = _invert(_block(a, 1, 1).load(TILE_16), _load_transposed(_block(a, 1, 1)), levels)
    zero = gl.zeros([16, 16], gl.float16, TILE_16)
    across = _times_transposed(lower, _load_transposed(_block(a, 1, 0)), zero)
    across = _times_transposed(across, upper_transposed, gl.zeros([16, 16], gl.float32, TILE_16))
    early = betas.slice(0, 16).load(gl.SliceLayout(0, TILE_16))[None, :]
    late = betas.slice(16, 16).load(gl.SliceLayout(0, TILE_16))[None, :]
    blocks = (upper * early).to(gl.bfloat16), (across * early).to(gl.bfloat16), (lower * late).to(gl.bfloat16)
    _block(solve, 0, 0).store(blocks[0])
    _block(solve, 1, 0).store(blocks[1])
    _block(solve, 1, 1).store(blocks[2])
