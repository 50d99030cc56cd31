"""Checking a `Batch`, and passing it on."""

from typing import Any, NamedTuple

from torch import Tensor

from ..catalog.arguments import Sequences
from ..catalog.entries import Workload
from ..options import Batch
from .call import Call, View
from .declaration import reading
from .operand import INDEX_DTYPES, Operand
from .structures import as_table

DEFAULT_BATCH = Batch()
BATCH_TENSORS = reading("cu_seqlens", "slots", "resume", "accepted")
BATCH_SETTINGS = ("pad_slot", "compute_padded")


def split_batch(batch: Batch) -> tuple[tuple[Tensor | None, ...], tuple[Any, ...]]:
    """The values of BATCH_TENSORS and of BATCH_SETTINGS."""
    if not isinstance(batch, Batch):
        raise TypeError(f"batch must be a kda_aot.Batch, not {type(batch).__name__}")
    return (batch.cu_seqlens, batch.slots, batch.resume, batch.accepted), (batch.pad_slot, batch.compute_padded)


class CheckedBatch(NamedTuple):
    sequences: int
    tokens: int
    length: int  # of each sequence, unless `starts` is given
    starts: Operand | None = None
    slots: Operand | None = None  # [sequences] or [sequences, columns]
    resume: Operand | None = None
    accepted: Operand | None = None
    pad_slot: int = -1
    compute_padded: bool = False

    @property
    def workload(self) -> Workload:
        return Workload(self.sequences, self.tokens)

    @property
    def slot_per_token(self) -> bool:
        return self.slots is not None and self.slots.rank == 2

    def for_kernel(self) -> Sequences:
        tables = map(as_table, (self.starts, self.slots, self.resume, self.accepted))
        columns = self.slots.shape[1] if self.slots and self.slot_per_token else 1
        numbers = columns, self.sequences, self.tokens, self.length, self.pad_slot, int(self.compute_padded)
        return Sequences._make((*tables, *numbers))

    def for_cpu(self, view: View) -> Batch:
        return Batch(
            cu_seqlens=view(self.starts),
            slots=view(self.slots),
            resume=view(self.resume),
            accepted=view(self.accepted),
            pad_slot=self.pad_slot,
            compute_padded=self.compute_padded,
        )

    def check_pool(self, pool: Operand | None, name: str = "state") -> None:
        """Without slots, a pool needs exactly one row for each sequence."""
        if pool is None and self.slots is not None:
            raise ValueError(f"slots point into {name}, which is None")
        if pool is not None and self.slots is None and pool.shape[0] != self.sequences:
            raise ValueError(
                f"{name} has {pool.shape[0]} rows for {self.sequences} sequences; give one each, or pass slots"
            )

    def per_sequence(self, indices: Operand) -> Operand:
        return indices.require_dtype(INDEX_DTYPES).require_shape(self.sequences, meaning="[sequences]")

    def per_step(self, indices: Operand) -> Operand:
        indices.require_dtype(INDEX_DTYPES).require_shape(self.sequences, None, meaning="[sequences, steps]")
        return self.check_steps(indices)

    def check_steps(self, drafts: Operand) -> Operand:
        """Its second axis needs an entry for each token of a sequence, if the host knows how many those are."""
        steps = drafts.shape[1]
        if self.starts is None and steps < self.length:
            raise ValueError(f"{drafts.name} has {steps} steps, too few for sequences of {self.length} tokens")
        return drafts


def count_sequences(starts: Operand) -> int:
    if not starts.require_dtype(INDEX_DTYPES).require_shape(None, meaning="[sequences + 1]").elements:
        raise ValueError("cu_seqlens is empty; it needs one entry more than there are sequences")
    return starts.elements - 1


def check_sequences(tokens: Operand, starts: Operand | None = None) -> CheckedBatch:
    """The sequences of [batch, tokens, ...], with no slots."""
    rows, length = tokens.shape[:2]
    sequences = rows if starts is None else count_sequences(starts)
    if starts is not None and rows != 1:
        raise ValueError(f"cu_seqlens needs packed tokens, but {tokens.name} has a batch of {rows}")
    return CheckedBatch(sequences, rows * length, length, starts)


def check_batch(call: Call, tokens: Operand, slot_tables: bool = False) -> CheckedBatch:
    """`tokens` is [batch, tokens, ...]. `slot_tables` allows slots of [sequences, columns]."""
    starts, slots, resume, accepted = map(call.optional, BATCH_TENSORS)
    batch = check_sequences(tokens, starts)._replace(
        slots=slots,
        resume=resume,
        accepted=accepted,
        pad_slot=call.integer("pad_slot"),
        compute_padded=call.flag("compute_padded"),
    )
    if slots is not None and slot_tables and slots.rank == 2:
        slots.require_dtype(INDEX_DTYPES).require_shape(batch.sequences, None, meaning="[sequences, tokens]")
        if not slots.shape[1]:
            raise ValueError("slots has no columns; it needs one for each token of a sequence")
    elif slots is not None:
        batch.per_sequence(slots)
    if resume is not None:
        resume.require_dtype(["bool"]).require_shape(batch.sequences, meaning="[sequences]")
    if accepted is not None:
        batch.per_sequence(accepted)
    return batch
