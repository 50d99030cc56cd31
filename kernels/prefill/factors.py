"""The factors of one chunk, three ways. With G the running sum of base-2 log decays g:

    akk[i, j] = sum_c k[i, c] k[j, c] 2^(G[i, c] - G[j, c])    for j < i
    aqk[i, j] = sum_c q[i, c] k[j, c] 2^(G[i, c] - G[j, c])    for j <= i
    solve = (I + beta akk)^-1 beta
    read = q 2^G        write = k 2^(G_last - G)        erase = -solve (k 2^G)

q, k: [CHUNK, keys]. A matmul needs the decay split into a factor of i and a factor of j, around some reference
token; the ways differ in that reference. Each stores read | write | erase | solve | aqk as rows of `rows`,
and returns whether the chunk is ill-conditioned.
"""

import triton
import triton.language as tl

from ..common.activations import inverse_norm
from ..common.branches import warp_uniform
from .stepwise import is_ill_conditioned

# bf16 holds 2^±126. This leaves room for k itself, and admits 16 tokens of a gate bounded at -5.
EXPONENT_LIMIT = tl.constexpr(116.0)
# A decay of 2^-150 is zero in fp32, so this floor on a gate changes no result. It keeps sums finite in fp16.
NO_MEMORY = tl.constexpr(-150.0)
READ, WRITE, ERASE = tl.constexpr(0), tl.constexpr(1), tl.constexpr(2)
SOLVE, AQK = tl.constexpr(0), tl.constexpr(1)


@triton.jit
def factor_rows(factors, batch, head, first, CHUNK: tl.constexpr, BLOCK_K: tl.constexpr):
    return factors + (head.to(tl.int64) * batch.tokens + first) * (3 * BLOCK_K + 2 * CHUNK)


@triton.jit
def factor_cells(CHUNK: tl.constexpr, BLOCK_K: tl.constexpr):
    """The offsets in those rows of a chunk's first wide factor, and of its first square one."""
    starts = tl.arange(0, CHUNK)[:, None] * (3 * BLOCK_K + 2 * CHUNK)
    return starts + tl.arange(0, BLOCK_K)[None, :], starts + 3 * BLOCK_K + tl.arange(0, CHUNK)[None, :]


@triton.jit
def _store_wide(rows, count, WHICH: tl.constexpr, factor):
    cells, _ = factor_cells(factor.shape[0], factor.shape[1])
    is_token = tl.arange(0, factor.shape[0])[:, None] < count
    tl.store(rows + WHICH * factor.shape[1] + cells, factor.to(rows.dtype.element_ty), is_token)


@triton.jit
def _span(weights, g):
    """Each exponent is a direct sum over its own tokens, so no large running sums cancel."""
    return tl.dot(weights.to(tl.float16), g)


@triton.jit
def _unit_rows(q, k, rule):
    """q at unit length, so that fp16 keeps it whatever its size; the gain that restores it; and k."""
    q, k = q.to(tl.float32), k.to(tl.float32)
    squares = tl.sum(q * q, 1)
    to_unit = tl.rsqrt(squares + 1e-30)
    gain = inverse_norm(squares, rule) * rule.scale / to_unit
    k *= inverse_norm(tl.sum(k * k, 1), rule)[:, None]
    return (q * to_unit[:, None]).to(tl.float16), gain[:, None], k.to(tl.float16)


@triton.jit
def _store_squares(rows, count, akk, aqk, beta, BLOCK_K: tl.constexpr):
    """Store `solve` and `aqk`, and return `solve` as stored and whether the chunk is ill-conditioned.

    The inverse is by substitution in doubling blocks; a Neumann series blows up on repeated keys.
    """
    CHUNK: tl.constexpr = akk.shape[0]
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    _, cells = factor_cells(CHUNK, BLOCK_K)
    tl.store(rows + AQK * CHUNK + cells, aqk.to(rows.dtype.element_ty), i < count)
    a = (akk * -beta[:, None]).to(tl.float16)
    x = tl.where(i == j, 1.0, tl.where((i ^ j) == 1, a, 0.0)).to(tl.float32)
    for level in tl.static_range(1, 6):
        if (1 << level) < CHUNK:
            x16 = x.to(tl.float16)
            x = tl.dot(tl.dot(x16, tl.where((i ^ j) >> level == 1, a, 0.0)).to(tl.float16), x16, x)
    solve = (x * beta[None, :]).to(rows.dtype.element_ty)
    tl.store(rows + SOLVE * CHUNK + cells, solve, i < count)
    return solve, is_ill_conditioned(tl.sum(x * x), count, CHUNK)


@triton.jit
def _store_wides(rows, count, q, gain, k, solve, from_start, to_end):
    _store_wide(rows, count, READ, q * from_start * gain)
    _store_wide(rows, count, ERASE, tl.dot(solve.to(tl.float16), (k * -from_start).to(tl.float16)))
    _store_wide(rows, count, WRITE, k * tl.exp2(to_end))


@triton.jit
def _products_about_middle(q, k, exponents):
    """One reference for the whole chunk: right only while `exponents`, G - G[middle], are within EXPONENT_LIMIT."""
    i, j = tl.arange(0, k.shape[0])[:, None], tl.arange(0, k.shape[0])[None, :]
    rising = tl.exp2(exponents)
    right = tl.trans((k * tl.exp2(-exponents)).to(tl.bfloat16))
    akk = tl.where(j < i, tl.dot((k * rising).to(tl.bfloat16), right), 0.0)
    return akk, tl.where(j <= i, tl.dot((q * rising).to(tl.bfloat16), right), 0.0)


@triton.jit
def _products_by_levels(q, k, g):
    """Right for any gate: a pair in opposite halves of a block is referenced to the edge between the halves."""
    CHUNK: tl.constexpr = k.shape[0]
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    akk = tl.zeros([CHUNK, CHUNK], tl.float32)
    aqk = tl.where(i == j, tl.dot(q, tl.trans(k)), 0.0)
    for level in tl.static_range(6):
        if (1 << level) < CHUNK:
            edge = (i >> level | 1) << level
            factor = tl.exp2(_span(tl.where((j <= i) != (j < edge), 1.0, 0.0), g)).to(tl.float16)
            decayed = k * factor
            is_pair = ((i ^ j) >> level == 1) & (j < i)
            akk = tl.where(is_pair, tl.dot(decayed, tl.trans(decayed)), akk)
            aqk = tl.where(is_pair, tl.dot(q * factor, tl.trans(decayed)), aqk)
    return akk, aqk


@triton.jit
def _finish_per_channel(rows, decay, count, q, k, g, exponents, beta, rule, ABOUT_MIDDLE: tl.constexpr):
    CHUNK: tl.constexpr = k.shape[0]
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    q, gain, k = _unit_rows(q, k, rule)
    if ABOUT_MIDDLE:
        akk, aqk = _products_about_middle(q, k, exponents)
    else:
        akk, aqk = _products_by_levels(q, k, g)
    solve, ill_conditioned = _store_squares(rows, count, akk, aqk * gain, beta, k.shape[1])
    from_start = tl.exp2(_span(tl.where(j <= i, 1.0, 0.0), g))
    tl.store(decay, tl.sum(tl.where(i == CHUNK - 1, from_start, 0.0), 0))
    _store_wides(rows, count, q, gain, k, solve, from_start, _span(tl.where(j > i, 1.0, 0.0), g))
    return ill_conditioned


@triton.jit
def factors_per_channel(rows, decay, count, q, k, g, beta, rule, ONLY_LEVELS: tl.constexpr):
    """g: fp16 [CHUNK, keys]. The gate's values choose the way, not its form, so raw and activated gates agree.

    Each branch does all the rest itself, or the compiler would keep one's layouts alive through the other.
    """
    CHUNK: tl.constexpr = k.shape[0]
    if rows.dtype.element_ty == tl.bfloat16 and not ONLY_LEVELS:
        i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
        exponents = _span(tl.where(j <= i, 1.0, 0.0) - tl.where(j < CHUNK // 2, 1.0, 0.0), g)
        if warp_uniform(tl.max(tl.abs(exponents)) <= EXPONENT_LIMIT) != 0:
            ill_conditioned = _finish_per_channel(rows, decay, count, q, k, g, exponents, beta, rule, True)
        else:
            ill_conditioned = _finish_per_channel(rows, decay, count, q, k, g, None, beta, rule, False)
    else:
        ill_conditioned = _finish_per_channel(rows, decay, count, q, k, g, None, beta, rule, False)
    return ill_conditioned


@triton.jit
def factors_per_head(rows, decay, count, q, k, g, beta, rule):
    """g: fp32 [CHUNK], one gate for all channels. The decay leaves the sum, so it needs no reference."""
    CHUNK: tl.constexpr = k.shape[0]
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    q, gain, k = _unit_rows(q, k, rule)
    between = tl.exp2(_span(tl.where(j <= i, 1.0, 0.0), tl.where(i > j, g[:, None], 0.0).to(tl.float16)))
    akk = tl.where(j < i, tl.dot(k, tl.trans(k)) * between, 0.0)
    aqk = tl.where(j <= i, tl.dot(q, tl.trans(k)) * between, 0.0)
    solve, ill_conditioned = _store_squares(rows, count, akk, aqk * gain, beta, k.shape[1])
    from_start = tl.exp2(tl.sum(tl.where(j <= i, g[None, :], 0.0), 1))[:, None]
    tl.store(decay, tl.exp2(tl.sum(g)))
    _store_wides(rows, count, q, gain, k, solve, from_start, tl.sum(tl.where(j > i, g[None, :], 0.0), 1)[:, None])
    return ill_conditioned
