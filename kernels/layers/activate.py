"""The activation of a usual layer's gate, in fp32:

    out = scale * log_decay(g)

g, out: [tokens, heads, channels], in whole vectors of channels

It is `gate` without sequences or a sum. A program owns BLOCK_C channels of BLOCK_T tokens of one head.
"""

import triton
import triton.language as tl

from ..common.activations import exp, log_decay_in_form
from ..common.memory import admit_next_kernel, await_inputs, decode_float, fetch_float, store_float
from .tiles import tile_offsets


@triton.jit
def activate(
    g, out, rule, tokens, head_count, channel_count, form,
    BLOCK_T: tl.constexpr, BLOCK_C: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = tl.cdiv(channel_count, BLOCK_C)
    part, row = tl.program_id(0) % parts, tl.program_id(0) // parts
    head, first = row % head_count, row // head_count * BLOCK_T
    steps, channels = tl.arange(0, BLOCK_T)[:, None], part * BLOCK_C + tl.arange(0, BLOCK_C)[None, :]
    is_channel = channels < channel_count
    mask = (steps < tokens - first) & is_channel
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    y = tl.load(g.ptr + tile_offsets(g, first, head, steps, channels), mask, 0.0)
    a_log = fetch_float(rule.a_log, head * rule.a_log.row, True)
    bias = fetch_float(rule.bias, head * rule.bias.row + channels * rule.bias.column, is_channel)
    y, rate, bias = y.to(tl.float32), exp(decode_float(rule.a_log, a_log)), decode_float(rule.bias, bias)
    y = log_decay_in_form(y, rate, bias, rule, form)
    store_float(out, tile_offsets(out, first, head, steps, channels), y * rule.scale, mask)
