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

from ..common.activations import LOG2E, log_decay
from ..prefill.factors import EXPONENT_LIMIT, NO_MEMORY
from .keys import half_of, key_gains, store_keys
from .layouts import (
    CHANNELS,
    FLAT,
    HALF,
    INTO_PAIRED_32,
    NARROW,
    PAIRED_32,
    PAIRED_64,
    SQUARE,
    TOKENS_32,
    TOKENS_64,
    WIDE,
    C,
    indices,
    pair,
    unpair,
)
from .packed import multiply_bf16, to_fp32
from .pipeline import barrier, publish
from .runs import D

LEVELS = gl.constexpr(6)  # blocks of 32, 16, ..., 1 tokens


class Desk(NamedTuple):
    """The shared memory that one factor role has to itself."""

    gates: gl.shared_memory_descriptor
    rate: gl.shared_memory_descriptor  # of the run's head, for each channel: registers are scarce
    bias: gl.shared_memory_descriptor
    restore: gl.shared_memory_descriptor  # 2^R
    rights: tuple  # the product's right operand, in halves


@gluon.jit
def make_desk():
    rights = ()
    for _ in gl.static_range(2):
        rights += (gl.allocate_shared_memory(gl.bfloat16, [C, HALF], WIDE),)
    gates = gl.allocate_shared_memory(gl.float16, [C, D], WIDE)
    rate, bias = gl.allocate_shared_memory(gl.float32, [D], FLAT), gl.allocate_shared_memory(gl.float32, [D], FLAT)
    return Desk(gates, rate, bias, gl.allocate_shared_memory(gl.bfloat16, [D], FLAT), rights)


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
def _activate_gates(desk, raw_gates, decay, rule, GATE: gl.constexpr):
    """Store the gates and the chunk's decay. Returns a buffer with R in each row, and whether R serves."""
    raw = to_fp32(raw_gates.load(CHANNELS))
    rate, bias = desk.rate.load(gl.SliceLayout(0, CHANNELS))[None, :], desk.bias.load(gl.SliceLayout(0, CHANNELS))[None, :]
    if GATE == "bounded":
        # sigmoid(x) = (1 + tanh(x / 2)) / 2 takes one special-function instruction instead of two.
        slope, height = 0.5 * rate, 0.5 * LOG2E * rule.lower_bound
        x = raw * slope + bias * slope
        g = gl.inline_asm_elementwise("tanh.approx.f32 $0, $1;", "=f,f", [x], gl.float32, True, 1) * height + height
    else:
        g = gl.maximum(log_decay(raw, rate, bias, rule, GATE, LOG2E), NO_MEMORY)
    desk.gates.store(g.to(gl.float16))
    total = gl.sum(g, 0)
    decay.store(gl.exp2(total))
    reference = gl.floor(0.5 * total + 0.5)
    rows = gl.broadcast(reference.to(gl.float16)[None, :], gl.zeros([16, D], gl.float16, CHANNELS))[0]
    references = gl.allocate_shared_memory(gl.float16, [16, D], WIDE, rows)
    desk.restore.store(((reference.to(gl.int32) + 127) << 7).to(gl.int16).to(gl.bfloat16, bitcast=True))
    fits = rule.lower_bound * (LOG2E * C) >= -2 * EXPONENT_LIMIT
    if GATE != "bounded" or not fits:
        fits = gl.min(total, 0) >= -2 * EXPONENT_LIMIT
    return references, fits


@gluon.jit
def _sum_gates(span, desk, half: gl.constexpr):
    zero = gl.zeros([2 * C, HALF], gl.float32, PAIRED_64)
    return warpgroup_mma(span, half_of(desk.gates, half), zero, use_acc=False, is_async=True)


@gluon.jit
def _summed(exponents):
    """A token's two rows."""
    return unpair(warpgroup_mma_wait(0, deps=[exponents]), TOKENS_64)


@gluon.jit
def _scaled(erase_read, gains, half: gl.constexpr, WHICH: gl.constexpr):
    """Half of the channels of k (0) or q (1)."""
    return to_fp32(half_of(erase_read, half).slice(C * WHICH, C).load(TOKENS_64)) * gains[WHICH][:, None]


@gluon.jit
def _operands(k, erase_read, gains, half: gl.constexpr, exponents, right):
    """Return the two halves of the product's left operand, and store the right one."""
    right.store((k * gl.exp2(exponents * -1.0)).to(gl.bfloat16))
    rising = gl.exp2(exponents)
    return (k * rising).to(gl.bfloat16), (_scaled(erase_read, gains, half, 1) * rising).to(gl.bfloat16)


@gluon.jit
def _multiply(lefts, rights):
    publish()
    products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
    for half in gl.static_range(2):
        products = warpgroup_mma(lefts[half], rights[half].permute((1, 0)), products, use_acc=half == 1, is_async=True)
    products, _, _ = warpgroup_mma_wait(0, deps=[products, lefts[0], lefts[1]])
    akk, aqk = unpair(products, TOKENS_32)
    return akk.to(gl.float16), aqk.to(gl.bfloat16)


@gluon.jit
def _about_middle(erase_read, write, desk, references, weights, gains):
    """Store the factors that meet the state, and return akk and aqk, unmasked."""
    spans, centring = weights
    lefts = ()
    for half in gl.static_range(2):
        exponents = _sum_gates(spans.index(0), desk, half)
        exponents = warpgroup_mma(centring, half_of(references, half), exponents, is_async=True)
        centred, remaining = _summed(exponents)
        k = _scaled(erase_read, gains, half, 0)
        half_of(write, half).store((k * gl.exp2(remaining)).to(gl.bfloat16))
        k, q = _operands(k, erase_read, gains, half, centred, desk.rights[half])
        restore = desk.restore.slice(HALF * half, HALF).load(gl.SliceLayout(0, TOKENS_64))[None, :]
        store_keys(erase_read, half, multiply_bf16(k, restore), multiply_bf16(q, restore))
        lefts += (pair(k, q, INTO_PAIRED_32),)
    return _multiply(lefts, desk.rights)


@gluon.jit
def _by_blocks(erase_read, write, desk, weights, gains):
    """The same for any gate.

    With each block of tokens referenced to its middle, pairs in opposite halves have exponents of at most 0 and are
    right. The other pairs are done again with halved blocks, until the exponents fit.
    """
    spans, _ = weights
    akk, aqk = gl.zeros([C, C], gl.float16, TOKENS_32), gl.zeros([C, C], gl.bfloat16, TOKENS_32)
    level = gl.to_tensor(0)
    while tl.condition(level < LEVELS, disable_licm=True):
        lefts, reach = (), gl.zeros([C], gl.float32, gl.SliceLayout(1, TOKENS_64))
        for half in gl.static_range(2):
            exponents = gl.where(level % 2 == 0, *_summed(_sum_gates(spans.index(1 + level // 2), desk, half)))
            reach = gl.maximum(reach, gl.max(gl.abs(exponents), 1))
            barrier()
            left = _operands(_scaled(erase_read, gains, half, 0), erase_read, gains, half, exponents, desk.rights[half])
            lefts += (pair(*left, INTO_PAIRED_32),)
        block_akk, block_aqk = _multiply(lefts, desk.rights)
        i, j = indices(C, C, TOKENS_32)
        same_block = (i ^ j) < (C >> level)
        akk, aqk = gl.where(same_block, block_akk, akk), gl.where(same_block, block_aqk, aqk)
        level = gl.where(gl.max(reach, 0) <= EXPONENT_LIMIT, LEVELS, level + 1)
    for half in gl.static_range(2):
        running, remaining = _summed(_sum_gates(spans.index(0), desk, half))
        keys = _scaled(erase_read, gains, half, 0)
        half_of(write, half).store((keys * gl.exp2(remaining)).to(gl.bfloat16))
        from_start, queries = gl.exp2(running), _scaled(erase_read, gains, half, 1)
        store_keys(erase_read, half, (keys * from_start).to(gl.bfloat16), (queries * from_start).to(gl.bfloat16))
    return akk, aqk


@gluon.jit
def factors_by_channel(ring, stage, desk, weights, count, rule, GATE: gl.constexpr):
    """Store the factors that meet the state. Returns akk in fp16 and aqk in bf16, unmasked."""
    erase_read, write, decay = ring.erase_read.index(stage), ring.write.index(stage), ring.decay.index(stage)
    raw_gates = ring.raw_gates.index(stage)
    if GATE != "log" and count < C:
        # The rows past the end hold zeros, which a raw gate would turn into decay.
        tokens, _ = indices(C, 1, CHANNELS)
        raw_gates.store(gl.where(tokens < count, raw_gates.load(CHANNELS), float("-inf")).to(raw_gates.dtype))
    gains = key_gains(erase_read, rule)
    references, fits = _activate_gates(desk, raw_gates, decay, rule, GATE)
    publish()
    if fits:
        akk, aqk = _about_middle(erase_read, write, desk, references, weights, gains)
    else:
        akk, aqk = _by_blocks(erase_read, write, desk, weights, gains)
    return akk, aqk
