"""How early a run must start so that it needs no state from before.

Over a stretch of tokens, the state that entered it shrinks at least by the product of the decays in its slowest
channel: with unit keys, the rest of the rule never enlarges it. Where that product is below 2^FORGOTTEN, a run that
starts there from zero reaches the true state. A past that was 1e12 times louder is then off by less than fp32 rounds.
"""

import triton
import triton.language as tl

from ..common.activations import LOG2E, gate_parameters, log_decay
from ..common.branches import warp_uniform
from ..common.memory import load_float, row_offset
from .runs import D

FORGOTTEN = tl.constexpr(-64.0)
STEP = tl.constexpr(32)  # a warm-up is a whole number of the fused kernels' chunks
# The search gives up after this many tokens. A gate per channel takes a round trip to memory for each STEP.
MOST_BY_HEAD, MOST_BY_CHANNEL = tl.constexpr(1024), tl.constexpr(128)


@triton.jit
def warm_up_tokens(g, rule, n, head, end, available, GATE: tl.constexpr, PER_HEAD: tl.constexpr):
    """How many of the `available` tokens before `end` erase the state. If none are found to, all of them."""
    STEPS: tl.constexpr = 16 if PER_HEAD else 1  # at a time
    channels = tl.arange(0, 1 if PER_HEAD else D)[None, None, :]
    rate, bias = gate_parameters(rule, head, channels, channels >= 0)
    steps, most = tl.arange(0, STEPS), tl.minimum(available, MOST_BY_HEAD if PER_HEAD else MOST_BY_CHANNEL)
    decays = tl.zeros([channels.shape[2]], tl.float32)
    searched, found, goes_on = 0, available, available > 0
    while goes_on:
        back = searched + steps[:, None, None] * STEP + tl.arange(0, STEP)[None, :, None]
        is_token = (back < available) & (channels >= 0)
        raw = load_float(g, row_offset(g, n, end - 1 - back, head) + channels * g.channel, is_token)
        by_step = tl.sum(tl.where(is_token, log_decay(raw, rate, bias, rule, GATE, LOG2E), 0.0), 1)
        slowest = tl.max(decays[None, :] + tl.cumsum(by_step, 0), 1)
        found = warp_uniform(tl.min(tl.where(slowest <= FORGOTTEN, searched + (steps + 1) * STEP, available)))
        decays += tl.sum(by_step, 0)
        searched += STEPS * STEP
        # Slow gates are given up at once: at their pace so far, they would not get there in the tokens that remain.
        in_reach = warp_uniform(tl.min(slowest) * most <= FORGOTTEN * searched) != 0
        goes_on = (found == available) & (searched < most) & in_reach
    return tl.minimum(found, available)
