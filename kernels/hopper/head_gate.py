"""The factors of one chunk under one gate per head (Gated DeltaNet).

The decay leaves the sum over channels, [akk; aqk][i, j] = ([k; q] k^T)[i, j] 2^(G[i] - G[j]), which is right for
any gate. The product takes k and q as they came, so nothing is rounded before it.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma

from .keys import half_of, load_keys, store_keys
from .layouts import INTERLEAVED_64, INTO_PAIRED_32, PAIRED_32, TOKENS_32, TOKENS_64, C, indices, pair, unpair
from .packed import to_fp32
from .pipeline import barrier
from .runs import D


@gluon.jit
def raw_products(erase_read):
    products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
    for half in gl.static_range(2):
        left = pair(*load_keys(erase_read, half, INTERLEAVED_64), INTO_PAIRED_32)
        products = warpgroup_mma(left, half_of(erase_read, half).slice(0, C).permute((1, 0)), products)
    return unpair(products, TOKENS_32)


@gluon.jit
def decay_by_head(erase_read, write, decay, vectors, g, gains, akk, aqk):
    """Store the factors that meet the state, and return akk and aqk, unmasked. g: [tokens], in base 2."""
    ROW: gl.constexpr = gl.SliceLayout(1, TOKENS_32)
    COLUMN: gl.constexpr = gl.SliceLayout(0, TOKENS_32)
    i, j = indices(C, C, TOKENS_32)
    vectors[0].store(g)
    vectors[1].store(gains[0])
    barrier()
    gates = vectors[0].load(COLUMN)[None, :]
    running, remaining = gl.sum(gl.where(j <= i, gates, 0.0), 1), gl.sum(gl.where(j > i, gates, 0.0), 1)
    vectors[2].store(running)
    barrier()
    between = gl.exp2(running[:, None] - vectors[2].load(COLUMN)[None, :]) * vectors[1].load(COLUMN)[None, :]
    akk *= between * gl.convert_layout(gains[0], ROW, assert_trivial=True)[:, None]
    aqk *= between * gl.convert_layout(gains[1], ROW, assert_trivial=True)[:, None]
    EACH: gl.constexpr = gl.BlockedLayout([1], [32], [4], [0])
    decay.store(gl.zeros([D], gl.float32, EACH) + gl.exp2(gl.sum(vectors[0].load(COLUMN), 0)))

    from_start = gl.convert_layout(gl.exp2(running), gl.SliceLayout(1, TOKENS_64), assert_trivial=True)
    to_end = gl.convert_layout(gl.exp2(remaining), gl.SliceLayout(1, TOKENS_64), assert_trivial=True)
    for half in gl.static_range(2):
        k, q = load_keys(erase_read, half)
        k, q = to_fp32(k), to_fp32(q)
        half_of(write, half).store((k * (gains[0] * to_end)[:, None]).to(gl.bfloat16))
        erase, read = k * (gains[0] * from_start)[:, None], q * (gains[1] * from_start)[:, None]
        store_keys(erase_read, half, erase.to(gl.bfloat16), read.to(gl.bfloat16))
    return akk, aqk
