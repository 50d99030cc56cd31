"""What the kernels that verify drafts have in common."""

import triton
import triton.language as tl

from ..common.memory import present
from ..common.tables import entry
from .records import log, log_parts


@triton.jit
def parent_of(parents, parent_steps, n, steps):
    """The step that each goes on from, which is negative before the first."""
    parent = steps - 1
    if parent_steps > 0:
        listed = entry(parents, n, steps, (steps >= 0) & (steps < parent_steps), -1)
        parent = tl.where((listed >= 0) & (listed < steps), listed, parent)
    return parent


@triton.jit
def log_tokens(sink, form, pending, head, group, places, channels, masks, wanted, k, g, beta):
    """All of their records but the updates. k and g are each a pair: raw, and as the recurrence uses it."""
    keys, gate_channels = channels
    is_key, is_gate = masks
    if head % group == 0:
        key = tl.where(form.raw_keys != 0, k[0], k[1])
        log_parts(sink.keys, form.key_residuals, pending, head // group, places, keys, key, is_key & wanted)
    log(sink.gates, pending, head, places, gate_channels, tl.where(form.raw_gates != 0, g[0], g[1]), is_gate & wanted)
    if present(form.betas.ptr):
        log(form.betas, pending, head, places, 0, beta, wanted)
