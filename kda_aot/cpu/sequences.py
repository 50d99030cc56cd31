"""Which tokens and which slot belong to each sequence, by the kernels' rules, and moving them in and out.

Tokens are numbered across the two leading axes of a [batch, tokens, ...] tensor.
"""

from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor

from ..options import Batch
from ..refusals import RefusedValue
from .activations import widened

# Elements of state that one group of sequences may hold: what bounds the working set.
_GROUP_ELEMENTS = 1 << 19


class Sequences(NamedTuple):
    """Each field has one entry for each sequence."""

    numbers: Tensor  # its place in the batch
    starts: Tensor
    lengths: Tensor
    slots: Tensor
    live: Tensor  # its slot is a real one
    resumes: Tensor  # the slot's content is the state to start from
    computed: Tensor  # otherwise its output is zero

    def select(self, which: Tensor | slice) -> "Sequences":
        return Sequences._make(field[which] for field in self)

    def groups(self, state_elements: int) -> Iterator["Sequences"]:
        """The computed sequences, longest first, a few at a time."""
        chosen = self.select(self.computed)
        chosen = chosen.select(chosen.lengths.argsort(descending=True, stable=True))
        return map(chosen.select, in_groups(len(chosen.numbers), state_elements))


def in_groups(sequences: int, state_elements: int) -> Iterator[slice]:
    size = max(_GROUP_ELEMENTS // state_elements, 1)
    return (slice(first, first + size) for first in range(0, sequences, size))


def refuse_tracing() -> None:
    if torch._C._is_tracing():
        raise RuntimeError("torch.jit.trace cannot record this op, whose steps depend on its batch; use torch.compile")


def count_to(end: int) -> Tensor:
    """On the CPU, whatever torch's default device is."""
    return torch.arange(end, device="cpu")


def count_through(counts: Tensor) -> tuple[Tensor, Tensor]:
    """Every pair (n, i) with i < counts[n]."""
    owners = torch.repeat_interleave(counts)
    return owners, count_to(len(owners)) - (counts.cumsum(0) - counts)[owners]


def token_bounds(cu_seqlens: Tensor | None, tokens: Tensor) -> Tensor:
    """int64 [sequences + 1], rising from 0 and never outside `tokens`."""
    rows, length = tokens.shape[:2]
    if cu_seqlens is None:
        return count_to(rows + 1) * length
    bounds = cu_seqlens.long().clamp(0, rows * length)
    if bounds[0]:
        raise RefusedValue(f"cu_seqlens[0] is {int(cu_seqlens[0])}, but it must be 0")
    if falls := (bounds.diff() < 0).nonzero().tolist():
        n = falls[0][0] + 1
        before, entry = cu_seqlens[n - 1 : n + 1].tolist()
        raise RefusedValue(f"cu_seqlens[{n}] is {entry}, less than the {before} before it; pad by repeating an entry")
    return bounds


def find_sequences(batch: Batch, tokens: Tensor, pool: Tensor | None) -> Sequences:
    """With a slot for each token, a sequence's slot is that of its last accepted one."""
    refuse_tracing()
    bounds = token_bounds(batch.cu_seqlens, tokens)
    numbers, pool_slots = count_to(len(bounds) - 1), 0 if pool is None else len(pool)
    if batch.slots is None:
        slots, live = numbers, torch.ones_like(numbers, dtype=torch.bool)
    else:
        slots = batch.slots.long()
        if slots.dim() == 2:
            slots = slots[numbers, 0 if batch.accepted is None else batch.accepted.long().clamp(1, slots.shape[1]) - 1]
        live = (slots >= 0) & (slots < pool_slots) & (slots != batch.pad_slot)
    resumes = live & (slots < pool_slots)
    if batch.resume is not None:
        resumes &= batch.resume
    return Sequences(numbers, bounds[:-1], bounds.diff(), slots, live, resumes, live | batch.compute_padded)


def read_tokens(x: Tensor, tokens: Tensor) -> Tensor:
    """A copy of these tokens, as [*tokens.shape, ...]."""
    if len(x) == 1:
        return x[0].index_select(0, tokens.flatten()).unflatten(0, tokens.shape)
    return x[tokens // x.shape[1], tokens % x.shape[1]]


def write_tokens(x: Tensor, tokens: Tensor, values: Tensor) -> None:
    """values: [*tokens.shape, ...]."""
    if len(x) == 1:
        x[0, tokens] = values.to(x.dtype)
    else:
        x[tokens // x.shape[1], tokens % x.shape[1]] = values.to(x.dtype)


def zero_padding(out: Tensor, batch: Batch, sequences: Sequences) -> None:
    """Zero the output of sequences that are not computed, and of the spare tokens after the last one."""
    if batch.cu_seqlens is None:
        out[sequences.numbers[~sequences.computed]] = 0
        return
    padded = sequences.select(~sequences.computed & (sequences.lengths > 0))
    for start, length in zip(padded.starts.tolist(), padded.lengths.tolist(), strict=True):
        out[0, start : start + length] = 0
    out[0, max(int(batch.cu_seqlens[-1]), 0) :] = 0


def load_states(pool: Tensor | None, group: Sequences, shape: tuple[int, ...]) -> Tensor:
    """Dense fp32 [sequences, *shape]. A sequence that does not resume starts from zero, and its slot is not read."""
    if pool is not None and group.resumes.all():
        states = pool.index_select(0, group.slots)
        return states.contiguous() if states.dtype == torch.float32 else widened(states)
    states = torch.zeros(len(group.slots), *shape, dtype=torch.float32, device="cpu")
    if pool is not None:
        states[group.resumes] = pool[group.slots[group.resumes]].float()
    return states


def store_states(pool: Tensor, rows: Tensor, states: Tensor, kept: Tensor | None = None) -> None:
    """pool[rows] = states, where `kept`."""
    if kept is not None and not kept.all():
        rows, states = rows[kept], states[kept]
    pool.index_copy_(0, rows, states.to(pool.dtype))
