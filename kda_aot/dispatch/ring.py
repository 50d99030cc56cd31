"""Checking a `Ring` and its `Cursor`, and passing them on."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from torch import Tensor

from ..catalog.arguments import NO_TABLE, Table
from ..catalog.ring import Cursors, Form, Log, Records
from ..kernels.common.constants import KINDS
from ..ring_options import Cursor, Ring
from .batch import CheckedBatch
from .call import Call, View
from .declaration import Use, reading
from .layouts import in_vectors
from .operand import INDEX_DTYPES, Operand
from .structures import as_table

if TYPE_CHECKING:
    from ..cpu.ring import CpuRing

DEFAULT_CURSOR = Cursor()
_PARTS = "ring.updates", "ring.keys", "ring.gates", "betas", "update_residuals", "key_residuals"
_CURSOR_TENSORS = "cursor.count", "cursor.start", "cursor.rows", "cursor.flush"
RING_SETTINGS = "raw_keys", "raw_gates", "by_position", "by_row"


class LogForm(NamedTuple):
    """How an engine's log differs from a `Ring`. Only a commit reads one with betas, raw keys or raw gates."""

    betas: Tensor | None = None  # fp32 [rows, value heads, L]. With them, `updates` holds v
    update_residuals: Tensor | None = None  # what rounding to 16 bits lost; like the part itself
    key_residuals: Tensor | None = None
    raw_keys: bool = False  # not yet normalised
    raw_gates: bool = False  # not yet activated
    by_position: bool = False  # sequence n has row n
    by_row: bool = False  # the cursor's count, start and flush have an entry for each row of the ring


NATIVE_FORM = LogForm()


def ring_tensors(use: Use) -> dict[str, Use]:
    return dict.fromkeys(_PARTS, use._replace(rows_from=["slots", "cursor.rows"])) | reading(*_CURSOR_TENSORS)


def split_ring(ring: Ring, cursor: Cursor, form: LogForm) -> tuple[tuple[Tensor | None, ...], tuple[Any, ...]]:
    """The values of `ring_tensors` and of RING_SETTINGS."""
    if not isinstance(ring, Ring):
        raise TypeError(f"ring must be a kda_aot.Ring, not {type(ring).__name__}")
    if not isinstance(cursor, Cursor):
        raise TypeError(f"cursor must be a kda_aot.Cursor, not {type(cursor).__name__}")
    parts = ring.updates, ring.keys, ring.gates, form.betas, form.update_residuals, form.key_residuals
    settings = form.raw_keys, form.raw_gates, form.by_position, form.by_row
    return (*parts, cursor.count, cursor.start, cursor.rows, cursor.flush), settings


class Parts(NamedTuple):
    """Each is [layers, rows, heads, L, channels]; a gate per head and a beta have one channel."""

    updates: Operand
    keys: Operand
    gates: Operand
    betas: Operand | None
    update_residuals: Operand | None
    key_residuals: Operand | None

    def wide(self) -> Iterator[Operand]:
        """Those that the aligned class reads or writes in vectors, but for the gates."""
        return filter(None, (self.updates, self.keys, self.update_residuals, self.key_residuals))


class CheckedRing(NamedTuple):
    parts: Parts
    counts: Operand | None
    start: Operand | None
    rows: Operand | None
    flush: Operand | None
    raw_keys: bool
    raw_gates: bool
    by_position: bool
    by_row: bool

    @property
    def length(self) -> int:
        return self.parts.updates.shape[3]

    @property
    def is_native(self) -> bool:
        """Whether its records are (u, k, g) themselves."""
        return not (self.raw_keys or self.raw_gates or self.parts.betas)

    def is_aligned(self, with_gates: bool) -> bool:
        return bool(in_vectors(*self.parts.wide(), *[self.parts.gates] * with_gates))

    def log(self) -> Log:
        return Log._make((*map(_as_records, self.parts[:3]), self.parts.updates.shape[1], self.length))

    def unread_log(self) -> Log:
        return self.log()._replace(updates=_NO_RECORDS, keys=_NO_RECORDS, gates=_NO_RECORDS)

    def form(self) -> Form:
        return Form._make((*map(_as_records, self.parts[3:]), int(self.raw_keys), int(self.raw_gates)))

    def cursors(self) -> Cursors:
        flush, at_slot = NO_TABLE, self.rows is None and not self.by_position
        if self.flush is not None:
            size = self.flush.item_bytes
            flush = Table(self.flush.address, self.flush.strides[0] * size, 0, int(size > 1))
        tables = map(as_table, (self.rows, self.start, self.counts))
        return Cursors._make((*tables, flush, int(at_slot), int(self.by_row)))

    def for_cpu(self, view: View) -> "CpuRing":
        from ..cpu.ring import CpuRing

        tables = self.counts, self.start, self.rows, self.flush
        settings = self.raw_keys, self.raw_gates, self.by_position, self.by_row
        return CpuRing._make((*map(view, (*self.parts, *tables)), *settings))


_NO_RECORDS = Records(0, 0, 0, 0, 0, 0)


def _as_records(part: Operand | None) -> Records:
    if part is None:
        return _NO_RECORDS
    return Records._make((part.address, *part.require_near(2).strides[1:], KINDS[part.dtype]))


def _check_parts(call: Call, state: Operand, key_heads: int | None, per_head: bool | None) -> Parts:
    updates, keys, gates = (call.required(name).require_dtype() for name in _PARTS[:3])
    layers, (heads, values, size), axes = state.shape[:-4], state.shape[-3:], "layers, " * (state.rank - 4) + "rows"
    updates.require_shape(*layers, None, heads, None, values, meaning=f"[{axes}, value heads, L, V]")
    lead, length = updates.shape[:-3], updates.shape[-2]
    keys.require_shape(*lead, key_heads, length, size, meaning=f"[{axes}, key heads, L, K]")
    if not length:
        raise ValueError("ring.updates has a length of 0; it needs room for a record")
    if not keys.shape[-3] or heads % keys.shape[-3]:
        raise ValueError(f"ring.keys has {keys.shape[-3]} heads, which do not divide the {heads} heads of state")

    def per_record(part: Operand) -> Operand:
        return part.require_shape(*lead, heads, length, meaning=f"[{axes}, value heads, L]").unsqueeze(part.rank)

    def like(part: Operand, residuals: Operand | None) -> Operand | None:
        if residuals is not None:
            part.require_dtype(["bf16", "fp16"], " to have residuals")
            residuals.require_dtype([part.dtype], f" like {part.name}")
            residuals.require_shape(*part.shape, meaning=f"of {part.name}")
        return residuals

    if gates.rank < keys.rank if per_head is None else per_head:
        gates = per_record(gates)
    else:
        gates.require_shape(*lead, heads, length, size, meaning=f"[{axes}, value heads, L, K]")
    betas, update_residuals, key_residuals = map(call.optional, _PARTS[3:])
    if (update_residuals is None) != (key_residuals is None):
        raise ValueError("update_residuals and key_residuals go together")
    betas = betas and per_record(betas.require_dtype(["fp32"]))
    parts = updates, keys, gates, betas, like(updates, update_residuals), like(keys, key_residuals)
    return Parts._make(parts if layers else (part and part.unsqueeze(0) for part in parts))


def check_ring(
    call: Call, state: Operand, batch: CheckedBatch, key_heads: int | None = None, per_head: bool | None = None
) -> CheckedRing:
    """`state` is [slots, heads, V, K], or that with layers. The tokens of a call, if it has any, give the last two."""
    parts = _check_parts(call, state, key_heads, per_head)
    ring = CheckedRing._make((parts, *map(call.optional, _CURSOR_TENSORS), *map(call.flag, RING_SETTINGS)))
    if ring.is_native:
        parts.keys.require_dtype([parts.updates.dtype], " like ring.updates")
        parts.gates.require_dtype(["fp32"])
    rows, slots = parts.updates.shape[1], state.shape[-4]
    if ring.rows is not None:
        batch.per_sequence(ring.rows)
    elif ring.by_position and rows < batch.sequences:
        raise ValueError(f"ring.updates has {rows} rows, too few for {batch.sequences} sequences")
    elif not ring.by_position and rows != slots:
        raise ValueError(f"ring.updates has {rows} rows for {slots} slots; give one each, or pass cursor.rows")
    entries, meaning = (rows, "[rows]") if ring.by_row else (batch.sequences, "[sequences]")
    for table, dtypes in (
        (ring.counts, INDEX_DTYPES),
        (ring.start, INDEX_DTYPES),
        (ring.flush, ("bool", "int8", "int32")),
    ):
        if table is not None:
            table.require_dtype(dtypes).require_shape(entries, meaning=meaning)
    return ring
