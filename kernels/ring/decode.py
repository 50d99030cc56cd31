"""One token of the delta rule, on a state that is its slot S and the pending records (u[j], k[j], g[j]) of a ring.

With G[j] the sum of the gates after record j, and G that of all, the token's own included in both:

    read(x) = S (x e^G) + sum over j of u[j] (k[j] . x e^G[j])
    u = beta (v - read(k));   o = read(q) + u (k . q)

q, k: [sequences, key heads, K]    v, out: [sequences, heads, V]    g: [sequences, heads, K or 1]    S: [V, K]

A program owns BLOCK_V rows of one sequence's and head's state. It reads them STRIP at a time, spends two multiply-adds
on each cell, and logs the token. In a flush it reads them again, from the cache and FOLD_K columns at a time, and
stores them with the records and the token folded in. With `seed`, a 16-bit state is rounded stochastically.
"""

import triton
import triton.language as tl

from ..common.activations import exp, gate_parameters, inverse_norm, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, store_float, within
from ..common.sequences import is_computed
from ..common.states import load_state, state_offset
from ..decode.rounding import store_rounded
from .cursors import find_pending, position
from .fold import fold
from .prefetch import prefetch_early, prefetch_records
from .reads import read_records, read_slot
from .records import head_records, log


@triton.jit
def ring_decode(
    q, k, v, g, beta, out, rule, pool, batch, ring, cursor, heads, group, most_pending, seed,
    K: tl.constexpr, V: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, BLOCK_K: tl.constexpr,
    BLOCK_V: tl.constexpr, STRIP: tl.constexpr, FOLD_K: tl.constexpr, STAGES: tl.constexpr,
    PREFETCH: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    # Triton 3.6 forgets the constants in a nested structure, unless that is assigned.
    ring = ring
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    key_head, top = head // group, part * BLOCK_V
    keys, values = tl.arange(0, BLOCK_K), top + tl.arange(0, BLOCK_V)
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, BLOCK_V)
    if PER_HEAD:
        gate_channels, is_gate = 0, True
    else:
        gate_channels, is_gate = keys, is_key
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_early(pool, batch, n, head, top, K, V, PREFETCH)
    await_inputs(DEPENDENT_LAUNCH)

    rate, bias = gate_parameters(rule, head, gate_channels, is_gate)
    q_t = load_float(q, row_offset(q, n, n, key_head) + keys * q.channel, is_key)
    k_t = load_float(k, row_offset(k, n, n, key_head) + keys * k.channel, is_key)
    v_t = load_float(v, row_offset(v, n, n, head) + values * v.channel, is_value)
    g_t = load_float(g, row_offset(g, n, n, head) + gate_channels * g.channel, is_gate)
    beta_t = load_float(beta, row_offset(beta, n, n, head), True)
    slot, live, resumes, pending, flush = find_pending(batch, cursor, ring, n, pool.slots)
    flush |= live & (pending.count >= most_pending)
    offset, bases = state_offset(pool, slot, head), head_records(ring, pending, head, key_head)
    if DEPENDENT_LAUNCH:
        prefetch_records(ring, bases, pending, top, K, BLOCK_V, PER_HEAD)

    g_t = log_decay(g_t, rate, bias, rule, GATE)
    q_t *= inverse_norm(tl.sum(q_t * q_t), rule) * rule.scale
    k_t *= inverse_norm(tl.sum(k_t * k_t), rule)
    channels, masks = (keys, values, gate_channels), (is_key, is_value, is_gate)
    q_read, k_read, total = read_records(ring, bases, pending, q_t, k_t, g_t, channels, masks)

    height = tl.where(resumes, tl.minimum(BLOCK_V, V - top), 0)
    q_slot, k_slot = read_slot(
        q_t * exp(total), k_t * exp(total), pool, offset, top, height, K, V, BLOCK_K, BLOCK_V, STRIP, STAGES, PREFETCH
    )
    u = write_strength(beta_t, rule) * (v_t - k_read - k_slot)
    o = tl.where(is_computed(batch, n, live), q_read + q_slot + u * tl.sum(q_t * k_t), 0.0)
    store_float(out, row_offset(out, n, n, head) + values * out.channel, o, is_value)

    logs, place = live & ~flush, position(ring, pending, pending.count)
    log(ring.updates, pending, head, place, values, u, is_value & logs)
    log(ring.keys, pending, key_head, place, keys, k_t, is_key & (logs & (part == 0) & (head == key_head * group)))
    log(ring.gates, pending, head, place, gate_channels, g_t, is_gate & (logs & (part == 0)))
    if flush | (live & ~resumes):  # the latter only clears the slot
        tl.debug_barrier()  # other threads have read these cells
        for first in tl.range(0, K, FOLD_K, num_stages=1, disable_licm=True):
            columns = first + tl.arange(0, FOLD_K)
            is_column = within(columns, K, FOLD_K)
            is_cell = is_value[:, None] & is_column[None, :]
            state = load_state(pool, offset, values[:, None], columns[None, :], is_cell & resumes)
            state = fold(state, ring, bases, pending, values, columns, is_value, is_column, PER_HEAD)
            state *= exp(g_t if PER_HEAD else tl.gather(g_t, columns, 0))
            state += tl.where(flush, u, 0.0)[:, None] * tl.gather(k_t, columns, 0)
            store_rounded(pool, offset, values[:, None], columns[None, :], state, is_cell, seed, head)
