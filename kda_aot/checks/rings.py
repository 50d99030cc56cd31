"""Random rings, and what the reference makes of a call on one."""

from collections.abc import Callable, Sequence
from functools import partial

import torch
from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Bucket
from ..options import Batch
from ..reference import fold_records, l2norm, recurrence, ring_records
from ..ring_options import Cursor, Ring
from .case import ROUNDING_TOLERANCE, TORCH_DTYPES, Case, total_bytes
from .inputs import Inputs, make_inputs, make_states

LENGTH = 16
PROBE_SLOTS = (2, -1, 0, 3, 1)


def make_ring(rows: int, bucket: Bucket, dtype: torch.dtype, per_head: bool, length: int = LENGTH) -> Ring:
    keys, values = bucket.variant.get("k"), bucket.variant.get("v")
    return Ring(
        updates=torch.randn(rows, bucket.heads, length, values, dtype=dtype),
        keys=l2norm(torch.randn(rows, bucket.key_heads, length, keys)).to(dtype),
        gates=-0.2 * torch.rand(rows, bucket.heads, length, *[keys] * (not per_head)),
    )


def parts_of(ring: Ring) -> list[Tensor]:
    """Views, each [rows, heads, L, channels]."""
    return [ring.updates, ring.keys, ring.gates if ring.gates.dim() == ring.keys.dim() else ring.gates[..., None]]


def make_cursor(counts: Sequence[int], flushes: Sequence[bool]) -> Cursor:
    """Its starts differ, so that some records wrap round the ring's end."""
    count = torch.tensor(counts, dtype=torch.int32)
    return Cursor(count=count, start=torch.arange(len(counts)) * 7 % LENGTH, flush=torch.tensor(flushes))


def with_pending(state: Tensor, ring: Ring, cursor: Cursor, slots: Tensor) -> Tensor:
    """fp64 [sequences, heads, V, K]. A padded sequence's is of no use."""
    assert cursor.count is not None and cursor.start is not None
    numbers, rows = torch.arange(LENGTH, device=state.device), slots.long()
    positions, is_pending = (cursor.start[:, None] + numbers) % LENGTH, numbers < cursor.count[:, None]
    records = (part[rows[:, None], :, positions] * is_pending[..., None, None] for part in parts_of(ring))
    return fold_records(state[rows], *(part.transpose(1, 2) for part in records))


class RingStep:
    """The tensors of a decode or a verification."""

    def __init__(self, bucket: Bucket, slots: Sequence[int], length: int, cursor: Cursor | None) -> None:
        self.variant, self.cursor, rows = bucket.variant, cursor, len(slots)
        flat, self.rule = make_inputs(bucket, rows * length, gate_shift=-3.0)
        self.inputs = Inputs(*(tensor.unflatten(0, (rows, length)) for tensor in flat))
        self.state, self.out = make_states(bucket, rows, self.variant.get("state")), torch.ones_like(self.inputs.v)
        self.ring = make_ring(rows, bucket, TORCH_DTYPES[self.variant.get("log")], self.variant.get("g") == PER_HEAD)
        self.slots = torch.tensor(slots, dtype=torch.int32)

    def call(self, op: Callable[..., Tensor], cursor: Cursor | None) -> Callable[[], Tensor]:
        options = {"rule": self.rule, "batch": Batch(slots=self.slots), "out": self.out}
        return partial(op, *self.inputs, self.state, self.ring, cursor=cursor or Cursor(), **options)

    def case(self, op: Callable[..., Tensor], decodes: bool) -> Case:
        results = [self.out, self.state, *parts_of(self.ring)]
        dtypes = *map(self.variant.get, ("dtype", "state", "log", "log")), "fp32"
        tolerances = [ROUNDING_TOLERANCE[dtype] for dtype in dtypes]
        call, traffic = self.call(op, self.cursor), total_bytes(*self.inputs, self.state)
        return Case(call, results, partial(self._expected, decodes), tolerances, traffic)

    def _expected(self, decodes: bool) -> list[Tensor]:
        zeros = torch.zeros_like(self.slots)
        cursor = self.cursor or Cursor(count=zeros, start=zeros, flush=zeros.bool())
        count, start, flush = cursor.count, cursor.start, cursor.flush
        assert count is not None and start is not None and flush is not None
        live, before = self.slots >= 0, with_pending(self.state, self.ring, cursor, self.slots)
        out, after = recurrence(*self.inputs, before, self.rule)
        flushes = live & ((flush | (count == LENGTH - 1)) if decodes else flush)
        state, parts = self.state.to(torch.float64), [part.to(torch.float64) for part in parts_of(self.ring)]
        state[self.slots[flushes].long()] = (after if decodes else before)[flushes]
        logs = live & ~flushes if decodes else live
        positions = ((start + count)[:, None] + torch.arange(out.shape[1], device=out.device)) % LENGTH
        for part, records in zip(parts, ring_records(*self.inputs[1:], before, self.rule), strict=True):
            part[self.slots[logs, None].long(), :, positions[logs]] = records[logs].transpose(1, 2)
        return [out * live[:, None, None, None], state, *parts]
