"""Gate activation, with an optional running sum inside each chunk of tokens, in fp32:

    out[t] = scale * sum of log_decay(g[s]) over the s of t's chunk up to t (from t on, in reverse)

g, out: [tokens, heads, channels]

A program owns one chunk of BLOCK_C columns, which count through the heads and their channels. Without
`accumulate` nothing is summed. Tokens in no sequence give zeros.
"""

import triton
import triton.language as tl

from ..common.activations import exp, log_decay_in_form
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, store_float
from .blocks import find_block


@triton.jit
def _tile(rows, n, tokens, heads, channels):
    return row_offset(rows, n, tokens[:, None], heads[None, :]) + channels[None, :] * rows.channel


@triton.jit
def gate(
    g, out, rule, batch, head_count, channel_count, form, chunk, accumulate, reverse,
    BLOCK_T: tl.constexpr, BLOCK_C: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = tl.cdiv(head_count * channel_count, BLOCK_C)
    columns = tl.program_id(0) % parts * BLOCK_C + tl.arange(0, BLOCK_C)
    heads, channels = columns // channel_count, columns % channel_count
    is_column = columns < head_count * channel_count
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    n, _, end, first = find_block(batch, tl.program_id(0) // parts, chunk)
    if first >= end:
        return
    length = tl.minimum(chunk, end - first)
    rate = exp(load_float(rule.a_log, heads * rule.a_log.row, is_column))[None, :]
    bias = load_float(rule.bias, heads * rule.bias.row + channels * rule.bias.column, is_column)[None, :]
    total = tl.zeros([BLOCK_C], tl.float32)
    for done in range(0, length, BLOCK_T):
        steps = done + tl.arange(0, BLOCK_T)
        tokens = first + tl.where(reverse != 0, length - 1 - steps, steps)
        mask = (steps < length)[:, None] & is_column[None, :]
        y = tl.load(g.ptr + _tile(g, n, tokens, heads, channels), mask, 0.0).to(tl.float32)
        y = log_decay_in_form(y, rate, bias, rule, form)
        if accumulate != 0:
            y, total = tl.cumsum(y, 0) + total[None, :], total + tl.sum(y, 0)
        y = tl.where(n < batch.sequences, y * rule.scale, 0.0)
        store_float(out, _tile(out, n, tokens, heads, channels), y, mask)
