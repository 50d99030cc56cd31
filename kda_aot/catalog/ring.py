"""What the ops on a ring of records have in common."""

from typing import Any, NamedTuple

from ..kernels.common.constants import KINDS
from .arguments import (
    ACTIVATIONS,
    ALIGNMENT,
    FLAGS,
    FLOAT_DTYPES,
    I32,
    I64,
    INDICES,
    LOOSE_ROWS,
    SEQUENCES,
    Param,
    pool,
    rows,
)
from .delta_rule import FEATURES, PER_HEAD, gate_constants, gate_rows, key_constants, padded
from .entries import Bucket, Value, Variant, Workload
from .layers import VECTOR
from .targets import Target

# "vk" also asks that q and the records be dense in their channels and start on 16 bytes.
LAYOUTS = ("vk", "any")
STEP_FEATURES = FEATURES | {"layout": LAYOUTS, "state": FLOAT_DTYPES}


class Records(NamedTuple):
    """One part of every record: [rows, heads, length, channels]. A null `ptr` means that it is absent."""

    ptr: Any
    row: Any
    head: Any
    record: Any
    channel: Any
    kind: Any


class Log(NamedTuple):
    """A ring."""

    updates: Any  # Records
    keys: Any  # Records
    gates: Any  # Records
    rows: Any
    length: Any


class Cursors(NamedTuple):
    """Which records of the ring are pending for each sequence."""

    rows: Any  # Table; without it the row is the sequence's slot if `at_slot`, else its number
    start: Any  # Table
    count: Any  # Table
    flush: Any  # Table of flags, which are int32 if it is wide. Its strides count bytes
    at_slot: Any
    by_row: Any  # the last three tables have an entry for each row, not for each sequence


CURSORS = Cursors(INDICES, INDICES, INDICES, FLAGS._replace(wide=I32), I32, I32)


def records(dtype: str | None, aligned: bool) -> Records:
    """No `dtype` leaves it to run time."""
    pointer, kind = f"*{dtype or 'i16'}", Param("i32", fixed=KINDS[dtype]) if dtype else I32
    if not aligned:
        return Records(Param(pointer), I64, I64, I32, I32, kind)
    wide = Param("i64", VECTOR)
    return Records(Param(pointer, ALIGNMENT), wide, wide, Param("i32", VECTOR), Param("i32", fixed=1), kind)


def step_arguments(variant: Variant, log: str | None, log_gate: str | None) -> dict[str, Any]:
    """Those that decode and verification share."""
    aligned = variant.get("layout") == "vk"
    tokens, part = rows(variant.get("dtype"), aligned), records(log, aligned)
    return {
        "q": tokens,
        "k": tokens,
        "v": tokens if aligned else LOOSE_ROWS,
        "g": gate_rows(variant, aligned),
        "beta": LOOSE_ROWS,
        "out": tokens if aligned else LOOSE_ROWS,
        "rule": ACTIVATIONS,
        "pool": pool(variant.get("state"), variant.get("layout"), variant.get("k"), variant.get("v")),
        "batch": SEQUENCES,
        "ring": Log(part, part, records(log_gate, aligned and variant.get("g") != PER_HEAD), I32, I32),
        "cursor": CURSORS,
        "heads": I32,
        "group": I32,
    }


def step_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return key_constants(variant, target) | gate_constants(variant) | {"V": variant.get("v")}


def step_bins(bucket: Bucket, length: int) -> list[Workload]:
    batches = (16,) if bucket.variant.get("layout") == "any" else (1, 16, 128)
    return [Workload(sequences, sequences * length) for sequences in batches]


def is_tuned(bucket: Bucket) -> bool:
    """Whether there are tiles to choose from: in the aligned class, with heads that are neither small nor huge."""
    variant = bucket.variant
    return variant.get("layout") == "vk" and padded(variant.get("k")) == 128 and variant.get("v") > 64


def is_streamed(bucket: Bucket, target: Target) -> bool:
    return target.name == "sm90" and is_tuned(bucket)


class Form(NamedTuple):
    """How an engine's log differs from a ring of u, the normalised k and the log decay."""

    betas: Any  # Records of fp32; with them the log holds v in place of u
    update_residuals: Any  # Records of what rounding to 16 bits lost, in that dtype
    key_residuals: Any
    raw_keys: Any
    raw_gates: Any


def form(aligned: bool) -> Form:
    return Form(records("fp32", aligned=False), records(None, aligned), records(None, aligned), I32, I32)
