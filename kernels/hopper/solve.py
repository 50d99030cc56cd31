"""solve = (I + beta akk)^-1 beta for one chunk.

The inverse is by substitution in doubling blocks; a Neumann series blows up on repeated keys. Each warp owns a
16 x 16 quadrant, so only the last doubling goes through shared memory.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from .layouts import (
    EACH_TILE,
    NARROW,
    OWN_LEFT,
    OWN_RIGHT,
    OWN_TILE,
    QUADRANTS,
    SQUARE,
    TOKENS_32,
    C,
    from_quadrants,
    indices,
    load_quadrants,
    load_transposed_quadrants,
)
from .packed import keep_bits
from .pipeline import barrier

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
def store_products(aqk_buffer, akk, aqk, beta, masks):
    """Store the lower triangle of aqk, and return a buffer with that of a = -beta akk.

    The rest may hold anything, infinities too."""
    a = keep_bits((akk * -beta[:, None]).to(gl.float16), masks[0].index(0).load(TOKENS_32))
    aqk_buffer.store(keep_bits(aqk.to(gl.bfloat16), masks[0].index(1).load(TOKENS_32)))
    return gl.allocate_shared_memory(gl.float16, [C, C], SQUARE, a)


@gluon.jit
def _times_transposed(left, right, addend):
    """left right^T + addend. An accumulator already lies in the threads where either operand is wanted."""
    transposed = gl.convert_layout(gl.permute(right, [0, 2, 1]), OWN_RIGHT, assert_trivial=True)
    return mma_v2(gl.convert_layout(left, OWN_LEFT, assert_trivial=True), transposed, addend)


@gluon.jit
def _for_each_warp(tile):
    return gl.broadcast(tile.load(EACH_TILE)[None, :, :], gl.zeros([4, 16, 16], gl.float16, OWN_TILE))[0]


@gluon.jit
def store_solve(solve, a_buffer, betas, masks):
    """x = (I - a)^-1 grows in the two diagonal quadrants; what the other two warps make of theirs is dropped."""
    a, a_transposed = load_quadrants(a_buffer), load_transposed_quadrants(a_buffer)
    zero = gl.zeros([4, 16, 16], gl.float16, OWN_TILE)
    neighbours, identity = _for_each_warp(masks[1].index(0)), _for_each_warp(masks[1].index(IDENTITY))
    x, x_transposed = a * neighbours + identity, a_transposed * neighbours + identity
    for level in gl.static_range(1, 4):
        y = _times_transposed(x, a_transposed, zero) * _for_each_warp(masks[1].index(level))
        x, x_transposed = _times_transposed(y, x_transposed, x), _times_transposed(x_transposed, y, x_transposed)
    x_buffer = gl.allocate_shared_memory(gl.float16, [C, C], SQUARE, from_quadrants(x))
    barrier()

    upper_transposed = _for_each_warp(x_buffer.slice(0, 16).slice(0, 16, dim=1).permute((1, 0)))
    lower = _for_each_warp(x_buffer.slice(16, 16).slice(16, 16, dim=1))
    quadrant = gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, OWN_TILE)))[:, None][:, :, None]
    across = _times_transposed(lower, a_transposed, zero) * (quadrant == 2).to(gl.float16)
    diagonal = keep_bits(x, gl.where(quadrant % 3 == 0, -1, 0).to(gl.int16))
    x = from_quadrants(_times_transposed(across, upper_transposed, diagonal))
    solve.store((x * betas.load(gl.SliceLayout(0, QUADRANTS))[None, :]).to(gl.bfloat16))
