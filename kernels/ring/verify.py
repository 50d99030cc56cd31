"""Draft tokens of the delta rule, from one pass over a state S that is its slot and the pending records of a ring.

A token's output o and its update u are both linear in S and in the v of the tokens up to it: each is S x + d. To find
x and d, walk back from that token to the first, beginning with x = q for o and x = 0 for u:

    w = beta (k . x), or beta at u's own token;   d += w v;   x = (x - w k) e^g

q, k: [tokens, key heads, K]    v, out: [tokens, heads, V]    g: [tokens, heads, K or 1]    S: [V, K]

A program owns BLOCK_V rows of one sequence's and head's state. It walks for TOKENS tokens at once, a line for each.
Then it reads its rows FOLD_K columns at a time, folds the records in, and multiplies on tensor cores. A longer
draft takes more passes. The tokens are logged after the pending records, and a flush stores S without the tokens.
With `seed`, a 16-bit state is rounded stochastically.
"""

import triton
import triton.language as tl

from ..common.activations import exp, gate_parameters, inverse_norm, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, load_float, present, row_offset, store_float, within
from ..common.sequences import is_computed, token_range, zero_spare_tokens
from ..common.states import load_state, state_offset
from ..decode.rounding import store_rounded
from .cursors import find_pending, position
from .drafts import log_tokens, parent_of
from .fold import fold
from .prefetch import prefetch_early, prefetch_records
from .products import dot_parts, split
from .records import head_records, log_parts


@triton.jit
def _load_lines(rows, n, start, head, steps, channels, is_channel):
    """[lines, channels] as fp32, of the token at each line's step. Zero where that is negative."""
    cells = row_offset(rows, n, start + steps, head) + channels * rows.channel
    return load_float(rows, cells, (steps >= 0) & is_channel)


@triton.jit
def ring_verify(
    q, k, v, g, beta, out, rule, pool, batch, ring, cursor, heads, group, sink, form, parents, parent_steps, seed,
    K: tl.constexpr, V: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, BLOCK_K: tl.constexpr,
    BLOCK_V: tl.constexpr, FOLD_K: tl.constexpr, TOKENS: tl.constexpr, PREFETCH: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    # Triton 3.6 forgets the constants in a nested structure, unless that is assigned.
    ring, sink, form = ring, sink, form
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    key_head, rows = head // group, part * BLOCK_V + tl.arange(0, BLOCK_V)
    keys, values = tl.arange(0, BLOCK_K)[None, :], rows[None, :]
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, BLOCK_V)
    if PER_HEAD:
        gate_channels, is_gate = 0, True
    else:
        gate_channels, is_gate = keys, is_key
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_early(pool, batch, n, head, part * BLOCK_V, K, V, BLOCK_V)
    await_inputs(DEPENDENT_LAUNCH)
    if n == batch.sequences:
        zero_spare_tokens(out, batch, row_offset(out, n, 0, head) + values * out.channel, is_value, 1)
        return

    rate, bias = gate_parameters(rule, head, gate_channels, is_gate)
    start, end = token_range(batch, n)
    slot, live, resumes, pending, flush = find_pending(batch, cursor, ring, n, pool.slots)
    offset, bases = state_offset(pool, slot, head), head_records(ring, pending, head, key_head)
    if DEPENDENT_LAUNCH:
        prefetch_records(ring, bases, pending, part * BLOCK_V, K, BLOCK_V, PER_HEAD)
    length, computed = end - start, is_computed(batch, n, live)
    logged = tl.where(live, tl.minimum(length, ring.length - pending.count), 0)
    logs_v = present(form.betas.ptr)

    for first in tl.range(0, tl.maximum(length, 1), TOKENS, num_stages=1, disable_licm=True):
        own = first + tl.arange(0, TOKENS)[:, None]
        steps, places = tl.where(own < length, own, -1), position(ring, pending, pending.count + own)
        x_o = _load_lines(q, n, start, key_head, steps, keys, is_key)
        x_o *= inverse_norm(tl.sum(x_o * x_o, 1), rule)[:, None] * rule.scale
        x_u = tl.zeros([TOKENS, BLOCK_K], tl.float32)
        d_o, d_u = tl.zeros([TOKENS, BLOCK_V], tl.float32), tl.zeros([TOKENS, BLOCK_V], tl.float32)
        for depth in tl.range(tl.minimum(first + TOKENS, length), num_stages=1):
            raw_k = _load_lines(k, n, start, key_head, steps, keys, is_key)
            v_t = _load_lines(v, n, start, head, steps, values, is_value)
            raw_g = _load_lines(g, n, start, head, steps, gate_channels, is_gate)
            beta_t = _load_lines(beta, n, start, head, steps, 0, True)
            k_t = raw_k * inverse_norm(tl.sum(raw_k * raw_k, 1), rule)[:, None]
            g_t, beta_t = log_decay(raw_g, rate, bias, rule, GATE), write_strength(beta_t, rule)
            if (depth == 0) & (part == 0):
                channels, masks = (keys, gate_channels), (is_key, is_gate)
                log_tokens(
                    sink, form, pending, head, group, places, channels, masks, own < logged,
                    (raw_k, k_t), (raw_g, g_t), beta_t,
                )  # fmt: skip
            decay = tl.where(steps >= 0, exp(g_t), 1.0)
            w_o = beta_t * tl.sum(x_o * k_t, 1)[:, None]
            w_u = tl.where(logs_v, 0.0, beta_t * tl.where(depth == 0, 1.0, tl.sum(x_u * k_t, 1)[:, None]))
            x_o, x_u = (x_o - w_o * k_t) * decay, (x_u - w_u * k_t) * decay
            d_o += w_o * v_t
            d_u += tl.where(logs_v & (depth == 0), 1.0, w_u) * v_t
            steps = parent_of(parents, parent_steps, n, steps)

        x = tl.reshape(tl.permute(tl.join(x_o, x_u), [0, 2, 1]), [2 * TOKENS, BLOCK_K])
        # A sequence that starts afresh clears its slot.
        stores = (flush & (pending.count > 0) | live & ~resumes) & (first + TOKENS >= length)
        read = tl.zeros([BLOCK_V, 2 * TOKENS], tl.float32)
        for left in tl.range(0, K, FOLD_K, num_stages=1, disable_licm=True):
            columns = left + tl.arange(0, FOLD_K)
            is_row, is_column = within(rows, V, BLOCK_V), within(columns, K, FOLD_K)
            is_cell = is_row[:, None] & is_column[None, :]
            state = load_state(pool, offset, rows[:, None], columns[None, :], is_cell & resumes)
            state = fold(state, ring, bases, pending, rows, columns, is_row, is_column, PER_HEAD)
            if stores:
                store_rounded(pool, offset, rows[:, None], columns[None, :], state, is_cell, seed, head)
            strip = x if FOLD_K == BLOCK_K else tl.gather(x, tl.broadcast_to(columns[None, :], [2 * TOKENS, FOLD_K]), 1)
            read = dot_parts(split(state, tl.bfloat16), split(tl.trans(strip), tl.bfloat16), read)

        read_o, read_u = tl.split(tl.permute(tl.reshape(read, [BLOCK_V, TOKENS, 2]), [1, 0, 2]))
        cells = row_offset(out, n, start + own, head) + values * out.channel
        store_float(out, cells, tl.where(computed, d_o + read_o, 0.0), (own < length) & is_value)
        update = d_u + read_u
        log_parts(sink.updates, form.update_residuals, pending, head, places, values, update, (own < logged) & is_value)
