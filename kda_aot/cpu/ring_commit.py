"""Committing a ring's records to the states of every layer, one record at a time, in fp32."""

import math
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import torch
from torch import Tensor

from ..options import Batch, Rule
from .activations import log_decay_, normalize_
from .ring import CpuRing, advance, find_pending, read_record, store_rounded
from .sequences import count_to, find_sequences, in_groups


class Routes(NamedTuple):
    """`ops.replay.commit_log` explains them."""

    targets: Tensor | None
    checkpoint_slots: Tensor | None
    checkpoint_steps: Tensor | None
    paths: Tensor | None


def _of_layer(rule: Rule, layer: int, heads: int) -> Rule:
    A_log, dt_bias = (x if x is None else x[layer * heads : (layer + 1) * heads] for x in (rule.A_log, rule.dt_bias))
    return replace(rule, A_log=A_log, dt_bias=dt_bias)


def _apply(states: Tensor, ring: CpuRing, rule: Rule, layer: int, rows: Tensor, positions: Tensor) -> Tensor:
    place = layer, rows, positions
    u = read_record(ring.updates, ring.update_residuals, *place)
    k = normalize_(read_record(ring.keys, ring.key_residuals, *place), rule)
    g = log_decay_(read_record(ring.gates, None, *place), _of_layer(rule, layer, states.shape[1]))
    return advance(states, u, k, g, None if ring.betas is None else read_record(ring.betas, None, *place))[0]


def _as_int32(table: Tensor) -> Tensor:
    """As the kernels read it, and with room for sums."""
    return table.long().clamp(-(2**31), 2**31 - 1)


def commit(pools: Tensor, ring: CpuRing, routes: Routes, rule: Rule, batch: Batch, seed: Tensor | None) -> None:
    """`pools` is [layers, slots, heads, V, K]."""
    if not len(pools):
        return
    count = pools.shape[1] if batch.slots is None else len(batch.slots)
    sequences, pending = find_pending(ring, find_sequences(batch, count_to(count)[:, None], pools[0]), False)

    def is_slot(slots: Tensor) -> Tensor:
        return (slots >= 0) & (slots < pools.shape[1]) & (slots != batch.pad_slot)

    targets = sequences.slots if routes.targets is None else routes.targets.long()
    live = sequences.live if routes.targets is None else sequences.live & is_slot(targets)
    stores = live & (pending.flushes | (ring.flush is None)) & ((pending.counts > 0) | (targets != sequences.slots))
    checkpoints = kept = torch.full_like(targets, -1)  # a checkpoint follows record number `kept`
    if routes.checkpoint_slots is not None and routes.checkpoint_steps is not None:
        checkpoints, steps = routes.checkpoint_slots.long(), _as_int32(routes.checkpoint_steps)
        kept = steps if batch.accepted is None else steps + pending.counts - _as_int32(batch.accepted)
        kept = kept.where(live & is_slot(checkpoints) & (steps >= 0) & (kept >= 0) & (kept < pending.counts), -1)
    ends, chosen = pending.counts.where(stores, kept + 1), sequences.numbers[stores | (kept >= 0)]

    for (layer, pool), part in product(enumerate(pools), in_groups(len(chosen), math.prod(pools.shape[2:]))):
        group = chosen[part]
        states = pool[sequences.slots[group]].float()
        for number in range(int(ends[group].max())):
            runs = ends[group] > number
            own = pending.select(group[runs])
            place = number if routes.paths is None else routes.paths[group[runs], number].clamp(0, ring.length - 1)
            states[runs] = _apply(states[runs], ring, rule, layer, own.rows, own.positions(ring, place))
            store_rounded(pool, checkpoints[group], states, kept[group] == number, seed, layer)
        store_rounded(pool, targets[group], states, stores[group], seed, layer)
