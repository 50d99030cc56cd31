"""A whole decode step of a layer, in fp32:

    q, k, v = silu(conv(q, k, v));   S = S e^g;   S += beta (v - S k) k^T;   o = S q
    out = o / sqrt(mean(o^2) + eps) * weight * activation(gate), or o without a gate

qkv: [sequences, q|k|v]    g: [sequences, heads, K or 1]    gate, out: [sequences, heads, V]    S: [V, K]

A program owns one key head of one sequence with all of its value heads, since they share the conv state of q and k.
"""

import triton
import triton.language as tl

from ..common.activations import gate_parameters, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, within
from ..common.sequences import find_slot, is_computed
from ..common.states import load_state, state_offset, store_state
from ..layers.norm import gated
from ..layers.window import as_stored, convolve, load_history, load_taps, store_history, token_cells
from .step import folded_step, folded_tile, prefetch_state


@triton.jit
def _load_new(qkv, weight, bias, n, section, channels, mask, WIDTH: tl.constexpr):
    """What the convolution needs of q, k or v, apart from its history. `section` is where that starts in a row."""
    x = tl.load(token_cells(qkv, n, n, section + channels), mask, 0.0)
    return x, load_taps(weight, channels, mask, WIDTH), load_float(bias, (section + channels) * bias.row, mask)


@triton.jit
def _convolve(history, new, conv_state):
    """The activated value, and the next history."""
    window = history + (as_stored(new[0], conv_state),)
    return convolve(window, new[1], new[2], 1), window[1:]


@triton.jit
def _tile(pool, part, K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr):
    values, keys = folded_tile(pool, part * BLOCK_V, BLOCK_V, BLOCK_K)
    return values, keys, within(values, V, triton.next_power_of_2(V)) & within(keys, K, BLOCK_K)


@triton.jit
def _load_part(
    pool, offset, part, resumes, K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr
):
    values, keys, is_cell = _tile(pool, part, K, V, BLOCK_K, BLOCK_V)
    return load_state(pool, offset, values, keys, is_cell & resumes)


@triton.jit
def fused_decode(
    qkv, g, beta, out, rule, pool, conv, norm, batch, key_heads, group,
    K: tl.constexpr, V: tl.constexpr, WIDTH: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr,
    BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, PREFETCH: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    ALL_V: tl.constexpr = triton.next_power_of_2(V)
    PARTS: tl.constexpr = ALL_V // BLOCK_V
    n, key_head = tl.program_id(0) // key_heads, tl.program_id(0) % key_heads
    keys, values, parts = tl.arange(0, BLOCK_K), tl.arange(0, ALL_V), tl.arange(0, PARTS)[:, None]
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, ALL_V)
    if PER_HEAD:
        gate_channels, is_gate = tl.arange(0, 1), tl.full([1], True, tl.int1)
    else:
        gate_channels, is_gate = keys, is_key
    k_section, v_section, key_channels = key_heads * K, 2 * key_heads * K, key_head * K + keys
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_state(pool, batch, n, key_head * group, 0, 1, K * V)
    await_inputs(DEPENDENT_LAUNCH)

    slot, live, resumes = find_slot(batch, n, 0, tl.minimum(pool.slots, conv.state.slots))
    for member in tl.range(group, disable_licm=True):
        # Every load is issued before any is used: first those that need no slot, last the large one.
        head = key_head * group + member
        value_channels = head * V + values
        q_new = _load_new(qkv, conv.q_weight, conv.bias, n, 0, key_channels, is_key, WIDTH)
        k_new = _load_new(qkv, conv.k_weight, conv.bias, n, k_section, key_channels, is_key, WIDTH)
        v_new = _load_new(qkv, conv.v_weight, conv.bias, n, v_section, value_channels, is_value, WIDTH)
        rate, bias = gate_parameters(rule, head, gate_channels, is_gate)
        raw_g = load_float(g, row_offset(g, n, n, head) + gate_channels * g.channel, is_gate)
        raw_beta = load_float(beta, row_offset(beta, n, n, head), True)
        raw_gate = load_float(norm.gate, row_offset(norm.gate, n, n, head) + values * norm.gate.channel, is_value)
        gain = load_float(norm.weight, values * norm.weight.row, is_value)
        q_history = load_history(conv.state, slot, key_channels, 0, is_key & resumes, WIDTH - 1)
        k_history = load_history(conv.state, slot, k_section + key_channels, 0, is_key & resumes, WIDTH - 1)
        v_history = load_history(conv.state, slot, v_section + value_channels, 0, is_value & resumes, WIDTH - 1)
        offset = state_offset(pool, slot, head)
        state = _load_part(pool, offset, 0, resumes, K, V, BLOCK_K, BLOCK_V)
        tl.debug_barrier()  # every thread has read the old conv state

        q, q_history = _convolve(q_history, q_new, conv.state)
        k, k_history = _convolve(k_history, k_new, conv.state)
        v, v_history = _convolve(v_history, v_new, conv.state)
        last_reader = live & (member == group - 1)
        store_history(conv.state, slot, key_channels, q_history, is_key & last_reader)
        store_history(conv.state, slot, k_section + key_channels, k_history, is_key & last_reader)
        store_history(conv.state, slot, v_section + value_channels, v_history, is_value & live)
        decay, strength = log_decay(raw_g, rate, bias, rule, GATE), write_strength(raw_beta, rule)
        gain = tl.where(norm.weight.kind != 0, gain, 1.0)
        gain = gated(gain, raw_gate, norm.silu)

        v, o = tl.reshape(v, [PARTS, BLOCK_V]), tl.zeros([PARTS, BLOCK_V], tl.float32)
        for part in tl.static_range(PARTS):
            tile = state
            if part + 1 < PARTS:
                state = _load_part(pool, offset, part + 1, resumes, K, V, BLOCK_K, BLOCK_V)
            tile, o_part = folded_step(tile, q, k, tl.sum(tl.where(parts == part, v, 0.0), 0), decay, strength, rule)
            tile_values, tile_keys, is_cell = _tile(pool, part, K, V, BLOCK_K, BLOCK_V)
            store_state(pool, offset, tile_values, tile_keys, tile, is_cell & live)
            o = tl.where(parts == part, o_part[None, :], o)

        o = tl.reshape(o, [ALL_V])
        o = tl.where(norm.gate.kind != 0, o * tl.rsqrt(tl.sum(o * o) * (1 / V) + norm.eps) * gain, o)
        o = tl.where(is_computed(batch, n, live), o, 0.0).to(out.ptr.dtype.element_ty)
        tl.store(out.ptr + row_offset(out, n, n, head) + values * out.channel, o, is_value)
