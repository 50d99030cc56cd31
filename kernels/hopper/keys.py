"""A chunk's [k; q] in shared memory, half of the channels at a time. One access to both spares a barrier."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from ..common.activations import inverse_norm
from .layouts import (
    EACH_TILE,
    HALF,
    INTERLEAVED_64,
    OWN_LEFT,
    OWN_RIGHT,
    OWN_TILE,
    PAIRED_64,
    STACKED_64,
    TOKENS_64,
    C,
    indices,
    pair,
)


@gluon.jit
def half_of(buffer, half: gl.constexpr):
    return buffer.slice(HALF * half, HALF, dim=1)


@gluon.jit
def load_keys(erase_read, half: gl.constexpr, LAYOUT: gl.constexpr = STACKED_64):
    k, q = gl.split(gl.permute(gl.reshape(half_of(erase_read, half).load(LAYOUT), [2, C, HALF]), [1, 2, 0]))
    return gl.convert_layout(k, TOKENS_64, assert_trivial=True), gl.convert_layout(q, TOKENS_64, assert_trivial=True)


@gluon.jit
def store_keys(erase_read, half: gl.constexpr, k, q):
    rows = gl.reshape(gl.permute(gl.join(k, q), [2, 0, 1]), [2 * C, HALF])
    half_of(erase_read, half).store(gl.convert_layout(rows, STACKED_64, assert_trivial=True))


@gluon.jit
def _own_rows(erase_read, half: gl.constexpr, LAYOUT: gl.constexpr):
    return gl.reshape(pair(*load_keys(erase_read, half, LAYOUT), PAIRED_64), [4, 16, HALF])


@gluon.jit
def key_gains(erase_read, rule):
    """What each token's k and q are multiplied by. Their squared norms are the diagonal of each warp's x x^T."""
    grams = gl.zeros([4, 16, 16], gl.float32, OWN_TILE)
    for half in gl.static_range(2):
        # The two operands want their registers in different orders, and a second load is cheaper than the moves.
        rows = gl.convert_layout(_own_rows(erase_read, half, INTERLEAVED_64), OWN_LEFT, assert_trivial=True)
        columns = gl.permute(_own_rows(erase_read, half, STACKED_64), [0, 2, 1])
        grams = mma_v2(rows, gl.convert_layout(columns, OWN_RIGHT, assert_trivial=True), grams)
    i, j = indices(16, 16, EACH_TILE)
    squares = gl.sum(gl.where((i == j)[None, :, :], grams, 0.0), 2)
    k_squares, q_squares = gl.split(gl.reshape(gl.permute(gl.reshape(squares, [4, 2, 8]), [0, 2, 1]), [C, 2]))
    k_gain, q_gain = inverse_norm(k_squares, rule), inverse_norm(q_squares, rule) * rule.scale
    ROW: gl.constexpr = gl.SliceLayout(1, TOKENS_64)
    return gl.convert_layout(k_gain, ROW, assert_trivial=True), gl.convert_layout(q_gain, ROW, assert_trivial=True)
