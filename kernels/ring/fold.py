"""Folding the pending records (u[j], k[j], g[j]) into a tile of the state, on tensor cores.

With G[j] the sum of the gates after record j, and G that of all:

    S = S e^G + sum over j of u[j] (k[j] e^G[j])^T

A block lists its records newest first, so that G[j] is a running sum: no exponent is a difference of two sums.
"""

import triton
import triton.language as tl

from ..common.activations import exp
from .products import dot_parts, split_beside
from .records import load_records

# A block has one record fewer, since its gates are shifted by a line.
LINES = tl.constexpr(16)


@triton.jit
def _load_lines(base, records, ring, pending, numbers, first, end, channels, is_channel):
    """Zero for a record outside the block."""
    return load_records(
        base, records, ring, pending, numbers, channels, (numbers >= first) & (numbers < end) & is_channel
    )


@triton.jit
def fold(state, ring, bases, pending, values, keys, is_value, is_key, PER_HEAD: tl.constexpr):
    """`state` is fp32 [values, keys]. `bases` are from `head_records`."""
    values, keys, is_value, is_key = values[None, :], keys[None, :], is_value[None, :], is_key[None, :]
    ages = tl.arange(0, LINES)
    for first in tl.range(0, pending.count, LINES - 1, num_stages=1, disable_licm=True):
        end = tl.minimum(first + LINES - 1, pending.count)
        numbers = end - 1 - ages[:, None]
        u = _load_lines(bases[0], ring.updates, ring, pending, numbers, first, end, values, is_value)
        k = _load_lines(bases[1], ring.keys, ring, pending, numbers, first, end, keys, is_key)
        if PER_HEAD:
            g = _load_lines(bases[2], ring.gates, ring, pending, end - ages, first, end, 0, True)
            # Triton 3.6 fails to compile a running sum that is broadcast.
            sums = tl.sum(tl.where(ages[None, :] <= ages[:, None], g[None, :], 0.0), 1)
            u, decay = u.to(tl.float32) * exp(sums)[:, None], exp(tl.sum(g))
        else:
            g = _load_lines(bases[2], ring.gates, ring, pending, numbers + 1, first, end, keys, is_key)
            k, decay = k.to(tl.float32) * exp(tl.cumsum(g, 0)), exp(tl.sum(g, 0))[None, :]
        state = dot_parts(split_beside(tl.trans(u), ring), split_beside(k, ring), state * decay)
    return state
