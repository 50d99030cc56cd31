"""What the ring's ops take. Defining a dataclass is slow, so a server without a ring does not import these."""

from dataclasses import dataclass

from torch import Tensor


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Ring:
    """A circular log of L records for each row. Record (u, k, g) stands for the step S = S * exp(g) + u k^T.

    For `commit_ring`, all three may have a leading axis of layers. They need no initial content.

    Attributes:
        updates: u, [rows, value heads, L, V], in any float dtype.
        keys: k as the recurrence uses it, [rows, key heads, L, K], in the dtype of `updates`.
        gates: g, the log decay, in fp32: [rows, value heads, L, K], or [rows, value heads, L] for a gate per head.
    """

    updates: Tensor
    keys: Tensor
    gates: Tensor


@dataclass(frozen=True, kw_only=True, slots=True, eq=False)
class Cursor:
    """Which records of a `Ring` are pending: those that a sequence's slot still lacks. No op changes a cursor.

    Each tensor has an entry for each of N sequences, and is read only on the device.

    Attributes:
        count: int32 or int64: how many records are pending, clamped to 0..L.
        start: int32 or int64: the position of the oldest, clamped to 0..L - 1. The default is 0.
        rows: int32 or int64: the sequence's row of the ring. The default is its slot. Any outside is padding.
        flush: bool: whether this call writes the pending records to the sequence's slot.
    """

    count: Tensor | None = None
    start: Tensor | None = None
    rows: Tensor | None = None
    flush: Tensor | None = None
