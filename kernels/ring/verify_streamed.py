"""The formula and shapes of `verify`, for GPUs that copy to shared memory while they compute.

A program is one warp, and owns BLOCK_V rows of one sequence's and head's state. It walks for TOKENS tokens at once, and
then reads its rows STRIP at a time, with any records folded in. A longer draft takes more passes.
"""

import triton
import triton.language as tl

from ..common.activations import exp, gate_parameters, inverse_norm, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, load_float, present, row_offset, store_float, within
from ..common.sequences import is_computed, token_range, zero_spare_tokens
from ..common.states import state_offset
from ..decode.rounding import rounded
from .copies import is_due
from .cursors import find_pending, position
from .drafts import log_tokens, parent_of
from .fold_rows import BLOCK, fold, prepare_block
from .prefetch import prefetch_early, prefetch_records
from .products import split
from .records import head_records, log_parts
from .strips import add_reads, add_strip, read_strip, strip_cells


@triton.jit
def _load_token(inputs, n, token, heads, channels, masks, wanted):
    """Raw, as fp32, and zero unless `wanted`."""
    k, v, g, beta = inputs
    key_head, head = heads
    keys, values, gate_channels = channels
    is_key, is_value, is_gate = masks
    return (
        load_float(k, row_offset(k, n, token, key_head) + keys * k.channel, is_key & wanted),
        load_float(v, row_offset(v, n, token, head) + values * v.channel, is_value & wanted),
        load_float(g, row_offset(g, n, token, head) + gate_channels * g.channel, is_gate & wanted),
        load_float(beta, row_offset(beta, n, token, head), wanted),
    )


@triton.jit
def _load_lines(rows, offset, tokens, kind, left, SIZE: tl.constexpr, WIDTH: tl.constexpr, LINES: tl.constexpr):
    """[runs, LINES, RUN] of the channels from `left` on. Line 2t + `kind` has token t, and any other is zero.

    A run is 64 bytes, so a line lies in 4 threads and its sum takes few shuffles.
    """
    RUN: tl.constexpr = min(512 // rows.ptr.dtype.element_ty.primitive_bitwidth, WIDTH)
    runs = tl.arange(0, WIDTH // RUN * LINES)[:, None]
    lines, channels = runs % LINES, left + runs // LINES * RUN + tl.arange(0, RUN)[None, :]
    wanted = (lines % 2 == kind) & (lines // 2 < tokens) & within(channels, SIZE, WIDTH)
    x = load_float(rows, offset + (lines // 2 * rows.token + channels * rows.channel), wanted)
    return tl.reshape(x, [WIDTH // RUN, LINES, RUN])


@triton.jit
def _for_lines(x, lines):
    """A token's channels, to meet a tensor from `_load_lines`."""
    if len(x.shape) == 0:
        return x
    else:
        return tl.reshape(x, [lines.shape[0], lines.shape[2]])[:, None, :]


@triton.jit
def _sum_lines(x):
    return tl.sum(tl.sum(x, 0), 1)[None, :, None]


@triton.jit
def _as_columns(x):
    """[channels, LINES]."""
    return tl.reshape(tl.permute(x, [0, 2, 1]), [x.shape[0] * x.shape[2], x.shape[1]])


@triton.jit
def ring_verify_streamed(
    q, k, v, g, beta, out, rule, pool, batch, ring, cursor, heads, group, sink, form, parents, parent_steps, seed,
    K: tl.constexpr, V: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, BLOCK_K: tl.constexpr,
    BLOCK_V: tl.constexpr, STRIP: tl.constexpr, STAGES: tl.constexpr, FOLD_STAGES: tl.constexpr, TOKENS: tl.constexpr,
    PREFETCH: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    # Triton 3.6 forgets the constants in a nested structure, unless that is assigned.
    ring, sink, form = ring, sink, form
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    COPIES: tl.constexpr = 1 + (pool.ptr.dtype.element_ty != tl.float32)
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    key_head, top = head // group, part * BLOCK_V
    keys, values = tl.arange(0, BLOCK_K), top + tl.arange(0, BLOCK_V)
    is_key, is_value, height = within(keys, K, BLOCK_K), within(values, V, BLOCK_V), tl.minimum(BLOCK_V, V - top)
    if PER_HEAD:
        gate_channels, is_gate = 0, True
    else:
        gate_channels, is_gate = keys, is_key
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_early(pool, batch, n, head, top, K, V, PREFETCH)
    await_inputs(DEPENDENT_LAUNCH)
    if n == batch.sequences:
        zero_spare_tokens(out, batch, row_offset(out, n, 0, head) + values[None, :] * out.channel, is_value[None, :], 1)
        return

    rate, bias = gate_parameters(rule, head, gate_channels, is_gate)
    start, end = token_range(batch, n)
    slot, live, resumes, pending, flush = find_pending(batch, cursor, ring, n, pool.slots)
    offset, bases = state_offset(pool, slot, head), head_records(ring, pending, head, key_head)
    if DEPENDENT_LAUNCH:
        prefetch_records(ring, bases, pending, top, K, BLOCK_V, PER_HEAD)
    length, logs_v = end - start, present(form.betas.ptr)
    logged = tl.where(live, tl.minimum(length, ring.length - pending.count), 0)
    inputs, heads_read = (k, v, g, beta), (key_head, head)
    channels, masks = (keys, values, gate_channels), (is_key, is_value, is_gate)
    lines = tl.arange(0, 2 * TOKENS)[None, :, None]
    is_output = lines % 2 == 0

    for first in tl.range(0, tl.maximum(length, 1), TOKENS, num_stages=1, disable_licm=True):
        own, last = first + lines // 2, tl.minimum(first + TOKENS, length) - 1
        x = _load_lines(q, row_offset(q, n, start + first, key_head), length - first, 0, 0, K, BLOCK_K, 2 * TOKENS)
        # A log of v needs no u, so those lines hold v and do not walk.
        raw = tl.where(logs_v, length - first, 0)
        d = _load_lines(v, row_offset(v, n, start + first, head), raw, 1, top, V, BLOCK_V, 2 * TOKENS)
        meets = tl.where(is_output | ~logs_v, own, -1)  # the token that each line meets next
        ahead = _load_token(inputs, n, start + last, heads_read, channels, masks, last >= 0)
        x *= inverse_norm(_sum_lines(x * x), rule) * rule.scale
        for t in tl.range(last, -1, -1, num_stages=1):
            raw_k, v_t, raw_g, beta_t = ahead
            ahead = _load_token(inputs, n, start + t - 1, heads_read, channels, masks, t > 0)
            k_t = raw_k * inverse_norm(tl.sum(raw_k * raw_k), rule)
            g_t, beta_t = log_decay(raw_g, rate, bias, rule, GATE), write_strength(beta_t, rule)
            walks, key_t = meets == t, _for_lines(k_t, x)
            w = beta_t * tl.where((own == t) & ~is_output, 1.0, _sum_lines(x * key_t))
            x = tl.where(walks, (x - w * key_t) * _for_lines(exp(g_t), x), x)
            d = tl.where(walks, d + w * _for_lines(v_t, d), d)
            meets = tl.where(walks, parent_of(parents, parent_steps, n, t), meets)
            if (part == 0) & (t >= first) & (t < logged):
                log_tokens(
                    sink, form, pending, head, group, position(ring, pending, pending.count + t),
                    (keys, gate_channels), (is_key, is_gate), True, (raw_k, k_t), (raw_g, g_t), beta_t,
                )  # fmt: skip

        probes = split(_as_columns(x), tl.bfloat16)
        reads = tl.reshape(_as_columns(d), [BLOCK_V // STRIP, STRIP, 2 * TOKENS])
        # A sequence that starts afresh clears its slot.
        stores = (flush & (pending.count > 0) | live & ~resumes) & (first + TOKENS >= length)
        if stores | (pending.count > 0):
            later = 0.0 if PER_HEAD else tl.zeros([1, BLOCK_K], tl.float32)
            for done in tl.range(0, tl.maximum(pending.count, 1), BLOCK, num_stages=1, disable_licm=True):
                block, later = prepare_block(ring, bases, pending, done, later, K, BLOCK_K, PER_HEAD)
                # The blocks add up in the slot if that is stored, and otherwise in the reads.
                loads, is_read = resumes & (stores | (done == 0)), ~stores | (done + BLOCK >= pending.count)
                tl.debug_barrier()  # other threads stored the last pass
                for ROUNDS in tl.static_range(COPIES):
                    if is_due(pool, seed, stores, ROUNDS):
                        for row in tl.range(0, height, STRIP, num_stages=FOLD_STAGES, disable_licm=ROUNDS == 1):
                            rows = top + row + tl.arange(0, STRIP)
                            cells, is_cell = strip_cells(pool, offset, top + row, K, V, STRIP, BLOCK_K)
                            strip = tl.load(cells, is_cell & loads, 0.0)
                            state = fold(strip, block, ring, bases, pending, rows, within(rows, V, STRIP), PER_HEAD)
                            if not ROUNDS and stores:
                                tl.store(cells, state.to(pool.ptr.dtype.element_ty), is_cell)
                            reads = add_strip(reads, tl.where(is_read, row, -1), read_strip(state, probes))
                            if ROUNDS:  # last, so that it needs no second set of registers
                                state = rounded(state, pool, seed, head, 0, rows[:, None], keys[None, :])
                                tl.store(cells, state.to(pool.ptr.dtype.element_ty), is_cell)
        else:
            reads = add_reads(
                reads, probes, pool, offset, top, tl.where(resumes, height, 0), K, V, BLOCK_K, STRIP, STAGES
            )

        o, u = tl.split(tl.permute(tl.reshape(reads, [BLOCK_V, TOKENS, 2]), [1, 0, 2]))
        steps = first + tl.arange(0, TOKENS)[:, None]
        o = tl.where(is_computed(batch, n, live), o, 0.0)
        store_float(out, row_offset(out, n, start + steps, head) + values * out.channel, o, (steps < length) & is_value)
        places = position(ring, pending, pending.count + steps)
        log_parts(sink.updates, form.update_residuals, pending, head, places, values, u, (steps < logged) & is_value)
