"""The factors of one chunk under a gate per channel (KDA). G is the running sum of the base-2 log decays.

With R = G_last / 2 as the reference, [akk; aqk] = [k 2^(G - R); q 2^(G - R)] (k 2^(R - G))^T. Where those exponents
would pass EXPONENT_LIMIT, each pair of tokens takes a reference that lies between them instead.

A token's exponent is a product of weights with the gates, so it is a direct sum and no large running sums cancel.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.activations import LOG2E
from ..hopper.control import in_every_lane
from ..hopper.layouts import FLAT, indices, join_columns
from ..hopper.packed import to_bf16, to_fp32
from ..prefill.factors import EXPONENT_LIMIT
from .layouts import BY_TOKEN, TILED, C, D, relabel, swap_order
from .products import norm_gains, paired_product, right_operand
from .scratch import READ, WRITE, store_factor
from .solve import store_decayed_keys

LEVELS = gl.constexpr(5)  # blocks of 2, 4, ..., 32 tokens


@gluon.jit
def _stacked(gates):
    """The first 64 channels above the second 64, in tile order."""
    return gl.reshape(gl.permute(gl.reshape(swap_order(gates), [C, 2, D // 2]), [1, 0, 2]), [2 * C, D // 2])


@gluon.jit
def _sum_gates(weights, stacked_gates):
    """weights gates. A wgmma has twice the rows that this needs, so each half of them takes half of the channels."""
    weights, zero = weights.to(gl.float16), gl.zeros([C, C], gl.float16, TILED)
    halves = paired_product(join_columns(weights, zero, TILED), join_columns(zero, weights, TILED), stacked_gates)
    return join_columns(*halves, TILED)


@gluon.jit
def _products(k, q, right):
    """k right^T and q right^T."""
    return paired_product(to_bf16(k), to_bf16(q), right.permute((1, 0)))


@gluon.jit
def _store_wide(rows, count, FACTOR: gl.constexpr, x):
    store_factor(rows, count, FACTOR, relabel(swap_order(to_bf16(x)), BY_TOKEN))


@gluon.jit
def _about_middle(q, k, gates, half_decays, rows, count, keys_tile):
    i, j = indices(C, C, TILED)
    centred = _sum_gates(gl.where(j <= i, 0.5, -0.5), gates)
    half_decay = half_decays.load(gl.SliceLayout(0, BY_TOKEN))[None, :]
    half_decay = relabel(swap_order(gl.broadcast(half_decay, gl.zeros([C, D], gl.float32, BY_TOKEN))[0]), TILED)
    rising, falling_k = gl.exp2(centred), k * gl.exp2(centred * -1.0)
    rising_k, rising_q = k * rising, q * rising
    right = right_operand(to_bf16(falling_k))
    store_decayed_keys(keys_tile, rising_k * half_decay)
    _store_wide(rows, count, READ, rising_q * half_decay)
    _store_wide(rows, count, WRITE, falling_k * half_decay)
    return _products(rising_k, rising_q, right)


@gluon.jit
def _by_levels(q, k, gates, rows, count, keys_tile):
    """A pair in opposite halves of a block takes the edge between them as reference, so no exponent is above 0."""
    i, j = indices(C, C, TILED)
    akk, aqk = gl.zeros([C, C], gl.float32, TILED), gl.where(i == j, gl.sum(q * k, 1)[:, None], 0.0)
    # The grid has one axis. A count that the compiler cannot see keeps this rare loop rolled.
    for level in tl.range(LEVELS * gl.num_programs(1), disable_licm=True):
        decay = gl.exp2(_sum_gates((j <= i) != (j < (i >> level | 1) << level), gates))
        level_akk, level_aqk = _products(k * decay, q * decay, right_operand(to_bf16(k * decay)))
        is_pair = (i ^ j) >> level == 1
        akk, aqk = gl.where(is_pair, level_akk, akk), gl.where(is_pair, level_aqk, aqk)
    from_start = gl.exp2(_sum_gates(j <= i, gates))
    store_decayed_keys(keys_tile, k * from_start)
    _store_wide(rows, count, READ, q * from_start)
    _store_wide(rows, count, WRITE, k * gl.exp2(_sum_gates(j > i, gates)))
    return akk, aqk


@gluon.jit
def factors_by_channel(q, k, log_decays, rule, rows, count, scales, keys_tile, GATE: gl.constexpr):
    """Store `read`, `write`, the scales and the decayed keys. Returns akk and aqk, with anything above the diagonal."""
    rounded = log_decays.to(gl.float16)
    gates, total = right_operand(_stacked(rounded)), gl.sum(rounded.to(gl.float32), 0)
    half_decay = gl.exp2(0.5 * total)
    half_decays = gl.allocate_shared_memory(gl.float32, [D], FLAT, half_decay)
    gl.store(scales + gl.arange(0, D, total.type.layout), half_decay * half_decay)
    q, k = to_fp32(q) * norm_gains(q, rule)[:, None], to_fp32(k) * norm_gains(k, rule)[:, None]
    fits = rule.lower_bound * (LOG2E * C) >= -2 * EXPONENT_LIMIT
    if GATE != "bounded" or not fits:
        fits = in_every_lane(gl.min(total, 0) >= -2 * EXPONENT_LIMIT)
    if fits:
        akk, aqk = _about_middle(q, k, gates, half_decays, rows, count, keys_tile)
    else:
        akk, aqk = _by_levels(q, k, gates, rows, count, keys_tile)
    return akk, aqk
