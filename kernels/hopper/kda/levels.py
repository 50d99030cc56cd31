"""The factors of a chunk whose decay is too steep for one reference. They are right for any gate.

A reference token m serves the pairs j <= m <= i, and neither of their exponents is above 0:

    F = 2^-|G - G[m]|        [akk; aqk][i, j] = [k F; q F][i] . (k F)[j]

A level has one reference in each of its blocks of tokens, so it is one product. What a level leaves are the pairs on
one side of a reference, which go to the next:

    block    references       made by
    32       15               the partition, with the right operand in shared memory
    16       7, 23            the same
    8        3, 11, 19, 27    each warp for its own 8 tokens, in registers
    4        1, 5, ..., 29    the same

That leaves the diagonal, which has no decay, and the pair (31, 30), whose right operand is `write`. The levels multiply
k and q as they were loaded, and their gains are applied afterwards. `products` are 8 columns of akk and of aqk.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma, warpgroup_mma_wait

from ..control import rolled
from ..layouts import HALF, WIDE, C, indices, split_columns
from ..packed import multiply_bf16
from ..sync import publish
from ..tiles import half_of
from ..versions import reinterpret
from .gates import TO_ENDS, TO_MIDDLES, middle, span, sum_gates, summed
from .layouts import (
    INTO_PAIRED_16,
    PAIRED_16,
    STACKED_32,
    TOKENS_8,
    TOKENS_16,
    join_tiles,
    load_transposed_tiles,
    pair,
    split_tiles,
    stack,
    unpair,
)
from .operands import decayed, load_gains, load_kq, load_raw, scaled, store_kq
from .warp_products import add_products, no_products, weighted_sums


@gluon.jit
def _factor(exponents):
    return gl.exp2(exponents).to(gl.bfloat16)


@gluon.jit
def _add_level(sums, k, q, exponents):
    factor = _factor(exponents)
    k = multiply_bf16(k, factor)
    return add_products(sums, k, multiply_bf16(q, factor), k)


@gluon.jit
def _where(condition, a, b):
    return gl.where(condition, a[0], b[0]), gl.where(condition, a[1], b[1])


@gluon.jit
def _within_warps(kq, staging):
    """The products of each token with its own block of 8, but for the pair of the block's last two tokens."""
    i, j = indices(C, 8, TOKENS_8)
    i %= 8
    span_8, span_4 = span(i, j, 3), span(i, j, middle(i, 4))
    of_8, of_4, diagonal = no_products(), no_products(), no_products()
    for half in tl.range(rolled(2), disable_licm=True):
        gates = load_transposed_tiles(half_of(staging.gates, half))
        k, q = load_kq(kq, half)
        k, q = split_tiles(k), split_tiles(q)
        for n in gl.static_range(8):
            to_8, to_4 = weighted_sums(span_8, span_4, gates[n])
            diagonal = add_products(diagonal, k[n], q[n], k[n])
            of_8, of_4 = _add_level(of_8, k[n], q[n], to_8), _add_level(of_4, k[n], q[n], to_4)
    return _where(i == j, diagonal, _where((j <= 3) & (i >= 3), of_8, of_4))


@gluon.jit
def _tiles_of(sums):
    """A paired accumulator of 16 columns as two `products`."""
    akk, aqk = unpair(sums, TOKENS_16)
    akk, aqk = split_columns(akk, TOKENS_8), split_columns(aqk, TOKENS_8)
    return (akk[0], aqk[0]), (akk[1], aqk[1])


@gluon.jit
def _across_warps(kq, write, squares, staging, spans):
    """The level of 32 for columns 0 to 15, and that of 16 for columns 0 to 7 and 16 to 23.

    `write` and `squares` are not made yet, and hold the right operands.
    """
    right_32, right_16 = half_of(write, 0), reinterpret(squares, gl.bfloat16, [C, HALF], WIDE)
    of_32, of_16 = gl.zeros([2 * C, 16], gl.float32, PAIRED_16), gl.zeros([2 * C, 16], gl.float32, PAIRED_16)
    for half in tl.range(rolled(2), disable_licm=True):
        exponents = sum_gates(spans.index(TO_MIDDLES), staging, half)
        k = load_raw(kq, half, 0)
        to_32, to_16 = summed(exponents)
        factor_32, factor_16 = _factor(to_32), _factor(to_16)
        right_32.store(multiply_bf16(k, factor_32))
        # Tokens 16 to 23 change places with 8 to 15, so that the columns wanted come first.
        blocks = gl.reshape(multiply_bf16(k, factor_16), [2, 2, 8, HALF])
        right_16.store(gl.reshape(gl.permute(blocks, [1, 0, 2, 3]), [C, HALF]))
        publish()
        # Multiplying k again is cheaper than moving the products into the registers beside q's.
        k, q = load_kq(kq, half)
        left_32 = pair(multiply_bf16(k, factor_32), multiply_bf16(q, factor_32), INTO_PAIRED_16)
        of_32 = warpgroup_mma(left_32, right_32.slice(0, 16).permute((1, 0)), of_32, is_async=True)
        left_16 = pair(multiply_bf16(k, factor_16), multiply_bf16(q, factor_16), INTO_PAIRED_16)
        of_16 = warpgroup_mma(left_16, right_16.slice(0, 16).permute((1, 0)), of_16, is_async=True)
        of_32, of_16, _, _ = warpgroup_mma_wait(0, deps=[of_32, of_16, left_32, left_16])
    return _tiles_of(of_32), _tiles_of(of_16)


@gluon.jit
def _store_wide_factors(kq, write, staging, spans, gains):
    """Store erase, read and write. Returns the products of k and q with `write`, which are right in row 31."""
    last = no_products()
    for half in tl.range(rolled(2), disable_licm=True):
        exponents = sum_gates(spans.index(TO_ENDS), staging, half)
        raw_k, raw_q = load_kq(kq, half)
        running, remaining = summed(exponents)
        k = scaled(raw_k, gains[0])
        written = (k * gl.exp2(remaining)).to(gl.bfloat16)
        half_of(write, half).store(written)
        ks, qs, rights = split_tiles(raw_k), split_tiles(raw_q), split_tiles(written)
        for n in gl.static_range(8):
            last = add_products(last, ks[n], qs[n], rights[n])
        store_kq(kq, half, *decayed(k, scaled(raw_q, gains[1]), running))
    return last


@gluon.jit
def _times_columns(products, key_gains, TILE: gl.constexpr):
    gain = key_gains.slice(8 * TILE, 8).load(gl.SliceLayout(0, TOKENS_8))[None, :]
    return products[0] * gain, products[1] * gain


@gluon.jit
def _rounded(products, gains):
    """Times the gains of the rows: akk as fp16 bits, and aqk in bf16."""
    ROW: gl.constexpr = gl.SliceLayout(1, TOKENS_8)
    akk = products[0] * gl.convert_layout(gains[0], ROW, assert_trivial=True)[:, None]
    aqk = products[1] * gl.convert_layout(gains[1], ROW, assert_trivial=True)[:, None]
    return akk.to(gl.float16).to(gl.bfloat16, bitcast=True), aqk.to(gl.bfloat16)


@gluon.jit
def _pinned(products):
    """LLVM would put off making them until their use, and so keep all that they are made from through a loop."""
    PACK: gl.constexpr = 32 // products[0].dtype.primitive_bitwidth
    akk = gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [products[0]], products[0].dtype, False, PACK)
    return akk, gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [products[1]], akk.dtype, False, PACK)


@gluon.jit
def by_levels(ring, stage, staging, spans):
    """Store the factors that meet the state, and return [akk; aqk], unmasked."""
    kq, write = ring.kq.index(stage), ring.write.index(stage)
    of_32, of_16 = _across_warps(kq, write, ring.squares.index(stage), staging, spans)
    i, _ = indices(C, 8, TOKENS_8)
    first = _pinned(_where(i >= 15, of_32[0], of_16[0]))
    within = _within_warps(kq, staging)
    gains, key_gains = load_gains(ring, stage), ring.gains.index(2 * stage)
    # A row takes the widest level that serves it. Rounding now frees registers.
    a = _pinned(_rounded(_times_columns(_where(i >= 7, first, within), key_gains, 0), gains))
    b = _pinned(_rounded(_times_columns(_where(i >= 15, of_32[1], within), key_gains, 1), gains))
    c = _pinned(_rounded(_times_columns(_where(i >= 23, of_16[1], within), key_gains, 2), gains))
    d = _pinned(_times_columns(within, key_gains, 3))
    d = _rounded(_where(i == 31, _store_wide_factors(kq, write, staging, spans, gains), d), gains)
    return stack(join_tiles(a[0], b[0], c[0], d[0]), join_tiles(a[1], b[1], c[1], d[1]), STACKED_32)
