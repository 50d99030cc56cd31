"""A whole decode step of a layer, in fp32:

    q, k, v = silu(conv(q, k, v));   S = S e^g;   S += beta (v - S k) k^T;   o = S q
    out = o / sqrt(mean(o^2) + eps) * weight * activation(gate), or o without a gate

qkv: [sequences, q|k|v]    g: [sequences, heads, K or 1]    gate, out: [sequences, heads, V]    S: [V, K]

A program owns one key head of one sequence with all of its value heads, since they share the conv state of q and k.
It takes those `group` heads in turn, and each one's state in PARTS tiles of BLOCK_V rows. Sequence n is token n.
"""

from typing import Any, NamedTuple

import triton
import triton.language as tl

from ..common.activations import exp, gated, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, row_offset, store_float, within
from ..common.pairs import request_state, widened
from ..common.sequences import find_slot, is_computed
from ..common.states import state_offset
from ..layers.halves import received, request
from ..layers.window import (
    as_stored,
    convolve,
    received_columns,
    request_history,
    request_taps,
    store_history,
    token_cells,
)
from .prefetch import prefetch_conv, prefetch_state
from .rounding import store_rounded
from .step import delta_step, folded_tile

# q, k, v and g are prepared as the four rows of one tile. Triton would repeat the loads of a vector that is shorter
# than the block in every thread that uses it.
Q_ROW, K_ROW, V_ROW, G_ROW = tl.constexpr(0), tl.constexpr(1), tl.constexpr(2), tl.constexpr(3)


class RowWeights(NamedTuple):
    """Weights with a pointer and strides for each row of that tile."""

    ptr: Any
    row: Any
    column: Any
    kind: Any


@triton.jit
def _by_row(rows, q, k, v):
    return tl.where(rows == Q_ROW, q, tl.where(rows == K_ROW, k, v))


@triton.jit
def _row_weights(rows, q, k, v):
    ptr = _by_row(rows, q.ptr.to(tl.int64), k.ptr.to(tl.int64), v.ptr.to(tl.int64)).to(q.ptr.dtype)
    return RowWeights(ptr, _by_row(rows, q.row, k.row, v.row), _by_row(rows, q.column, k.column, v.column), q.kind)


@triton.jit
def _channels(rows, columns, key_head, head, key_heads, K: tl.constexpr, V: tl.constexpr):
    """The tile's channels: counted inside q, k or v, as the weights are, and through all three, as all else is."""
    filters = tl.where(rows == V_ROW, head * V, key_head * K) + columns
    return filters, rows * (key_heads * K) + filters


@triton.jit
def _split_rows(tile):
    """[4, columns] as four vectors."""
    even, odd = tl.split(tl.reshape(tl.trans(tile), [tile.shape[1], 2, 2]))
    q, v = tl.split(even)
    k, g = tl.split(odd)
    return q, k, v, g


@triton.jit
def _part(vector, part, SIZE: tl.constexpr):
    """vector[part * SIZE : (part + 1) * SIZE]."""
    if vector.shape[0] == SIZE:
        return vector
    else:
        parts = tl.reshape(vector, [vector.shape[0] // SIZE, SIZE])
        return tl.sum(tl.where(tl.arange(0, parts.shape[0])[:, None] == part, parts, 0.0), 0)


@triton.jit
def _state_tile(
    pool, part, wanted, K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr,
    RUN_BYTES: tl.constexpr,
):  # fmt: skip
    values, keys = folded_tile(pool, part * BLOCK_V, BLOCK_V, BLOCK_K, RUN_BYTES)
    return values, keys, within(values, V, max(triton.next_power_of_2(V), BLOCK_V)) & within(keys, K, BLOCK_K) & wanted


@triton.jit
def _normalized(o, norm, gate_bits, gain_bits, V: tl.constexpr):
    """The gated norm, or o itself without a gate."""
    gain = tl.where(norm.weight.kind != 0, received(gain_bits, norm.weight.kind), 1.0)
    gain = gated(gain, received(gate_bits, norm.gate.kind), norm.silu)
    return tl.where(norm.gate.kind != 0, o * tl.rsqrt(tl.sum(o * o) * (1 / V) + norm.eps) * gain, o)


@triton.jit
def fused_decode(
    qkv, g, beta, out, rule, pool, conv, norm, batch, seed, key_heads, group,
    K: tl.constexpr, V: tl.constexpr, WIDTH: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr,
    BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, ALL_V: tl.constexpr, PREFETCH: tl.constexpr,
    RUN_BYTES: tl.constexpr, IN_PAIRS: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    PARTS: tl.constexpr = ALL_V // BLOCK_V
    COLUMNS: tl.constexpr = max(BLOCK_K, ALL_V)
    n, key_head = tl.program_id(0) // key_heads, tl.program_id(0) % key_heads
    rows, columns, values = tl.arange(0, 4)[:, None], tl.arange(0, COLUMNS)[None, :], tl.arange(0, ALL_V)
    is_value, is_key = within(values, V, ALL_V), within(columns, K, COLUMNS)
    is_channel = (rows != G_ROW) & tl.where(rows == V_ROW, within(columns, V, COLUMNS), is_key)
    if PER_HEAD:
        gate_channels, is_gate = tl.arange(0, 1), tl.full([1], True, tl.int1)
    else:
        gate_channels, is_gate = columns + 0 * rows, (rows == G_ROW) & is_key
    weights = _row_weights(rows, conv.q_weight, conv.k_weight, conv.v_weight)
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_state(pool, batch, n, key_head * group, 0, 1, K * V)
        first = _channels(rows, columns, key_head, key_head * group, key_heads, K, V)  # of the first value head
        prefetch_conv(weights, conv.state, batch, n, first[0] * is_channel, first[1] * is_channel, WIDTH)

    for member in tl.range(group, disable_licm=True):
        head = key_head * group + member
        filters, channels = _channels(rows, columns, key_head, head, key_heads, K, V)
        await_inputs(DEPENDENT_LAUNCH)  # inside the loop, so that what is hoisted out of it runs during the wait

        # Two round trips: the slot with all that needs none, then both states.
        slot, live, resumes = find_slot(batch, n, 0, tl.minimum(pool.slots, conv.state.slots))
        # The assembler would sink a load with a constant mask into the branch below, behind the state.
        x = tl.load(token_cells(qkv, n, n, channels), is_channel & (n < batch.sequences), 0.0)
        tap_bits = request_taps(weights, filters, is_channel, WIDTH)
        shift_bits = request(conv.bias, channels * conv.bias.row, is_channel)
        g_bits = request(g, row_offset(g, n, n, head) + gate_channels * g.channel, is_gate)
        a_log_bits = request(rule.a_log, head * rule.a_log.row, True)
        bias_bits = request(rule.bias, head * rule.bias.row + gate_channels * rule.bias.column, is_gate)
        history_bits = request_history(conv.state, slot, channels, 0, is_channel & resumes, WIDTH - 1)
        offset = state_offset(pool, slot, head)
        state = request_state(pool, offset, *_state_tile(pool, 0, resumes, K, V, BLOCK_K, BLOCK_V, RUN_BYTES))
        beta_bits = request(beta, row_offset(beta, n, n, head), True)
        gate_bits = request(norm.gate, row_offset(norm.gate, n, n, head) + values * norm.gate.channel, is_value)
        gain_bits = request(norm.weight, values * norm.weight.row, is_value)

        # This branch also keeps the assembler from moving a use of those loads in between them.
        result = tl.zeros([ALL_V], tl.float32)
        if is_computed(batch, n, live):
            window = received_columns(history_bits, conv.state.kind) + (as_stored(x, conv.state),)
            last_reader = (rows == V_ROW) | (member == group - 1)  # every member reads q's and k's history
            tl.debug_barrier()  # every thread has read the old conv state
            store_history(conv.state, slot, channels, 0, window[1:], is_channel & live & last_reader)
            taps, shift = received_columns(tap_bits, weights.kind), received(shift_bits, conv.bias.kind)
            mixed = convolve(window, taps, shift, silu=1)
            rate, bias = exp(received(a_log_bits, rule.a_log.kind)), received(bias_bits, rule.bias.kind)
            decay = log_decay(received(g_bits, g.kind), rate, bias, rule, GATE)
            if PER_HEAD:
                q, k, v, _ = _split_rows(mixed)
            else:
                q, k, v, decay = _split_rows(tl.where(is_gate, decay, mixed))
                decay = _part(decay, 0, BLOCK_K)
            q, k = _part(q, 0, BLOCK_K), _part(k, 0, BLOCK_K)
            strength = write_strength(received(beta_bits, beta.kind), rule)

            o = tl.zeros([PARTS, BLOCK_V], tl.float32)
            ahead = state  # each tile is read while the last is computed
            for part in tl.static_range(PARTS):
                tile = widened(ahead, IN_PAIRS)
                if part + 1 < PARTS:
                    ahead = request_state(
                        pool, offset, *_state_tile(pool, part + 1, resumes, K, V, BLOCK_K, BLOCK_V, RUN_BYTES)
                    )
                tile, o_part = delta_step(tile, q, k, _part(v, part, BLOCK_V), decay, strength, rule)
                tile_values, tile_keys, is_kept = _state_tile(pool, part, live, K, V, BLOCK_K, BLOCK_V, RUN_BYTES)
                store_rounded(pool, offset, tile_values, tile_keys, tile, is_kept, seed, head)
                o = tl.where(tl.arange(0, PARTS)[:, None] == part, o_part[None, :], o)
            result = _normalized(tl.reshape(o, [ALL_V]), norm, gate_bits, gain_bits, V)
        store_float(out, row_offset(out, n, n, head) + values * out.channel, result, is_value)
