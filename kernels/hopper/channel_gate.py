"""The factors of one chunk under a gate per channel (KDA).

With G the running sum of base-2 log decays, akk and aqk are one product around a reference R for each channel:

    [akk; aqk] = [k 2^(G - R); q 2^(G - R)] (k 2^(R - G))^T

R = G_last / 2 serves the whole chunk while its decay is within twice EXPONENT_LIMIT. These operands are used for
nothing else: the state meets only factors that are at most 1, so it can neither overflow nor underflow.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2, warpgroup_mma, warpgroup_mma_wait

from ..common.activations import LOG2E, inverse_norm, log_decay
from ..prefill.factors import EXPONENT_LIMIT, NO_MEMORY
from .layouts import (
    CHANNELS,
    HALF,
    INTO_PAIRED_32,
    OWN_LEFT,
    OWN_RIGHT,
    OWN_TILE,
    PAIRED_32,
    PAIRED_64,
    SQUARE,
    TOKENS_32,
    TOKENS_64,
    C,
    indices,
    load_stacked,
    pair,
    store_stacked,
    unpair,
)
from .pipeline import barrier, publish


LEVELS = gl.constexpr(6)  # blocks of 32, 16, ..., 1 tokens


@gluon.jit
def make_span_weights():
    """Matrices that turn gates into exponents, each a direct sum. A token has two rows in each.

    The first gives G - G_last / 2 and G. The others give G - G[middle of the token's block], two levels each.
    """
    weights = gl.allocate_shared_memory(gl.float16, [1 + LEVELS // 2, 2 * C, C], SQUARE)
    row, j = indices(2 * C, C, gl.BlockedLayout([1, 8], [8, 4], [gl.num_warps(), 1], [1, 0]))
    i, second = row // 16 * 8 + row % 8, row // 8 % 2
    running = gl.where(j <= i, 1.0, 0.0)
    weights.index(0).store((running - 0.5 * (1 - second)).to(gl.float16))
    for levels in gl.static_range(LEVELS // 2):
        block = (C >> 2 * levels) >> second
        middle = (i & -block) + ((block - 1) >> 1)
        weights.index(1 + levels).store((running - gl.where(j <= middle, 1.0, 0.0)).to(gl.float16))
    return weights


@gluon.jit
def activate_gates(gates, decay, raw, count, rate, bias, rule, GATE: gl.constexpr):
    """Store the gates and the chunk's decay, and return that decay's exponents."""
    tokens, _ = indices(C, 1, CHANNELS)
    g = log_decay(
        raw.load(CHANNELS).to(gl.float32), rate, bias[None, :], rule, GATE, gl.where(tokens < count, LOG2E, 0.0)
    )
    total = gl.sum(g, 0)
    if GATE != "bounded":
        g = gl.maximum(g, NO_MEMORY)
    gates.store(g.to(gl.float16))
    decay.store(gl.exp2(total))
    return total


@gluon.jit
def fits_one_reference(total, rule, GATE: gl.constexpr):
    fits = rule.lower_bound * (LOG2E * C) >= -2 * EXPONENT_LIMIT
    if GATE != "bounded" or not fits:
        fits = gl.min(total, 0) >= -2 * EXPONENT_LIMIT
    return fits


@gluon.jit
def half_of(buffer, half: gl.constexpr):
    return buffer.slice(HALF * half, HALF, dim=1)


@gluon.jit
def load_keys(erase_read, half: gl.constexpr):
    return load_stacked(half_of(erase_read, half))


@gluon.jit
def key_gains(erase_read, rule):
    """What each token's k and q are multiplied by. Their squared norms are the diagonal of each warp's x x^T."""
    grams = gl.zeros([4, 16, 16], gl.float32, OWN_TILE)
    for half in gl.static_range(2):
        rows = gl.reshape(pair(*load_keys(erase_read, half), PAIRED_64), [4, 16, HALF])
        columns = gl.convert_layout(gl.permute(rows, [0, 2, 1]), OWN_RIGHT, assert_trivial=True)
        grams = mma_v2(gl.convert_layout(rows, OWN_LEFT, assert_trivial=True), columns, grams)
    SQUARES: gl.constexpr = gl.SliceLayout(0, OWN_TILE)
    i, j = indices(16, 16, SQUARES)
    squares = gl.sum(gl.where((i == j)[None, :, :], grams, 0.0), 2)
    k_squares, q_squares = gl.split(gl.reshape(gl.permute(gl.reshape(squares, [4, 2, 8]), [0, 2, 1]), [C, 2]))
    k_gain, q_gain = inverse_norm(k_squares, rule), inverse_norm(q_squares, rule) * rule.scale
    ROW: gl.constexpr = gl.SliceLayout(1, TOKENS_64)
    return gl.convert_layout(k_gain, ROW, assert_trivial=True), gl.convert_layout(q_gain, ROW, assert_trivial=True)


@gluon.jit
def _exponents_and_keys(weights, gates, erase_read, gains, half: gl.constexpr):
    zero = gl.zeros([2 * C, HALF], gl.float32, PAIRED_64)
    exponents = warpgroup_mma(weights, half_of(gates, half), zero, use_acc=False, is_async=True)
    k, q = load_keys(erase_read, half)
    barrier()  # the compiler wants one before they are overwritten, and here it hinders nothing
    first, second = unpair(warpgroup_mma_wait(0, deps=[exponents]), TOKENS_64)
    return first, second, k.to(gl.float32) * gains[0][:, None], q.to(gl.float32) * gains[1][:, None]


@gluon.jit
def _operands(k, q, exponents, right):
    """Return the left operand of the product, and store the right one."""
    right.store((k * gl.exp2(-exponents)).to(gl.bfloat16))
    rising = gl.exp2(exponents)
    return pair((k * rising).to(gl.bfloat16), (q * rising).to(gl.bfloat16), INTO_PAIRED_32)


@gluon.jit
def _multiply(lefts, rights):
    publish()
    products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
    for half in gl.static_range(2):
        products = warpgroup_mma(lefts[half], rights[half].permute((1, 0)), products, use_acc=half == 1, is_async=True)
    products, _, _ = warpgroup_mma_wait(0, deps=[products, lefts[0], lefts[1]])
    return unpair(products, TOKENS_32)


@gluon.jit
def decay_keys(erase_read, write, gates, rights, weights, gains):
    """Store the factors that meet the state. Returns akk and aqk, unmasked, right if one reference fits."""
    lefts = ()
    for half in gl.static_range(2):
        centred, running, k, q = _exponents_and_keys(weights.index(0), gates, erase_read, gains, half)
        from_start = gl.exp2(running)
        store_stacked(half_of(erase_read, half), (k * from_start).to(gl.bfloat16), (q * from_start).to(gl.bfloat16))
        half_of(write, half).store((k * gl.exp2(running - 2.0 * centred)).to(gl.bfloat16))
        lefts += (_operands(k, q, centred, rights[half]),)
    return _multiply(lefts, rights)


@gluon.jit
def products_by_blocks(erase_read, gates, rights, weights, gains):
    """akk and aqk, unmasked, for any gate.

    With each block of tokens referenced to its middle, pairs in opposite halves have exponents of at most 0 and are
    right. The other pairs are done again with halved blocks, until the exponents fit.
    """
    akk, aqk = gl.zeros([C, C], gl.float32, TOKENS_32), gl.zeros([C, C], gl.float32, TOKENS_32)
    level = gl.to_tensor(0)
    while tl.condition(level < LEVELS, disable_licm=True):
        lefts, reach = (), gl.zeros([C], gl.float32, gl.SliceLayout(1, TOKENS_64))
        for half in gl.static_range(2):
            even, odd, k, q = _exponents_and_keys(weights.index(1 + level // 2), gates, erase_read, gains, half)
            exponents = gl.where(level % 2 == 0, even, odd)
            reach = gl.maximum(reach, gl.max(gl.abs(exponents), 1))
            lefts += (_operands(k, q, exponents, rights[half]),)
        block_akk, block_aqk = _multiply(lefts, rights)
        i, j = indices(C, C, TOKENS_32)
        same_block = (i ^ j) < (C >> level)
        akk, aqk = gl.where(same_block, block_akk, akk), gl.where(same_block, block_aqk, aqk)
        level = gl.where(gl.max(reach, 0) <= EXPONENT_LIMIT, LEVELS, level + 1)
    return akk, aqk
