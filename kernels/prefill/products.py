"""The token-by-token products inside one chunk, and their triangular inverse.

With G the running sum of base-2 log decays g:

    akk[i, j] = sum_c k[i, c] k[j, c] 2^(G[i, c] - G[j, c])    for j < i
    aqk[i, j] = sum_c q[i, c] k[j, c] 2^(G[i, c] - G[j, c])    for j <= i

q, k, g: fp16 [CHUNK, keys]. A matmul needs the decay split into a factor of i and a factor of j, around some
reference token; the functions differ in that reference.
"""

import triton
import triton.language as tl

# bf16 holds 2^±126. This leaves room for k itself, and admits 16 tokens of a gate bounded at -5.
EXPONENT_LIMIT = tl.constexpr(116.0)


@triton.jit
def span(weights, g):
    """Each exponent is a direct sum over its own tokens, so no large running sums cancel."""
    return tl.dot(weights.to(tl.float16), g)


@triton.jit
def from_middle(g, CHUNK: tl.constexpr):
    """G - G[middle of the chunk]."""
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    return span(tl.where(j <= i, 1.0, 0.0) - tl.where(j < CHUNK // 2, 1.0, 0.0), g)


@triton.jit
def products_about_middle(q, k, exponents, CHUNK: tl.constexpr):
    """One reference for the whole chunk: right only while `exponents` stay within EXPONENT_LIMIT."""
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    rising = tl.exp2(exponents)
    right = tl.trans((k * tl.exp2(-exponents)).to(tl.bfloat16))
    akk = tl.where(j < i, tl.dot((k * rising).to(tl.bfloat16), right), 0.0)
    aqk = tl.where(j <= i, tl.dot((q * rising).to(tl.bfloat16), right), 0.0)
    return akk, aqk


@triton.jit
def products_by_levels(q, k, g, CHUNK: tl.constexpr):
    """Right for any gate: a pair in opposite halves of a block is referenced to the edge between the halves."""
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    akk = tl.zeros([CHUNK, CHUNK], tl.float32)
    aqk = tl.where(i == j, tl.dot(q, tl.trans(k)), 0.0)
    level = 0
    while (1 << level) < CHUNK:
        edge = (i >> level | 1) << level
        factor = tl.exp2(span(tl.where((j <= i) != (j < edge), 1.0, 0.0), g)).to(tl.float16)
        decayed = k * factor
        is_pair = ((i ^ j) >> level == 1) & (j < i)
        akk = tl.where(is_pair, tl.dot(decayed, tl.trans(decayed)), akk)
        aqk = tl.where(is_pair, tl.dot(q * factor, tl.trans(decayed)), aqk)
        level += 1
    return akk, aqk


@triton.jit
def products_per_head(q, k, g, CHUNK: tl.constexpr):
    """One gate for all channels, g: fp32 [CHUNK]. The decay leaves the sum, so it needs no reference."""
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    decay = tl.exp2(span(tl.where(j <= i, 1.0, 0.0), tl.where(i > j, g[:, None], 0.0).to(tl.float16)))
    return tl.where(j < i, tl.dot(k, tl.trans(k)) * decay, 0.0), tl.where(j <= i, tl.dot(q, tl.trans(k)) * decay, 0.0)


@triton.jit
def invert(a, CHUNK: tl.constexpr):
    """(I - a)^-1 for strictly lower a, by substitution in doubling blocks. A Neumann series fails on repeated keys."""
    i, j = tl.arange(0, CHUNK)[:, None], tl.arange(0, CHUNK)[None, :]
    x = tl.where(i == j, 1.0, tl.where((i ^ j) == 1, a, 0.0)).to(tl.float32)
    for level in tl.static_range(1, 6):
        if (1 << level) < CHUNK:
            x16 = x.to(tl.float16)
            x = tl.dot(tl.dot(x16, tl.where((i ^ j) >> level == 1, a, 0.0)).to(tl.float16), x16, x)
    return x
