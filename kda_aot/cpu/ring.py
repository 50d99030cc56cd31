"""Which records of a ring are pending, by the kernels' rules, and moving records in and out."""

from typing import NamedTuple

import torch
from torch import Tensor

from .activations import widened
from .rounding import rounded
from .sequences import Sequences, store_states


class CpuRing(NamedTuple):
    """The first six are [layers, rows, heads, L, channels]. `dispatch.ring.LogForm` explains the unusual ones."""

    updates: Tensor
    keys: Tensor
    gates: Tensor
    betas: Tensor | None
    update_residuals: Tensor | None
    key_residuals: Tensor | None
    counts: Tensor | None
    start: Tensor | None
    rows: Tensor | None
    flush: Tensor | None
    raw_keys: bool
    raw_gates: bool
    by_position: bool
    by_row: bool

    @property
    def length(self) -> int:
        return self.updates.shape[3]


class Pending(NamedTuple):
    """Each field has one entry for each sequence."""

    rows: Tensor
    starts: Tensor
    counts: Tensor
    flushes: Tensor

    def select(self, which: Tensor) -> "Pending":
        return Pending._make(field[which] for field in self)

    def positions(self, ring: CpuRing, numbers: Tensor | int) -> Tensor:
        return (self.starts + numbers) % ring.length


def find_pending(ring: CpuRing, sequences: Sequences, compute_padded: bool) -> tuple[Sequences, Pending]:
    """A sequence whose row lies outside the ring becomes padding."""
    rows = ring.rows.long() if ring.rows is not None else sequences.numbers if ring.by_position else sequences.slots
    live = sequences.live & (rows >= 0) & (rows < ring.updates.shape[1])
    sequences = sequences._replace(live=live, resumes=sequences.resumes & live, computed=live | compute_padded)

    def entries(table: Tensor | None) -> Tensor:
        found = torch.zeros_like(rows)
        if table is not None:
            found[live] = table[(rows if ring.by_row else sequences.numbers)[live]].long()
        return found

    counts = entries(ring.counts).clamp(0, ring.length) * sequences.resumes
    return sequences, Pending(rows, entries(ring.start).clamp(0, ring.length - 1), counts, entries(ring.flush) != 0)


def read_record(part: Tensor, residuals: Tensor | None, layer: int, rows: Tensor, positions: Tensor) -> Tensor:
    """fp32 [sequences, heads, channels]."""
    record = widened(part[layer, rows, :, positions])
    return record if residuals is None else record.add_(residuals[layer, rows, :, positions])


def write_record(part: Tensor, residuals: Tensor | None, rows: Tensor, positions: Tensor, record: Tensor) -> None:
    part[0, rows, :, positions] = stored = record.to(part.dtype)
    if residuals is not None:
        residuals[0, rows, :, positions] = (record - stored.float()).to(part.dtype)


def store_rounded(
    pool: Tensor, slots: Tensor, states: Tensor, kept: Tensor, seed: Tensor | None, layer: int = 0
) -> None:
    """Most steps write no state, and then draw no noise."""
    if kept.any():
        store_states(pool, slots, states if seed is None else rounded(states, pool.dtype, seed, layer), kept)


def advance(state: Tensor, u: Tensor, k: Tensor, g: Tensor, beta: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """The states after a record for each, of [sequences, heads, channels], and the updates. With `beta`, u is v."""
    state, k = state * g.exp()[:, :, None], for_each_head(k, state)
    if beta is not None:
        u = beta * (u - (state @ k[..., None])[..., 0])
    return state.addcmul_(u[..., None], k[:, :, None]), u


def for_each_head(x: Tensor, state: Tensor) -> Tensor:
    """From key heads to value heads."""
    return x.repeat_interleave(state.shape[1] // x.shape[1], 1)
