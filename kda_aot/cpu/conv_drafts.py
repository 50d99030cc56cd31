"""The tokens that come before each token of a draft, which may be a tree."""

from typing import NamedTuple

import torch
from torch import Tensor

from .sequences import Sequences, count_to


class Drafts(NamedTuple):
    windows: Tensor  # [rows, steps, channels, width - 1]
    rows: Tensor | None
    parents: Tensor | None
    first_child: Tensor | None
    next_sibling: Tensor | None


class Ancestry:
    """Follows a batch's drafts from token to parent. Given links, it fills in `drafts.parents`."""

    def __init__(self, drafts: Drafts, sequences: Sequences) -> None:
        self._windows, steps = drafts.windows, count_to(drafts.windows.shape[1])
        self._rows = sequences.numbers if drafts.rows is None else drafts.rows.long()
        self._kept = sequences.live & (self._rows >= 0) & (self._rows < len(drafts.windows))
        self._parents = None
        if drafts.parents is None or not len(steps):
            return
        parents = drafts.parents[:, : len(steps)]
        if drafts.first_child is not None and drafts.next_sibling is not None:
            written = sequences.live[:, None] & (steps < sequences.lengths[:, None])
            parents[written] = _follow_links(drafts.first_child, drafts.next_sibling, steps)[written].to(parents.dtype)
        self._parents = torch.where(self._kept[:, None] & (parents >= 0) & (parents < steps), parents, steps - 1)

    def lineage(self, n: Tensor, t: Tensor, count: int) -> list[Tensor]:
        """The positions of the `count` inputs that end with token t of sequence n, oldest first."""
        positions = [t]
        for _ in range(count - 1):
            t, before = positions[-1], positions[-1] - 1
            if self._parents is not None:
                inside = t.clamp(0, self._parents.shape[1] - 1)
                before = torch.where(t == inside, self._parents[n, inside], before)
            positions.append(before)
        return positions[::-1]

    def keep(self, n: Tensor, t: Tensor, column: int, inputs: Tensor) -> None:
        kept = self._kept[n] & (t < self._windows.shape[1])
        self._windows[self._rows[n[kept]], t[kept], :, column] = inputs[kept]


def _follow_links(first_child: Tensor, next_sibling: Tensor, steps: Tensor) -> Tensor:
    """A step that nothing links to hangs from the root."""
    parents = steps.new_zeros(len(first_child), len(steps))
    for step in range(1, len(steps)):
        as_sibling = torch.where(next_sibling[:, :step] == step, parents[:, :step], 0)
        parents[:, step] = torch.where(first_child[:, :step] == step, steps[:step], as_sibling).amax(1)
    return parents
