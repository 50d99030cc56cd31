"""Checking `Checkpoints`, and passing them on."""

from typing import Any, NamedTuple

from torch import Tensor

from ..catalog.prefill import CHUNKS, NO_SERIES, Cuts, Series
from ..kernels.prefill.constants import HISTORY_PERIOD
from ..options import Checkpoints
from .batch import CheckedBatch
from .call import Call, View
from .declaration import reading, written_pool
from .operand import INDEX_DTYPES, Operand
from .structures import as_table

_TABLES = ("checkpoints.offsets", "checkpoints.first_rows", "checkpoints.slots")
CHECKPOINT_TENSORS = {"checkpoints.states": written_pool("checkpoints.first_rows")} | reading(*_TABLES)
CHECKPOINT_SETTINGS = tuple(f"checkpoints.{name}" for name in ("unit", "multiple", "at_start", "at_end", "period"))
_PERIOD_UNIT = 32  # the chunk of the fastest kernels


def split_checkpoints(wanted: Checkpoints | None) -> tuple[tuple[Tensor | None, ...], tuple[Any, ...]]:
    """The values of CHECKPOINT_TENSORS and of CHECKPOINT_SETTINGS."""
    if wanted is None:
        return (None, None, None, None), (1, 1, False, False, None)
    if not isinstance(wanted, Checkpoints):
        raise TypeError(f"checkpoints must be a kda_aot.Checkpoints, not {type(wanted).__name__}")
    tensors = wanted.states, wanted.offsets, wanted.first_rows, wanted.slots
    return tensors, (wanted.unit, wanted.multiple, wanted.at_start, wanted.at_end, wanted.period)


class CheckedCheckpoints(NamedTuple):
    states: Operand | None  # whose shape the op checks
    offsets: Operand | None
    first_rows: Operand | None
    slots: Operand | None
    unit: int
    multiple: int
    at_start: bool
    at_end: bool
    period: int | None

    def fit_chunk(self, chunk_size: int | None) -> int | None:
        """The chunk size to ask for. A period must be a whole number of chunks."""
        if self.period is None or self.period % (chunk_size or max(CHUNKS)) == 0:
            return chunk_size
        if chunk_size is not None:
            raise ValueError(f"checkpoints.period, {self.period}, must be a multiple of chunk_size, {chunk_size}")
        return _PERIOD_UNIT

    def for_kernel(self) -> Cuts:
        series = NO_SERIES
        if self.period and self.states:
            tables = as_table(self.first_rows), as_table(self.slots)
            series = Series(1, self.period, int(self.at_end), *tables, (self.slots or self.states).shape[0])
        return Cuts(as_table(self.offsets), self.unit, self.multiple, int(self.at_start), int(self.at_end), series)

    def for_cpu(self, view: View) -> Checkpoints | None:
        if self.states is None:
            return None
        return Checkpoints(
            states=view(self.states), offsets=view(self.offsets), unit=self.unit, multiple=self.multiple,
            at_start=self.at_start, at_end=self.at_end, period=self.period, first_rows=view(self.first_rows),
            slots=view(self.slots),
        )  # fmt: skip


def check_checkpoints(call: Call, batch: CheckedBatch) -> CheckedCheckpoints:
    states, offsets, first_rows, slots = map(call.optional, CHECKPOINT_TENSORS)
    period = _check_period(call)
    if period or states or offsets:
        call.required("checkpoints.states")
        call.required("checkpoints.first_rows" if period else "checkpoints.offsets")
    if period is None and (table := first_rows or slots):
        raise ValueError(f"{table.name} needs checkpoints.period")
    for table in filter(None, (offsets, first_rows)):
        batch.per_sequence(table)
    if slots is not None:
        slots.require_dtype(INDEX_DTYPES).require_shape(None, meaning="[checkpoints]")
    unit, multiple = (call.integer(f"checkpoints.{name}", least=1) for name in ("unit", "multiple"))
    if offsets and call.optional("history") and unit % HISTORY_PERIOD and multiple % HISTORY_PERIOD:
        raise ValueError(
            f"with history, checkpoints.unit or checkpoints.multiple must be a multiple of {HISTORY_PERIOD}"
        )
    at_start, at_end = call.flag("checkpoints.at_start"), call.flag("checkpoints.at_end")
    return CheckedCheckpoints(states, offsets, first_rows, slots, unit, multiple, at_start, at_end, period)


def _check_period(call: Call) -> int | None:
    if call.settings["checkpoints.period"] is None:
        return None
    if (period := call.integer("checkpoints.period", least=_PERIOD_UNIT)) % _PERIOD_UNIT:
        raise ValueError(f"checkpoints.period must be a multiple of {_PERIOD_UNIT}, not {period}")
    if call.optional("history"):
        raise ValueError("history and checkpoints.period do not go together; give one of them")
    return period
