"""The factors of one chunk under a gate per channel (KDA).

With G the running sum of base-2 log decays, akk and aqk are one product around a reference R for each channel:

    [akk; aqk] = [k 2^(G - R); q 2^(G - R)] (k 2^(R - G))^T

R = round(G_last / 2) serves the whole chunk while its decay is within twice EXPONENT_LIMIT. As R is an integer,
the left operand times 2^R gives [erase; read] with no second rounding. The state meets only such factors, which are
at most 1, so it can neither overflow nor underflow.
"""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma, warpgroup_mma_wait

from ...common.activations import LOG2E, log_decay
from ...prefill.factors import EXPONENT_LIMIT, NO_MEMORY
from ...split.runs import D
from ..control import in_every_lane, rolled
from ..layouts import FLAT, HALF, NARROW, SQUARE, WIDE, C, indices
from ..packed import multiply_bf16, to_fp32
from ..sync import acquire, publish
from ..tiles import half_of, half_of_vector, tile_of
from ..versions import barrier, reinterpret
from .layouts import (
    CHANNELS,
    INTO_PAIRED_32,
    PAIRED_32,
    PAIRED_64,
    STACKED_32,
    STACKED_64,
    TOKENS_32,
    TOKENS_64,
    pair,
    stack,
    stack_squares,
    unpair,
)

LEVELS = gl.constexpr(6)  # blocks of 32, 16, ..., 1 tokens


class Staging(NamedTuple):
    """The shared memory that one factor partition has to itself."""

    gates: gl.shared_memory_descriptor
    rate: gl.shared_memory_descriptor  # of the run's head: registers are scarce
    bias: gl.shared_memory_descriptor
    restore: gl.shared_memory_descriptor  # 2^R


@gluon.jit
def make_staging():
    return Staging(
        gl.allocate_shared_memory(gl.float16, [C, D], WIDE),
        gl.allocate_shared_memory(gl.float32, [1], FLAT),
        gl.allocate_shared_memory(gl.float32, [D], FLAT),
        gl.allocate_shared_memory(gl.bfloat16, [D], FLAT),
    )


@gluon.jit
def make_weights():
    """Matrices that turn gates into exponents, each a direct sum. A token has two rows in each.

    The first span gives G and G_last - G; the others give G - G[middle of the token's block], two levels each.
    `centring` takes the reference off a token's first row.
    """
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [gl.num_warps(), 1], [1, 0])
    spans = gl.allocate_shared_memory(gl.float16, [1 + LEVELS // 2, 2 * C, C], SQUARE)
    row, j = indices(2 * C, C, LAYOUT)
    i, second = row // 16 * 8 + row % 8, row // 8 % 2
    spans.index(0).store(((j <= i) == (second == 0)).to(gl.float16))
    for levels in gl.static_range(LEVELS // 2):
        block = (C >> 2 * levels) >> second
        middle = (i & -block) + ((block - 1) >> 1)
        spans.index(1 + levels).store((gl.where(j <= i, 1.0, 0.0) - gl.where(j <= middle, 1.0, 0.0)).to(gl.float16))
    _, column = indices(2 * C, 16, LAYOUT)
    centring = gl.where((column == 0) & (second == 0), -1.0, 0.0).to(gl.float16)
    return spans, gl.allocate_shared_memory(gl.float16, [2 * C, 16], NARROW, centring)


@gluon.jit
def _activate_gates(staging, raw_gates, decay, references, rule, GATE: gl.constexpr):
    """Store the gates, their reference and the chunk's decay. Returns whether that one reference serves."""
    ACROSS: gl.constexpr = gl.SliceLayout(0, CHANNELS)
    rate, height = staging.rate.load(ACROSS)[None, :], rule.lower_bound * (0.5 * LOG2E)
    raw, bias = to_fp32(raw_gates.load(CHANNELS)), staging.bias.load(ACROSS)[None, :]
    if GATE == "bounded":
        # sigmoid(x) = (1 + tanh(x / 2)) / 2 takes one special-function instruction instead of two.
        x = raw * (0.5 * rate) + bias * (0.5 * rate)
        g = gl.inline_asm_elementwise("tanh.approx.f32 $0, $1;", "=f,f", [x], gl.float32, True, 1) * height + height
    else:
        g = gl.maximum(log_decay(raw, rate, bias, rule, GATE, LOG2E), NO_MEMORY)
    staging.gates.store(g.to(gl.float16))
    total = gl.sum(g, 0)
    decay.store(gl.exp2(total))
    # Adding 1.5 * 2^23 rounds to an integer, and leaves that integer in the low bits.
    shifted = 0.5 * total + 12582912.0
    reference = (shifted - 12582912.0).to(gl.float16)[None, :]
    references.store(gl.broadcast(reference, gl.zeros([16, D], gl.float16, CHANNELS))[0])
    exponent_bits = (shifted.to(gl.int32, bitcast=True) + 127) << 7
    staging.restore.store(exponent_bits.to(gl.int16).to(gl.bfloat16, bitcast=True))
    fits = rule.lower_bound * (LOG2E * C) >= -2 * EXPONENT_LIMIT
    if GATE != "bounded" or not fits:
        fits = gl.min(total, 0) >= -2 * EXPONENT_LIMIT
    return in_every_lane(fits)


@gluon.jit
def _sum_gates(span, staging, half):
    zero = gl.zeros([2 * C, HALF], gl.float32, PAIRED_64)
    return warpgroup_mma(span, half_of(staging.gates, half), zero, use_acc=False, is_async=True)


@gluon.jit
def _summed(exponents):
    """A token's two rows. The gates behind them may be overwritten afterwards."""
    first, second = unpair(warpgroup_mma_wait(0, deps=[exponents]), TOKENS_64)
    barrier()
    return first, second


@gluon.jit
def _raw(kq, half, WHICH: gl.constexpr):
    """Half of the channels of k (0) or q (1)."""
    return tile_of(kq, 2 * half + WHICH, C).load(TOKENS_64)


@gluon.jit
def _store_kq(kq, half, k, q):
    half_of(kq, half).store(stack(k, q, STACKED_64))


@gluon.jit
def _scaled(raw, gain):
    return to_fp32(raw) * gain[:, None]


@gluon.jit
def _store_right(right, k, exponents):
    right.store((k * gl.exp2(exponents * -1.0)).to(gl.bfloat16))


@gluon.jit
def _left(k, q, exponents):
    rising = gl.exp2(exponents)
    return (k * rising).to(gl.bfloat16), (q * rising).to(gl.bfloat16)


@gluon.jit
def _add_products(products, k, q, right):
    publish()
    return warpgroup_mma(pair(k, q, INTO_PAIRED_32), right.permute((1, 0)), products)


@gluon.jit
def _rounded(products):
    return stack_squares(*unpair(products, TOKENS_32))


@gluon.jit
def _about_middle(kq, write, staging, references, weights, gains):
    spans, centring = weights
    products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
    for half in tl.range(rolled(2), disable_licm=True):
        exponents = _sum_gates(spans.index(0), staging, half)
        exponents = warpgroup_mma(centring, half_of(references, half), exponents, is_async=True)
        # Loaded before the barrier in `_summed`, or overwriting them would need another.
        raw_k, raw_q = _raw(kq, half, 0), _raw(kq, half, 1)
        centred, remaining = _summed(exponents)
        k = _scaled(raw_k, gains[0])
        half_of(write, half).store((k * gl.exp2(remaining)).to(gl.bfloat16))
        right = reinterpret(half_of(staging.gates, half), gl.bfloat16, [C, HALF], WIDE)  # these gates are spent
        _store_right(right, k, centred)
        k, q = _left(k, _scaled(raw_q, gains[1]), centred)
        restore = half_of_vector(staging.restore, half).load(gl.SliceLayout(0, TOKENS_64))[None, :]
        _store_kq(kq, half, multiply_bf16(k, restore), multiply_bf16(q, restore))
        products = _add_products(products, k, q, right)
    return _rounded(products)


@gluon.jit
def _by_blocks(kq, write, squares, staging, weights, gains):
    """For any gate. `squares` holds [akk; aqk] between levels, since registers are scarce.

    With each block of tokens referenced to its middle, pairs in opposite halves have exponents of at most 0 and are
    right. The other pairs are done again with halved blocks, until the exponents fit.
    """
    spans, _ = weights
    level = gl.to_tensor(0)
    while tl.condition(level < LEVELS, disable_licm=True):
        products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
        reach = gl.zeros([C], gl.float32, gl.SliceLayout(1, TOKENS_64))
        for half in tl.range(rolled(2), disable_licm=True):
            even, odd = _summed(_sum_gates(spans.index(1 + level // 2), staging, half))
            exponents, right = gl.where(level % 2 == 0, even, odd), half_of(write, half)  # `write` is made last
            reach = gl.maximum(reach, gl.max(gl.abs(exponents), 1))
            k = _scaled(_raw(kq, half, 0), gains[0])
            _store_right(right, k, exponents)
            left = _left(k, _scaled(_raw(kq, half, 1), gains[1]), exponents)
            products = _add_products(products, *left, right)
        row, j = indices(2 * C, C, STACKED_32)
        block_bits = (LEVELS - 1) - level
        same_block = (row % C) >> block_bits == j >> block_bits
        squares.store(gl.where(same_block, _rounded(products), squares.load(STACKED_32)))
        level = gl.where(in_every_lane(gl.max(reach, 0) <= EXPONENT_LIMIT), LEVELS, level + 1)
    for half in tl.range(rolled(2), disable_licm=True):
        running, remaining = _summed(_sum_gates(spans.index(0), staging, half))
        k = _scaled(_raw(kq, half, 0), gains[0])
        half_of(write, half).store((k * gl.exp2(remaining)).to(gl.bfloat16))
        _store_kq(kq, half, *_left(k, _scaled(_raw(kq, half, 1), gains[1]), running))
    return squares.load(STACKED_32)


@gluon.jit
def make_factors(ring, position, staging, weights, rule, GATE: gl.constexpr):
    """Store the factors that meet the state. Returns the stage and [akk; aqk], unmasked."""
    stage = acquire(ring.loaded, position)
    kq, write, decay = ring.kq.index(stage), ring.write.index(stage), ring.decay.index(stage)
    # R, in each of 16 rows, where the chunk's two squares will go.
    references = reinterpret(ring.squares.index(stage), gl.float16, [16, D], WIDE)
    fits = _activate_gates(staging, ring.raw_gates.index(stage), decay, references, rule, GATE)
    acquire(ring.normed, position)
    ROW: gl.constexpr = gl.SliceLayout(1, TOKENS_64)
    gains = ring.gains.index(2 * stage).load(ROW), ring.gains.index(2 * stage + 1).load(ROW)
    publish()
    if fits:
        squares = _about_middle(kq, write, staging, references, weights, gains)
    else:
        squares = _by_blocks(kq, write, ring.squares.index(stage), staging, weights, gains)
    return stage, squares
