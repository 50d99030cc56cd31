"""Decode and verification on a ring, in fp32, for a group of sequences at a time."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from torch import Tensor

from ..options import Batch, Rule
from .activations import log_decay, normalize_, query_scale, widened, write_strength
from .ring import CpuRing, Pending, advance, find_pending, for_each_head, store_rounded, write_record
from .sequences import (
    Sequences,
    count_to,
    find_sequences,
    load_states,
    read_tokens,
    store_states,
    write_tokens,
    zero_padding,
)


class _Group(NamedTuple):
    sequences: Sequences  # longest first
    pending: Pending
    states: Tensor  # with the pending records


def _fold(states: Tensor, ring: CpuRing, pending: Pending) -> Tensor:
    """As one product, over the records from the newest back."""
    if not (most := int(pending.counts.max())):
        return states
    numbers = pending.counts - 1 - count_to(most)[:, None]
    is_pending, rows = (numbers >= 0)[..., None, None], pending.rows * (pending.counts > 0)
    parts = (part[0, rows, :, pending.positions(ring, numbers)] for part in (ring.updates, ring.keys, ring.gates))
    u, k, g = (widened(part.where(is_pending, 0).permute(1, 2, 0, 3)) for part in parts)
    decays = g.cumsum_(2).exp_()
    k = for_each_head(k, states)
    k[:, :, 1:] *= decays[:, :, :-1]
    return states.mul_(decays[:, :, -1:]).add_(u.mT @ k)


def _groups(out: Tensor, pool: Tensor, ring: CpuRing, batch: Batch) -> Iterator[_Group]:
    """Those that are computed. The others' output is zeroed."""
    sequences, pending = find_pending(ring, find_sequences(batch, out, pool), batch.compute_padded)
    zero_padding(out, batch, sequences)
    for group in sequences.groups(math.prod(pool.shape[1:])):
        own = pending.select(group.numbers)
        yield _Group(group, own, _fold(load_states(pool, group, pool.shape[1:]), ring, own))


def _step(tokens: Sequence[Tensor], group: _Group, step: int, logs: Tensor, ring: CpuRing, rule: Rule) -> Tensor:
    """The states after token `step` of each sequence, which is logged where `logs` is set."""
    numbers = group.sequences.starts + step
    q, raw_k, v, raw_g, beta = (widened(read_tokens(x, numbers)) for x in tokens[:5])
    k, g, beta = normalize_(raw_k.clone(), rule), log_decay(raw_g, rule), write_strength(beta, rule)
    states, u = advance(group.states, v, k, g, beta)
    q = for_each_head(normalize_(q, rule, query_scale(rule, q.shape[-1])), states)
    write_tokens(tokens[5], numbers, (states @ q[..., None])[..., 0])

    pending = group.pending.select(logs)
    place = pending.rows, pending.positions(ring, pending.counts + step)
    write_record(ring.updates, ring.update_residuals, *place, (u if ring.betas is None else v)[logs])
    write_record(ring.keys, ring.key_residuals, *place, (raw_k if ring.raw_keys else k)[logs])
    write_record(ring.gates, None, *place, (raw_g if ring.raw_gates else g)[logs])
    if ring.betas is not None:
        write_record(ring.betas, None, *place, beta[logs])
    return states


def decode(
    tokens: Sequence[Tensor],
    pool: Tensor,
    ring: CpuRing,
    rule: Rule,
    batch: Batch,
    seed: Tensor | None,
    most_pending: int,
) -> None:
    """`tokens` are q, k, v, g, beta and the output, each [sequences, 1, heads, channels]."""
    for group in _groups(tokens[5], pool, ring, batch):
        sequences, pending, before = group
        flushes = sequences.live & (pending.flushes | (pending.counts >= most_pending))
        after = _step(tokens, group, 0, sequences.live & ~flushes, ring, rule)
        store_states(pool, sequences.slots, before, sequences.live & ~sequences.resumes)
        store_rounded(pool, sequences.slots, after, flushes, seed)


def verify(
    tokens: Sequence[Tensor],
    pool: Tensor,
    ring: CpuRing,
    rule: Rule,
    batch: Batch,
    seed: Tensor | None,
    parents: Tensor | None,
) -> None:
    for sequences, pending, states in _groups(tokens[5], pool, ring, batch):
        stores = (pending.flushes & (pending.counts > 0)) | (sequences.live & ~sequences.resumes)
        store_rounded(pool, sequences.slots, states, stores, seed)
        earlier: list[Tensor] = []  # in a tree, the states after each step
        for step in range(int(sequences.lengths[0])):
            running = count_to(int((sequences.lengths > step).sum()))
            group = _Group(sequences.select(running), pending.select(running), states[running])
            if parents is not None and step < parents.shape[1]:
                for parent, after in enumerate(earlier):
                    children = running[parents[group.sequences.numbers, step] == parent]
                    group.states[children] = after[children]
            logs = group.sequences.live & (group.pending.counts + step < ring.length)
            states = _step(tokens, group, step, logs, ring, rule)
            if parents is not None:
                earlier.append(states)
