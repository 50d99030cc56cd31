"""Gated DeltaNet's step between its convolution and its prefill, in fp32:

    q, k = the first two parts of each row, L2-normalised        v = the third
    g = -e^A_log softplus(a + dt_bias), or e^that                beta = gain sigmoid(b)

qkv: [tokens, q|k|v]    q, k: dense [tokens, key heads, K]    v: dense [tokens, heads, V]
a, b: [tokens, heads]   g, beta: dense fp32 [tokens, heads]

A program owns BLOCK_T tokens, of one head of q, k or v, or of all the gates.
"""

import triton
import triton.language as tl

from ..common.activations import exp, inverse_norm, log_decay, sigmoid
from ..common.memory import admit_next_kernel, await_inputs, decode_float, fetch_float, load_float

BLOCK_H = tl.constexpr(16)


@triton.jit
def _activate_gates(a, b, g, beta, rule, heads, tokens, is_token, as_decay):
    for first in range(0, heads, BLOCK_H):
        head = first + tl.arange(0, BLOCK_H)[None, :]
        mask = is_token & (head < heads)
        raw_a = fetch_float(a, tokens * a.token + head * a.head, mask)
        raw_b = fetch_float(b, tokens * b.token + head * b.head, mask)
        a_log = fetch_float(rule.a_log, head * rule.a_log.row, head < heads)
        bias = load_float(rule.bias, head * rule.bias.row, head < heads)
        gate = log_decay(decode_float(a, raw_a), exp(decode_float(rule.a_log, a_log)), bias, rule, "softplus")
        tl.store(g + tokens * heads + head, tl.where(as_decay != 0, exp(gate), gate), mask)
        tl.store(beta + tokens * heads + head, rule.beta_gain * sigmoid(decode_float(b, raw_b)), mask)


@triton.jit
def post_conv(
    qkv, a, b, q, k, v, g, beta, rule, token_count, key_heads, heads, keys, values, as_decay,
    BLOCK_D: tl.constexpr, BLOCK_T: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = 1 + 2 * key_heads + heads
    part, first = tl.program_id(0) % parts - 1, (tl.program_id(0) // parts * BLOCK_T).to(tl.int64)
    steps, channels = tl.arange(0, BLOCK_T)[:, None], tl.arange(0, BLOCK_D)[None, :]
    is_token = steps < token_count - first
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    if part < 0:
        _activate_gates(a, b, g, beta, rule, heads, first + steps, is_token, as_decay)
    elif part < 2 * key_heads:
        mask, width = is_token & (channels < keys), key_heads * keys
        source = qkv.ptr + (first * qkv.token + (part * keys).to(tl.int64) * qkv.channel)
        rows = tl.load(source + (steps * qkv.token + channels * qkv.channel), mask, 0.0).to(tl.float32)
        rows *= inverse_norm(tl.sum(rows * rows, 1), rule)[:, None]
        sink = tl.where(part < key_heads, q, k - width) + (first * width + part * keys)
        tl.store(sink + (steps * width + channels), rows.to(q.dtype.element_ty), mask)
    else:
        mask, width, column = is_token & (channels < values), heads * values, (part - 2 * key_heads) * values
        source = qkv.ptr + (first * qkv.token + (2 * key_heads * keys + column).to(tl.int64) * qkv.channel)
        copied = tl.load(source + (steps * qkv.token + channels * qkv.channel), mask)
        tl.store(v + (first * width + column) + (steps * width + channels), copied, mask)
