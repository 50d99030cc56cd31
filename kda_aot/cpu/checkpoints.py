"""Where a group of sequences has checkpoints, by the kernels' rules."""

from collections.abc import Iterator
from itertools import count

import torch
from torch import Tensor

from ..options import Checkpoints


def find_checkpoints(wanted: Checkpoints, numbers: Tensor, lengths: Tensor) -> Iterator[tuple[Tensor, Tensor]]:
    """For each in turn: the tokens since the one before, or 0 if a sequence has no more, and its row, or -1."""
    counts = torch.zeros_like(numbers) if wanted.offsets is None else wanted.offsets[numbers].long()
    cuts = torch.minimum(counts, lengths // wanted.unit + 1) * wanted.unit
    allowed = (counts >= 0) & (cuts % wanted.multiple == 0)
    if wanted.period is None:
        taken = allowed & (counts >= 1 - wanted.at_start) & (cuts < lengths + wanted.at_end)
        yield cuts * taken, numbers.where(taken, -1)
        return
    assert wanted.first_rows is not None
    steps = cuts = cuts if wanted.at_start else cuts.where(counts != 0, wanted.period)
    first_rows = wanted.first_rows[numbers].long()
    for number in count():
        taken = allowed & (cuts + number * wanted.period < lengths + wanted.at_end)
        if not taken.any():
            return
        yield steps * taken, _look_up(wanted, (first_rows + number).where(taken & (first_rows >= 0), -1))
        steps = torch.full_like(cuts, wanted.period)


def _look_up(wanted: Checkpoints, indices: Tensor) -> Tensor:
    rows = indices
    if wanted.slots is not None:
        rows, listed = torch.full_like(indices, -1), (indices >= 0) & (indices < len(wanted.slots))
        rows[listed] = wanted.slots[indices[listed]].long()
    return rows.where((rows >= 0) & (rows < len(wanted.states)), -1)
