"""The delta rule, token by token, in fp32:

    S = S e^g;   S += beta (v - S k) k^T;   o = S q

q, k: [tokens, key heads, K]    v, out: [tokens, heads, V]    g: [tokens, heads, K or 1]    S: [V, K]

A program owns BLOCK_V rows of one sequence's and head's state; rows never interact. It starts from the sequence's
slot of `source`. What it keeps:

    EVERY_STEP   the state after each token, in `sink` where `steps` says; with `in_place`, also the last in that slot
    otherwise    the last state, in `sink`: in that slot with `in_place`, else in row n

With EVERY_STEP a sequence may have a slot for each token, and starts from its last accepted one. A token of a tree
goes on from the state that its parent left in `sink`. With `seed`, 16-bit states are rounded stochastically.
"""

import triton
import triton.language as tl

from ..common.activations import exp, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, present, row_offset, store_float, within
from ..common.pairs import narrowed, request_state, widened
from ..common.sequences import find_slot, is_computed, token_range, zero_spare_tokens
from ..common.states import state_offset, store_state
from ..layers.halves import received, request
from .drafts import accepted_column, parent_state, step_offset, step_row
from .prefetch import prefetch_state
from .rounding import rounded, store_rounded
from .step import delta_step, folded_tile


@triton.jit
def _request_token(inputs, n, token, heads, channels, masks, wanted, BETA_PER_VALUE: tl.constexpr):
    """A beta for each head has a channel stride of 0, so it suits both ways."""
    q, k, v, g, beta = inputs
    key_head, head = heads
    keys, values, gate_channels = channels
    is_key, is_value, is_gate = masks
    q_bits = request(q, row_offset(q, n, token, key_head) + keys * q.channel, is_key & wanted)
    k_bits = request(k, row_offset(k, n, token, key_head) + keys * k.channel, is_key & wanted)
    v_bits = request(v, row_offset(v, n, token, head) + values * v.channel, is_value & wanted)
    g_bits = request(g, row_offset(g, n, token, head) + gate_channels * g.channel, is_gate & wanted)
    if BETA_PER_VALUE:
        beta_bits = request(beta, row_offset(beta, n, token, head) + values * beta.channel, is_value & wanted)
    else:
        beta_bits = request(beta, row_offset(beta, n, token, head), wanted)
    return q_bits, k_bits, v_bits, g_bits, beta_bits


@triton.jit
def _received_token(inputs, bits, computed):
    """A padded sequence's token counts as zeros, which leave its state at zero."""
    token = ()
    for position in tl.static_range(len(inputs)):
        token += (tl.where(computed, received(bits[position], inputs[position].kind), 0.0),)
    return token


@triton.jit
def recurrent(
    q, k, v, g, beta, out, rule, source, sink, batch, steps, seed, heads, group, in_place,
    K: tl.constexpr, V: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, EVERY_STEP: tl.constexpr,
    BETA_PER_VALUE: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, RUN_BYTES: tl.constexpr,
    PEEL: tl.constexpr, PREFETCH: tl.constexpr, IN_PAIRS: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    keys, values = tl.arange(0, BLOCK_K), part * BLOCK_V + tl.arange(0, BLOCK_V)
    is_key, is_value = within(keys, K, BLOCK_K), within(values, V, BLOCK_V)
    tile = folded_tile(source, part * BLOCK_V, BLOCK_V, BLOCK_K, RUN_BYTES)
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

    # Two round trips: the slot with all that needs none, then the state.
    start, end = token_range(batch, n)
    slot, live, resumes = find_slot(batch, n, accepted_column(batch, n) if EVERY_STEP else 0, source.slots)
    if EVERY_STEP:
        next_row = step_row(sink, steps, n, start, 0)
    inputs, heads_read = (q, k, v, g, beta), (key_head, head)
    channels, masks = (keys, values, gate_channels), (is_key, is_value, is_gate)
    ahead = _request_token(inputs, n, start, heads_read, channels, masks, start < end, BETA_PER_VALUE)
    a_log_bits = request(rule.a_log, head * rule.a_log.row, True)
    bias_bits = request(rule.bias, head * rule.bias.row + gate_channels * rule.bias.column, is_gate)
    entering = request_state(source, state_offset(source, slot, head), *tile, is_cell & resumes)
    rate, bias = exp(received(a_log_bits, rule.a_log.kind)), received(bias_bits, rule.bias.kind)
    computed = is_computed(batch, n, live)

    final, keeps_final = tl.where(in_place != 0, slot, n), tl.where(in_place != 0, live, n < sink.slots)
    if PEEL and not EVERY_STEP:
        # Nearly every call has one token, which is quicker outside a loop.
        if computed & (end - start == 1):
            q_1, k_1, v_1, g_1, beta_1 = _received_token(inputs, ahead, True)
            g_1 = log_decay(g_1, rate, bias, rule, GATE)
            after, o_1 = delta_step(widened(entering, IN_PAIRS), q_1, k_1, v_1, g_1, write_strength(beta_1, rule), rule)
            store_rounded(sink, state_offset(sink, final, head), *tile, after, is_cell & keeps_final, seed, head)
            store_float(out, row_offset(out, n, start, head) + values * out.channel, o_1, is_value)
            return

    state = widened(entering, IN_PAIRS)
    # The loop always starts, or the compiler would sink the token's loads into it, behind the state's.
    for step in range(tl.maximum(end - start, 1)):
        token = start + step
        is_token = computed & (token < end)
        q_t, k_t, v_t, g_t, beta_t = _received_token(inputs, ahead, is_token)
        if token + 1 < end:
            ahead = _request_token(inputs, n, token + 1, heads_read, channels, masks, True, BETA_PER_VALUE)
        if EVERY_STEP:
            row, next_row = next_row, step_row(sink, steps, n, start, step + 1)
            if present(steps.parents.ptr) & is_token:
                offset, found = parent_state(sink, steps, n, head, start, step)
                if found:
                    tl.debug_barrier()  # another thread may have stored these cells
                    state = widened(request_state(sink, offset, *tile, is_cell), IN_PAIRS)

        g_t = tl.where(is_token, log_decay(g_t, rate, bias, rule, GATE), 0.0)
        state, o = delta_step(state, q_t, k_t, v_t, g_t, tl.where(is_token, write_strength(beta_t, rule), 0.0), rule)
        if EVERY_STEP:
            if steps.limit > 0:
                state = rounded(state, sink, seed, head, step, *tile)
                stored, is_kept = narrowed(state, sink, IN_PAIRS), is_cell & is_token & (row >= 0)
                store_state(sink, step_offset(sink, steps, row, head, step), *tile, stored, is_kept)
                state = widened(stored, IN_PAIRS)  # so that a draft equals its tokens decoded one by one
        cells = row_offset(out, n, token, head) + values * out.channel
        store_float(out, cells, tl.where(computed, o, 0.0), is_value & (token < end))

    if EVERY_STEP:
        if (in_place != 0) & live:
            if source.ptr.dtype != sink.ptr.dtype:
                state = rounded(state, source, seed, head, -1, *tile)
            store_state(source, state_offset(source, slot, head), *tile, state, is_cell)
    elif keeps_final:
        store_rounded(sink, state_offset(sink, final, head), *tile, state, is_cell, seed, head)
