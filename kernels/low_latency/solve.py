"""From akk to the factors that depend on its inverse:

    solve = (I + beta akk)^-1 beta        erase = -solve (k 2^G)

The inverse is by substitution in doubling blocks; a Neumann series blows up on repeated keys. Every warp computes all
of it, in registers, so that no step needs a barrier. Each then makes 32 channels of `erase`.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from ..hopper.layouts import FLAT, SQUARE, indices
from ..hopper.packed import to_bf16, to_fp32
from ..hopper.versions import barrier
from ..prefill.stepwise import is_ill_conditioned
from .layouts import BY_CHANNEL, BY_TOKEN, C, D, relabel
from .scratch import ERASE, SOLVE, store_factor

# A block of 16 rows is too small for these four warps to divide, so each has a copy.
BLOCK = gl.constexpr(gl.NVMMADistributedLayout([2, 0], [4, 1], [16, 8]))
ACROSS = gl.constexpr(gl.NVMMADistributedLayout([2, 0], [1, 4], [16, 8]))


@gluon.jit
def store_decayed_keys(tile, decayed_keys):
    """k 2^G in tile order. Its columns are dealt out so that each warp gets 32 neighbouring channels of `erase`."""
    tile.store(gl.reshape(gl.permute(gl.reshape(decayed_keys.to(gl.float16), [C, 4, 4, 8]), [0, 2, 1, 3]), [C, D]))


@gluon.jit
def _in_memory_order(erase):
    return relabel(gl.reshape(gl.permute(gl.reshape(erase, [C, 4, 4, 4, 2]), [0, 2, 3, 1, 4]), [C, D]), BY_CHANNEL)


@gluon.jit
def _times_transposed(left, right, addend):
    """left right^T + addend. An accumulator already lies in the threads where either operand is wanted."""
    transposed = relabel(gl.permute(right, [1, 0]), gl.DotOperandLayout(1, BLOCK, 2))
    return mma_v2(relabel(left, gl.DotOperandLayout(0, BLOCK, 2)), transposed, addend)


@gluon.jit
def _block(square, ROW: gl.constexpr, COLUMN: gl.constexpr):
    return square.slice(16 * ROW, 16).slice(16 * COLUMN, 16, dim=1)


@gluon.jit
def _invert(block):
    """(I - block)^-1, and its transpose."""
    i, j = indices(16, 16, BLOCK)
    a, a_transposed = block.load(BLOCK), block.permute((1, 0)).load(BLOCK)
    identity, neighbours = (i == j).to(gl.float16), ((i ^ j) == 1).to(gl.float16)
    x, x_transposed = a * neighbours + identity, a_transposed * neighbours + identity
    for level in gl.static_range(1, 4):
        y = _times_transposed(x, a_transposed * ((i ^ j) >> level == 1).to(gl.float16), gl.zeros_like(x))
        x, x_transposed = _times_transposed(y, x_transposed, x), _times_transposed(x_transposed, y, x_transposed)
    return x, x_transposed


@gluon.jit
def _lower_triangle(upper, across, lower):
    """[upper, 0; across, lower], as the left operand of `erase`."""
    blocks = gl.join(gl.join(upper, gl.zeros_like(upper)), gl.join(across, lower))
    return relabel(gl.reshape(gl.permute(blocks, [3, 0, 2, 1]), [C, C]), gl.DotOperandLayout(0, ACROSS, 2))


@gluon.jit
def store_solve_and_erase(rows, count, akk, beta, keys_tile):
    """akk is zero on and above its diagonal. Returns whether the chunk is ill-conditioned."""
    a = gl.allocate_shared_memory(gl.float16, [C, C], SQUARE, (akk * -beta[:, None]).to(gl.float16))
    betas = gl.allocate_shared_memory(gl.float32, [C], FLAT, beta)
    barrier()
    upper, upper_transposed = _invert(_block(a, 0, 0))
    lower, _ = _invert(_block(a, 1, 1))
    across = _times_transposed(lower, _block(a, 1, 0).permute((1, 0)).load(BLOCK), gl.zeros_like(lower))
    across = _times_transposed(across, upper_transposed, gl.zeros([16, 16], gl.float32, BLOCK))
    upper, lower = upper.to(gl.float32), lower.to(gl.float32)
    inverse = _lower_triangle(upper, across, lower)
    solve = to_bf16(inverse * betas.load(gl.SliceLayout(0, inverse.type.layout))[None, :])
    # From `solve` as it is stored, so that its rounding cancels between the values and what the state recalls of them.
    negated = (to_fp32(solve) * -1.0).to(gl.float16)
    decayed_keys = keys_tile.load(gl.DotOperandLayout(1, ACROSS, 2))
    erase = mma_v2(negated, decayed_keys, gl.zeros([C, D], gl.float32, ACROSS))
    store_factor(rows, count, ERASE, _in_memory_order(to_bf16(erase)))
    store_factor(rows, count, SOLVE, gl.convert_layout(solve, BY_TOKEN))
    squares = gl.sum(gl.sum(upper * upper + across * across + lower * lower, 1), 0)
    return is_ill_conditioned(squares, count, C) | (squares != squares)  # fp16 may have overflowed
