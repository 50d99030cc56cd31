"""The delta rule, token by token, in fp32:

    S = S e^g;   S += beta (v - S k) k^T;   o = S q

q, k: [tokens, key heads, K]    v, out: [tokens, heads, V]    g: [tokens, heads, K or 1]    S: [V, K]

A program owns BLOCK_V rows of one sequence's and head's state; rows never interact. It starts from the sequence's
slot of `source`. What it keeps:

    EVERY_STEP   the state after each token, in `sink` where `steps` says; with `in_place`, also the last in that slot
    otherwise    the last state, in `sink`: in that slot with `in_place`, else in row n

With EVERY_STEP a sequence may have a slot for each token, and starts from its last accepted one. A token of a tree
goes on from the state that its parent left in `sink`.
"""

import triton
import triton.language as tl

from ..common.activations import gate_parameters, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, load_float, present, row_offset, store_float, within
from ..common.sequences import find_slot, is_computed, token_range, zero_spare_tokens
from ..common.states import load_state, state_offset, store_state
from ..common.tables import entry
from .prefetch import prefetch_state
from .step import delta_step, folded_tile


@triton.jit
def _step_place(sink, steps, n, head, start, step):
    """Where the state after this step is kept, and whether it is."""
    in_range = (step >= 0) & (step < steps.limit)
    row = entry(steps.rows, n, step, in_range, tl.where(steps.by_token != 0, start + step, n))
    kept = in_range & (row >= 0) & (row < sink.slots) & (row != steps.pad_row)
    return state_offset(sink, row, head) + tl.cast(step, tl.int64) * steps.stride, kept


@triton.jit
def _load_token(inputs, n, token, heads, channels, masks, wanted, BETA_PER_VALUE: tl.constexpr):
    """Raw, as fp32, and zero unless `wanted`. A beta for each head has a channel stride of 0, so it suits both ways."""
    q, k, v, g, beta = inputs
    key_head, head = heads
    keys, values, gate_channels = channels
    is_key, is_value, is_gate = masks
    q_t = load_float(q, row_offset(q, n, token, key_head) + keys * q.channel, is_key & wanted)
    k_t = load_float(k, row_offset(k, n, token, key_head) + keys * k.channel, is_key & wanted)
    v_t = load_float(v, row_offset(v, n, token, head) + values * v.channel, is_value & wanted)
    g_t = load_float(g, row_offset(g, n, token, head) + gate_channels * g.channel, is_gate & wanted)
    if BETA_PER_VALUE:
        beta_t = load_float(beta, row_offset(beta, n, token, head) + values * beta.channel, is_value & wanted)
    else:
        beta_t = load_float(beta, row_offset(beta, n, token, head), wanted)
    return q_t, k_t, v_t, g_t, beta_t


@triton.jit
def recurrent(
    q, k, v, g, beta, out, rule, source, sink, batch, steps, heads, group, in_place,
    K: tl.constexpr, V: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, EVERY_STEP: tl.constexpr,
    BETA_PER_VALUE: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, PREFETCH: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    keys, values = tl.arange(0, BLOCK_K), part * BLOCK_V + tl.arange(0, BLOCK_V)
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, BLOCK_V)
    tile = folded_tile(source, part * BLOCK_V, BLOCK_V, BLOCK_K)
    is_cell = within(tile[0], V, BLOCK_V) & within(tile[1], K, BLOCK_K)
    if PER_HEAD:
        gate_channels, is_gate = tl.arange(0, 1), tl.full([1], True, tl.int1)
    else:
        gate_channels, is_gate = keys, is_key
    key_head = head // group
    admit_next_kernel(DEPENDENT_LAUNCH)
    if PREFETCH:
        prefetch_state(source, batch, n, head, part, PARTS, K * V)
    await_inputs(DEPENDENT_LAUNCH)
    if n == batch.sequences:
        columns = row_offset(out, n, 0, head) + values * out.channel
        zero_spare_tokens(out, batch, columns[None, :], is_value[None, :], 2)
        return

    start, end = token_range(batch, n)
    column = 0  # of `batch.slots`
    if EVERY_STEP:
        column = tl.minimum(tl.maximum(entry(batch.accepted, n, 0, True, 1), 1), batch.slot_columns) - 1
    slot, live, resumes = find_slot(batch, n, column, source.slots)
    rate, bias = gate_parameters(rule, head, gate_channels, is_gate)
    state = load_state(source, state_offset(source, slot, head), *tile, is_cell & resumes)
    computed = is_computed(batch, n, live)

    # A padded sequence reads zeros, which leave its state at zero. Each token is read while the last is computed.
    inputs, heads_read = (q, k, v, g, beta), (key_head, head)
    channels, masks = (keys, values, gate_channels), (is_key, is_value, is_gate)
    ahead = _load_token(inputs, n, start, heads_read, channels, masks, computed & (start < end), BETA_PER_VALUE)
    for token in range(start, end):
        q_t, k_t, v_t, g_t, beta_t = ahead
        more = computed & (token + 1 < end)
        ahead = _load_token(inputs, n, token + 1, heads_read, channels, masks, more, BETA_PER_VALUE)
        if EVERY_STEP:
            step = token - start
            place, kept = _step_place(sink, steps, n, head, start, tl.where(computed, step, -1))
            if present(steps.parents.ptr):
                parent = entry(steps.parents, n, step, computed & (step < steps.limit), -1)
                source_place, found = _step_place(sink, steps, n, head, start, tl.where(parent < step, parent, -1))
                if found:
                    tl.debug_barrier()  # another thread may have stored these cells
                    state = load_state(sink, source_place, *tile, is_cell)

        g_t = log_decay(g_t, rate, bias, rule, GATE)
        state, o = delta_step(state, q_t, k_t, v_t, g_t, write_strength(beta_t, rule), rule)
        if EVERY_STEP:
            store_state(sink, place, *tile, state, is_cell & kept)
            # Going on from the state as stored makes a verified draft equal the same tokens decoded one by one.
            state = state.to(sink.ptr.dtype.element_ty).to(tl.float32)
        store_float(out, row_offset(out, n, token, head) + values * out.channel, tl.where(computed, o, 0.0), is_value)

    if EVERY_STEP:
        if (in_place != 0) & live:
            store_state(source, state_offset(source, slot, head), *tile, state, is_cell)
    elif tl.where(in_place != 0, live, n < sink.slots):
        store_state(sink, state_offset(sink, tl.where(in_place != 0, slot, n), head), *tile, state, is_cell)
