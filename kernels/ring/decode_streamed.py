"""The formula and shapes of `decode`, for GPUs that copy to shared memory while they compute.

A program owns BLOCK_V rows of one sequence's and head's state. It reads them STRIP at a time, and logs the token. A
flush takes a single pass: it folds the records into each strip, reads that, and stores it with the token in it.
"""

import triton
import triton.language as tl

from ..common.activations import exp, gate_parameters, inverse_norm, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, store_float, within
from ..common.sequences import is_computed
from ..common.states import state_offset
from ..decode.rounding import rounded
from .copies import is_due
from .cursors import find_pending, position
from .fold_rows import BLOCK, fold, prepare_block
from .prefetch import prefetch_early, prefetch_records
from .products import split
from .reads import read_records, read_slot
from .records import head_records, log
from .strips import add_reads, read_strip, strip_cells

# The least width of a matrix product. Every even line holds q, and every odd one k.
LINES = tl.constexpr(8)


@triton.jit
def _from_lines(reads):
    """S q and S k."""
    return tl.split(tl.sum(tl.reshape(reads, [reads.numel // LINES, LINES // 2, 2]), 1) * (2 / LINES))


@triton.jit
def _read_slot(
    q, k, pool, offset, top, height, K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr,
    STRIP: tl.constexpr, STAGES: tl.constexpr,
):  # fmt: skip
    """S q and S k. A bf16 state goes to the tensor cores as it is, and meets the high and low parts in one product."""
    if pool.ptr.dtype.element_ty == tl.bfloat16:
        high, low = split(tl.join(q, k), tl.bfloat16)
        x = tl.reshape(tl.permute(tl.join(tl.join(high, low), tl.join(high, low)), [0, 3, 2, 1]), [BLOCK_K, LINES])
        reads = tl.zeros([BLOCK_V // STRIP, STRIP, LINES], tl.float32)
        q_read, k_read = _from_lines(add_reads(reads, (x,), pool, offset, top, height, K, V, BLOCK_K, STRIP, STAGES))
        return 2 * q_read, 2 * k_read
    else:
        return read_slot(q, k, pool, offset, top, height, K, V, BLOCK_K, BLOCK_V, STRIP, STAGES, 0)


@triton.jit
def ring_decode_streamed(
    q, k, v, g, beta, out, rule, pool, batch, ring, cursor, heads, group, most_pending, seed,
    K: tl.constexpr, V: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, BLOCK_K: tl.constexpr,
    BLOCK_V: tl.constexpr, STRIP: tl.constexpr, STAGES: tl.constexpr, FOLD_STAGES: tl.constexpr,
    PREFETCH: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    # Triton 3.6 forgets the constants in a nested structure, unless that is assigned.
    ring = ring
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    FOLDED: tl.constexpr = 16
    COPIES: tl.constexpr = 1 + (pool.ptr.dtype.element_ty != tl.float32)
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    key_head, top = head // group, part * BLOCK_V
    keys, values, height = tl.arange(0, BLOCK_K), top + tl.arange(0, BLOCK_V), tl.minimum(BLOCK_V, V - top)
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, BLOCK_V)
    if PER_HEAD:
        gate_channels, is_gate = 0, True
    else:
        gate_channels, is_gate = keys, is_key
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_early(pool, batch, n, head, top, K, V, PREFETCH)
    await_inputs(DEPENDENT_LAUNCH)

    q_row, k_row = row_offset(q, n, n, key_head), row_offset(k, n, n, key_head)
    v_row, out_row = row_offset(v, n, n, head), row_offset(out, n, n, head)
    rate, bias = gate_parameters(rule, head, gate_channels, is_gate)
    q_t = load_float(q, q_row + keys * q.channel, is_key)
    k_t = load_float(k, k_row + keys * k.channel, is_key)
    v_t = load_float(v, v_row + values * v.channel, is_value)
    g_t = load_float(g, row_offset(g, n, n, head) + gate_channels * g.channel, is_gate)
    beta_t = load_float(beta, row_offset(beta, n, n, head), True)
    slot, live, resumes, pending, flush = find_pending(batch, cursor, ring, n, pool.slots)
    offset, bases = state_offset(pool, slot, head), head_records(ring, pending, head, key_head)
    if DEPENDENT_LAUNCH:
        prefetch_records(ring, bases, pending, top, K, BLOCK_V, PER_HEAD)
    g_t, beta_t = log_decay(g_t, rate, bias, rule, GATE), write_strength(beta_t, rule)
    q_gain, k_gain = inverse_norm(tl.sum(q_t * q_t), rule) * rule.scale, inverse_norm(tl.sum(k_t * k_t), rule)
    overlap = tl.sum(q_t * k_t) * q_gain * k_gain

    if flush | (live & (pending.count >= most_pending)):
        # Read again as they are, q and k are operands that need no split.
        q_cells, k_cells = q.ptr + q_row + keys[None, :] * q.channel, k.ptr + k_row + keys[None, :] * k.channel
        lines = tl.load(tl.where(tl.arange(0, LINES)[:, None] % 2 == 0, q_cells, k_cells), is_key[None, :], 0.0)
        x, later = split(tl.trans(lines), tl.bfloat16), g_t if PER_HEAD else g_t[None, :]
        written = tl.load(k_cells, is_key[None, :], 0.0).to(tl.float32) * k_gain
        for done in tl.range(0, tl.maximum(pending.count, 1), BLOCK, num_stages=1, disable_licm=True):
            block, later = prepare_block(ring, bases, pending, done, later, K, BLOCK_K, PER_HEAD)
            is_last = done + BLOCK >= pending.count
            tl.debug_barrier()  # other threads stored the last pass
            for ROUNDS in tl.static_range(COPIES):
                if is_due(pool, seed, True, ROUNDS):
                    for first in tl.range(top, top + height, FOLDED, num_stages=FOLD_STAGES, disable_licm=ROUNDS == 1):
                        rows = first + tl.arange(0, FOLDED)
                        is_row = within(rows, V, FOLDED)
                        slot_cells, is_cell = strip_cells(pool, offset, first, K, V, FOLDED, BLOCK_K)
                        v_rows = load_float(v, v_row + rows * v.channel, is_row)
                        strip = tl.load(slot_cells, is_cell & resumes, 0.0)
                        state = fold(strip, block, ring, bases, pending, rows, is_row, PER_HEAD)
                        q_rows, k_rows = _from_lines(read_strip(state, x))
                        u_rows = tl.where(is_last, beta_t * (v_rows - k_rows * k_gain), 0.0)
                        state += u_rows[:, None] * written
                        if ROUNDS:
                            state = rounded(state, pool, seed, head, 0, rows[:, None], keys[None, :])
                        tl.store(slot_cells, state.to(pool.ptr.dtype.element_ty), is_cell)
                        o_rows = q_rows * q_gain + u_rows * overlap
                        store_float(out, out_row + rows * out.channel, o_rows, is_row & is_last)
    else:
        q_t, k_t = q_t * q_gain, k_t * k_gain
        channels, masks = (keys, values, gate_channels), (is_key, is_value, is_gate)
        q_read, k_read, total = read_records(ring, bases, pending, q_t, k_t, g_t, channels, masks)
        place = position(ring, pending, pending.count)
        log(ring.keys, pending, key_head, place, keys, k_t, is_key & (live & (part == 0) & (head == key_head * group)))
        log(ring.gates, pending, head, place, gate_channels, g_t, is_gate & (live & (part == 0)))
        q_slot, k_slot = _read_slot(
            q_t * exp(total), k_t * exp(total), pool, offset, top, tl.where(resumes, height, 0),
            K, V, BLOCK_K, BLOCK_V, STRIP, STAGES,
        )  # fmt: skip
        u = beta_t * (v_t - k_read - k_slot)
        o = tl.where(is_computed(batch, n, live), q_read + q_slot + u * overlap, 0.0)
        store_float(out, out_row + values * out.channel, o, is_value)
        log(ring.updates, pending, head, place, values, u, is_value & live)
        for row in tl.range(top, tl.where(live & ~resumes, top + height, top), num_stages=1):
            tl.store(pool.ptr + offset + row * pool.value + keys * pool.key, 0.0, is_key)
