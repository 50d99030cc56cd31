"""The first half of the portable prefill: the factors of every chunk, in parallel.

    factors[head, token] = read | write | erase | solve | aqk     as `factors` defines them
    decays[chunk, head]  = exp(the chunk's sum of log decays), or STEPWISE

q, k: [tokens, key heads, K]    g: [tokens, heads, K or 1]    beta: [tokens, heads]
"""

import triton
import triton.language as tl

from ..common.activations import LOG2E, gate_parameters, log_decay, write_strength
from ..common.checkpoints import checkpoint_offset, spare_chunks
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, within
from ..common.sequences import disjoint_range, find_owner
from .factors import NO_MEMORY, factor_rows, factors_per_channel, factors_per_head
from .stepwise import STEPWISE, activated_token, store_token


@triton.jit
def _load_tile(rows, n, first, head, tokens, channels, mask):
    cells = tokens[:, None] * rows.token + channels[None, :] * rows.channel
    return tl.load(rows.ptr + row_offset(rows, n, first, head) + cells, mask, 0.0)


@triton.jit
def prefill_prepare(
    q, k, g, beta, rule, factors, decays, batch, cuts, heads, group, admits_scan,
    K: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr, ONLY_LEVELS: tl.constexpr,
    BLOCK_K: tl.constexpr, CHUNK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    await_inputs(DEPENDENT_LAUNCH)
    if admits_scan != 0:  # never before that wait: the scan relies on it
        admit_next_kernel(DEPENDENT_LAUNCH)
    # `find_owner` says which places a sequence's chunks have. Those left over do nothing.
    place, head = tl.program_id(0) // heads, tl.program_id(0) % heads
    n = tl.maximum(find_owner(batch, place, spare_chunks(cuts), CHUNK), 0)
    start, end = disjoint_range(batch, n)
    cut = tl.maximum(checkpoint_offset(cuts, batch, n, end - start), 0)
    chunk = place - start // CHUNK - spare_chunks(cuts) * n
    past_cut = chunk - tl.cdiv(cut, CHUNK)
    first = start + tl.where(past_cut < 0, chunk * CHUNK, cut + past_cut * CHUNK)
    count = tl.where(past_cut < 0, start + cut, end) - first
    if (chunk < 0) | (count <= 0):
        return

    tokens, keys = tl.arange(0, CHUNK), tl.arange(0, BLOCK_K)
    is_token, is_key = tokens < count, within(keys, K, BLOCK_K)
    is_cell = is_token[:, None] & is_key[None, :]
    q_c = _load_tile(q, n, first, head // group, tokens, keys, is_cell)
    k_c = _load_tile(k, n, first, head // group, tokens, keys, is_cell)
    beta_c = load_float(beta, row_offset(beta, n, first, head) + tokens * beta.token, is_token)
    beta_c = tl.where(is_token, write_strength(beta_c, rule), 0.0)
    rows = factor_rows(factors, batch, head, first, CHUNK, BLOCK_K)
    decay = decays + tl.program_id(0).to(tl.int64) * BLOCK_K + keys
    to_base_2 = tl.where(is_token, LOG2E, 0.0)

    if PER_HEAD:
        rate, bias = gate_parameters(rule, head, 0, True)
        g_c = load_float(g, row_offset(g, n, first, head) + tokens * g.token, is_token)
        g_c = tl.maximum(log_decay(g_c, rate, bias, rule, GATE, to_base_2), NO_MEMORY)
        ill_conditioned = factors_per_head(rows, decay, count, q_c, k_c, g_c, beta_c, rule)
    else:
        rate, bias = gate_parameters(rule, head, keys, is_key)
        g_c = _load_tile(g, n, first, head, tokens, keys, is_cell).to(tl.float32)
        g_c = tl.maximum(log_decay(g_c, rate, bias[None, :], rule, GATE, to_base_2[:, None]), NO_MEMORY)
        g_c = tl.where(is_key[None, :], g_c, 0.0).to(tl.float16)
        ill_conditioned = factors_per_channel(rows, decay, count, q_c, k_c, g_c, beta_c, rule, ONLY_LEVELS)

    if ill_conditioned:
        tl.debug_barrier()  # other threads have stored to the cells that are now overwritten
        tl.store(decay, STEPWISE)
        for token in range(first, first + tl.minimum(count, CHUNK)):
            activated = activated_token((q, k, g, beta, rule, group), n, token, head, keys, is_key, GATE, PER_HEAD)
            store_token(factor_rows(factors, batch, head, token, CHUNK, BLOCK_K), activated, BLOCK_K)
