"""Folding the pending records (u[j], k[j], g[j]) into strips of the state, on tensor cores.

With G[j] the sum of the gates after record j, and G that of all:

    S = S e^G + sum over j of u[j] (k[j] e^G[j])^T

The records go in blocks, newest first, so that G[j] is a running sum: no exponent is a difference of two sums. Each
block takes a pass over the state, and the first pass applies e^G.
"""

import triton
import triton.language as tl

from ..common.activations import exp
from ..common.memory import within
from .products import dot_parts, split_beside
from .records import load_records

BLOCK = tl.constexpr(16)


@triton.jit
def _load(base, records, ring, pending, numbers, channels, is_channel):
    """Zero for a record that is not pending."""
    is_pending = (numbers >= 0) & (numbers < pending.count)
    return load_records(base, records, ring, pending, numbers, channels, is_pending & is_channel)


@triton.jit
def prepare_block(ring, bases, pending, done, later, K: tl.constexpr, BLOCK_K: tl.constexpr, PER_HEAD: tl.constexpr):
    """What `fold` takes for the block before the `done` newest records, and `later` for the next block.

    `later` is the sum of the gates so far: a scalar or [1, keys]. `bases` are from `head_records`.
    """
    # Four keys to a thread put all of a channel's records in one, so the running sum needs no shuffles.
    keys, ages = tl.max_contiguous(tl.arange(0, BLOCK_K), 4)[None, :], tl.arange(0, BLOCK)
    is_key, end = within(keys, K, BLOCK_K), pending.count - done
    k = _load(bases[1], ring.keys, ring, pending, end - 1 - ages[:, None], keys, is_key)
    if PER_HEAD:
        channels, is_channel = 0, True
        g = _load(bases[2], ring.gates, ring, pending, end - ages, 0, True)
        # Triton 3.6 fails to compile a running sum that is broadcast.
        gains = exp(later + tl.sum(tl.where(ages[None, :] <= ages[:, None], g[None, :], 0.0), 1))[:, None]
        later += tl.sum(g)
    else:
        channels, is_channel = keys, is_key
        g = _load(bases[2], ring.gates, ring, pending, end - ages[:, None], keys, is_key)
        k, gains = k.to(tl.float32) * exp(later + tl.cumsum(g, 0)), 1.0
        later += tl.sum(g, 0)[None, :]
    total = later
    for number in tl.range(end - BLOCK + 1, num_stages=1, disable_licm=True):
        total += _load(bases[2], ring.gates, ring, pending, number, channels, is_channel)
    return (split_beside(k, ring), gains, tl.where(done == 0, exp(total), 1.0), end), later


@triton.jit
def fold(strip, block, ring, bases, pending, rows, is_row, PER_HEAD: tl.constexpr):
    """These rows of the state after a block, in fp32."""
    k, gains, decay, end = block
    u = _load(
        bases[0], ring.updates, ring, pending, end - 1 - tl.arange(0, BLOCK)[:, None], rows[None, :], is_row[None, :]
    )
    if PER_HEAD:
        u = u.to(tl.float32) * gains
    return dot_parts(split_beside(tl.trans(u), ring), k, strip.to(tl.float32) * decay)
