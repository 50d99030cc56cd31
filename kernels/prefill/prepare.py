"""The first half of the portable prefill: the factors of every chunk, in parallel.

With G the running sum of log decays in a chunk, and akk and aqk as in `products`:

    T = (I + beta akk)^-1 beta
    factors[head, token] = q e^G | k e^(G_last - G) | -T (k e^G) | T | aqk     (3 BLOCK_K + 2 CHUNK wide)
    decays[chunk, head]  = e^G_last

q, k: [tokens, key heads, K]    g: [tokens, heads, K or 1]    beta: [tokens, heads]
"""

import triton
import triton.language as tl

from ..common.activations import LOG2E, gate_parameters, inverse_norm, log_decay, write_strength
from ..common.memory import await_inputs, load_float, row_offset, within
from ..common.sequences import find_owner, token_range
from .chunks import checkpoint_offset, spare_chunks
from .products import (
    EXPONENT_LIMIT,
    from_middle,
    invert,
    products_about_middle,
    products_by_levels,
    products_per_head,
    span,
)

# 2^-200 is zero in fp32, so this floor changes no result; it keeps sums of gates finite in fp16.
NO_MEMORY = tl.constexpr(-200.0)


@triton.jit
def _load_tile(rows, n, first, head, tokens, channels, mask):
    cells = tokens[:, None] * rows.token + channels[None, :] * rows.channel
    return tl.load(rows.ptr + row_offset(rows, n, first, head) + cells, mask, 0.0).to(tl.float32)


@triton.jit
def prefill_prepare(
    q, k, g, beta, rule, factors, decays, batch, cuts, heads, group,
    K: tl.constexpr, GATE: tl.constexpr, PER_HEAD: tl.constexpr,
    BLOCK_K: tl.constexpr, CHUNK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    OPERAND: tl.constexpr = factors.dtype.element_ty
    await_inputs(DEPENDENT_LAUNCH)
    place, head = tl.program_id(0) // heads, tl.program_id(0) % heads
    n = find_owner(batch, place, spare_chunks(cuts), CHUNK)
    start, end = token_range(batch, n)
    cut = tl.maximum(checkpoint_offset(cuts, batch, n, end - start), 0)
    chunk = place - start // CHUNK - spare_chunks(cuts) * n
    past_cut = chunk - tl.cdiv(cut, CHUNK)
    first = start + tl.where(past_cut < 0, chunk * CHUNK, cut + past_cut * CHUNK)
    count = tl.where(past_cut < 0, start + cut, end) - first
    if (chunk < 0) | (count <= 0):
        return

    tokens, keys = tl.arange(0, CHUNK), tl.arange(0, BLOCK_K)
    i, j = tokens[:, None], tokens[None, :]
    is_token, is_key = tokens < count, within(keys, K, BLOCK_K)
    is_cell = is_token[:, None] & is_key[None, :]
    q_c = _load_tile(q, n, first, head // group, tokens, keys, is_cell)
    k_c = _load_tile(k, n, first, head // group, tokens, keys, is_cell)
    beta_c = load_float(beta, row_offset(beta, n, first, head) + tokens * beta.token, is_token)
    if PER_HEAD:
        rate, bias = gate_parameters(rule, head, 0, True)
        g_c = load_float(g, row_offset(g, n, first, head) + tokens * g.token, is_token)
        g_c = tl.where(is_token, tl.maximum(log_decay(g_c, rate, bias, rule, GATE) * LOG2E, NO_MEMORY), 0.0)
        decay = tl.exp2(tl.sum(g_c)) + tl.zeros([BLOCK_K], tl.float32)
    else:
        rate, bias = gate_parameters(rule, head, keys, is_key)
        g_c = log_decay(_load_tile(g, n, first, head, tokens, keys, is_cell), rate, bias[None, :], rule, GATE)
        g_c = tl.where(is_cell, tl.maximum(g_c * LOG2E, NO_MEMORY), 0.0)
        decay = tl.exp2(tl.sum(g_c, 0))
        g_c = g_c.to(tl.float16)
    beta_c = tl.where(is_token, write_strength(beta_c, rule), 0.0)

    # q is held at unit length so that fp16 keeps it whatever its size; `q_gain` restores it.
    q_squares = tl.sum(q_c * q_c, 1)
    q_unit = tl.rsqrt(q_squares + 1e-30)
    q_gain = (inverse_norm(q_squares, rule) * rule.scale / q_unit)[:, None]
    q_c = (q_c * q_unit[:, None]).to(tl.float16)
    k_c = (k_c * inverse_norm(tl.sum(k_c * k_c, 1), rule)[:, None]).to(tl.float16)

    if PER_HEAD:
        akk, aqk = products_per_head(q_c, k_c, g_c, CHUNK)
    elif tl.bfloat16 == OPERAND:
        exponents = from_middle(g_c, CHUNK)
        if tl.max(tl.abs(exponents)) <= EXPONENT_LIMIT:
            akk, aqk = products_about_middle(q_c, k_c, exponents, CHUNK)
        else:
            akk, aqk = products_by_levels(q_c, k_c, g_c, CHUNK)
    else:
        akk, aqk = products_by_levels(q_c, k_c, g_c, CHUNK)
    solve = (invert((akk * -beta_c[:, None]).to(tl.float16), CHUNK) * beta_c[None, :]).to(OPERAND)

    WIDTH: tl.constexpr = 3 * BLOCK_K + 2 * CHUNK
    rows = factors + (head.to(tl.int64) * batch.tokens + first) * WIDTH
    wide, square = rows + (i * WIDTH + keys[None, :]), rows + (i * WIDTH + 3 * BLOCK_K + j)
    tl.store(square + CHUNK, (aqk * q_gain).to(OPERAND), i < count)
    tl.store(square, solve, i < count)
    if PER_HEAD:
        from_start = tl.exp2(tl.sum(tl.where(j <= i, g_c[None, :], 0.0), 1))[:, None]
    else:
        from_start = tl.exp2(span(tl.where(j <= i, 1.0, 0.0), g_c))
    tl.store(wide, (q_c * from_start * q_gain).to(OPERAND), i < count)
    erase = tl.dot(solve.to(tl.float16), (k_c * -from_start).to(tl.float16))
    tl.store(wide + 2 * BLOCK_K, erase.to(OPERAND), i < count)
    if PER_HEAD:
        to_end = tl.exp2(tl.sum(tl.where(j > i, g_c[None, :], 0.0), 1))[:, None]
    else:
        to_end = tl.exp2(span(tl.where(j > i, 1.0, 0.0), g_c))
    tl.store(wide + BLOCK_K, (k_c * to_end).to(OPERAND), i < count)
    tl.store(decays + tl.program_id(0).to(tl.int64) * BLOCK_K + keys, decay)
