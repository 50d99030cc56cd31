"""The partition, of one warp, that turns each chunk's akk into solve = (I + beta akk)^-1 beta.

The inverse is by substitution in doubling blocks; a Neumann series blows up on repeated keys.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared

from ..common.activations import write_strength
from ..common.memory import decode_float
from ..prefill.stepwise import is_ill_conditioned
from .chunks import chunk_count, chunk_tokens, fetch_per_token
from .layouts import FLAT, NARROW, SQUARE, TILE_16, C, indices, times_transposed
from .packed import multiply_fp16
from .sync import acquire, release, write_word
from .versions import barrier
from .work import for_each_run

IDENTITY = gl.constexpr(4)
LANES = gl.constexpr(gl.BlockedLayout([1], [32], [1], [0]))


@gluon.jit
def make_triangles():
    """Bit masks for [akk; aqk]: the lower triangle, without and with the diagonal."""
    row, j = indices(2 * C, C, gl.BlockedLayout([1, 4], [4, 8], [gl.num_warps(), 1], [1, 0]))
    masks = gl.where(j < row % C + row // C, -1, 0).to(gl.int16)
    return gl.allocate_shared_memory(gl.int16, [2 * C, C], SQUARE, masks)


@gluon.jit
def make_level_masks():
    """The pairs that each doubling fills, then the identity. In registers they would spill."""
    masks = gl.allocate_shared_memory(gl.float16, [5, 16, 16], NARROW)
    i, j = indices(16, 16, gl.BlockedLayout([1, 1], [2, 16], [gl.num_warps(), 1], [1, 0]))
    for level in gl.static_range(4):
        masks.index(level).store(((i ^ j) >> level == 1).to(gl.float16))
    masks.index(IDENTITY).store((i == j).to(gl.float16))
    return masks


@gluon.jit
def _block(square, ROW: gl.constexpr, COLUMN: gl.constexpr):
    return square.slice(16 * ROW, 16).slice(16 * COLUMN, 16, dim=1)


@gluon.jit
def _betas(betas, HALF: gl.constexpr, ALONG: gl.constexpr):
    """Those of 16 tokens, along one axis of a tile."""
    return gl.expand_dims(betas.slice(16 * HALF, 16).load(gl.SliceLayout(1 - ALONG, TILE_16)), 1 - ALONG)


@gluon.jit
def _transposed_a(square, betas, ROW: gl.constexpr, COLUMN: gl.constexpr):
    """A block of a = -beta akk."""
    return multiply_fp16(_block(square, ROW, COLUMN).permute((1, 0)).load(TILE_16), _betas(betas[1], ROW, 1))


@gluon.jit
def _invert(square, betas, masks, HALF: gl.constexpr):
    """(I - a)^-1 for a diagonal block, and its transpose."""
    a = multiply_fp16(_block(square, HALF, HALF).load(TILE_16), _betas(betas[1], HALF, 0))
    a_transposed = _transposed_a(square, betas, HALF, HALF)
    neighbours, identity = masks.index(0).load(TILE_16), masks.index(IDENTITY).load(TILE_16)
    x, x_transposed = a * neighbours + identity, a_transposed * neighbours + identity
    for level in gl.static_range(1, 4):
        y = times_transposed(x, a_transposed, gl.zeros_like(x)) * masks.index(level).load(TILE_16)
        x, x_transposed = times_transposed(y, x_transposed, x), times_transposed(x_transposed, y, x_transposed)
    return x, x_transposed


@gluon.jit
def _solve(square, betas, masks, overshoots, count):
    """In place. The upper right block is zero before and after. Returns whether the chunk is ill-conditioned.

    That takes time, so it is asked only if a beta `overshoots` 1.
    """
    upper, upper_transposed = _invert(square, betas, masks, 0)
    lower, _ = _invert(square, betas, masks, 1)
    across = times_transposed(lower, _transposed_a(square, betas, 1, 0), gl.zeros_like(lower))
    across = times_transposed(across, upper_transposed, gl.zeros([16, 16], gl.float32, TILE_16))
    _block(square, 0, 0).store((upper * _betas(betas[0], 0, 1)).to(gl.bfloat16))
    _block(square, 1, 1).store((lower * _betas(betas[0], 1, 1)).to(gl.bfloat16))
    _block(square, 1, 0).store((across * _betas(betas[0], 0, 1)).to(gl.bfloat16))
    ill_conditioned = gl.to_tensor(False)
    if overshoots:
        squares = gl.sum(gl.sum(across * across + (upper * upper + lower * lower), 1), 0)
        ill_conditioned = is_ill_conditioned(squares, count, C)
    return ill_conditioned


@gluon.jit
def _solve_run(arguments, run, head, place, CONFIG: gl.constexpr):
    beta, rule, ring, masks, betas, turn = arguments
    own_first, tokens = (turn - place.chunks) & (CONFIG.solvers - 1), gl.arange(0, C, LANES)
    ahead = fetch_per_token(beta, run, head, own_first, tokens)
    for c in tl.range(own_first, chunk_count(run), CONFIG.solvers, disable_licm=True):
        strength = write_strength(decode_float(beta, ahead), rule)
        betas[0].store(strength)
        betas[1].store((strength * -1.0).to(gl.float16))
        overshoots = gl.max((strength > 1.0).to(gl.int32), 0) != 0
        ahead = fetch_per_token(beta, run, head, c + CONFIG.solvers, tokens)
        barrier()
        stage = acquire(ring.factored, place.chunks + c)
        stepwise = _solve(ring.squares.index(stage).slice(0, C), betas, masks, overshoots, chunk_tokens(run, c)[1])
        if CONFIG.per_head:
            acquire(ring.filled, place.chunks + c)
        write_word(ring.stepwise.index(stage), stepwise)
        fence_async_shared()
        release(ring.solved, stage)


@gluon.jit
def solve_partition(beta, rule, work, ring, masks, TURN: gl.constexpr, CONFIG: gl.constexpr):
    """It takes the ring positions that leave TURN when divided by the count of solvers."""
    # beta, and -beta in fp16
    betas = gl.allocate_shared_memory(gl.float32, [C], FLAT), gl.allocate_shared_memory(gl.float16, [C], FLAT)
    for_each_run(work, _solve_run, (beta, rule, ring, masks, betas, gl.to_tensor(TURN)), CONFIG)
