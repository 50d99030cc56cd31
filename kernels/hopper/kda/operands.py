"""Half of the channels of a chunk's k and q, on their way from the ring and back."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..layouts import HALF, C
from ..packed import to_fp32
from ..tiles import half_of, tile_of
from .layouts import INTERLEAVED_64, STACKED_64, TOKENS_64, stack


@gluon.jit
def load_raw(kq, half, WHICH: gl.constexpr):
    """Half of the channels of k (0) or q (1)."""
    return tile_of(kq, 2 * half + WHICH, C).load(TOKENS_64)


@gluon.jit
def load_kq(kq, half):
    k, q = gl.split(gl.permute(gl.reshape(half_of(kq, half).load(INTERLEAVED_64), [2, C, HALF]), [1, 2, 0]))
    return gl.convert_layout(k, TOKENS_64, assert_trivial=True), gl.convert_layout(q, TOKENS_64, assert_trivial=True)


@gluon.jit
def load_gains(ring, stage):
    """What each token's k and q are multiplied by."""
    ROW: gl.constexpr = gl.SliceLayout(1, TOKENS_64)
    return ring.gains.index(2 * stage).load(ROW), ring.gains.index(2 * stage + 1).load(ROW)


@gluon.jit
def store_kq(kq, half, k, q):
    half_of(kq, half).store(stack(k, q, STACKED_64))


@gluon.jit
def scaled(raw, gain):
    return to_fp32(raw) * gain[:, None]


@gluon.jit
def decayed(k, q, exponents):
    decay = gl.exp2(exponents)
    return (k * decay).to(gl.bfloat16), (q * decay).to(gl.bfloat16)
