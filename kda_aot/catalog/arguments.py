"""The structures that kernels take as arguments.

Each is used three times over: the catalog fills it with `Param`s to declare a signature, an op fills it with
addresses and numbers to launch, and the kernel reads its fields by name. Strides count elements.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ..kernels.common.constants import KINDS

ITEM_BYTES = {"bf16": 2, "fp16": 2, "fp32": 4}
FLOAT_DTYPES = tuple(ITEM_BYTES)
ALIGNMENT = 16


class Param(NamedTuple):
    """One scalar parameter: its Triton type, and what the compiler may assume of it."""

    type: str
    multiple: int = 1
    fixed: int | None = None  # compiled in, and so absent from the launch


I32, I64, F32 = Param("i32"), Param("i64"), Param("fp32")


class Rows(NamedTuple):
    """A [batch, tokens, heads, channels] tensor, addressed by tokens counted through the whole batch."""

    ptr: Any
    gap: Any  # what a sequence adds beyond its tokens' strides; 0 when packed
    head: Any
    token: Any
    channel: Any
    kind: Any


class Table(NamedTuple):
    """A small [rows, columns] tensor. A null `ptr` means that it is absent."""

    ptr: Any
    row: Any
    column: Any
    wide: Any  # whether it is int64. Its strides then count 32-bit words


class Weights(NamedTuple):
    """A small [rows, columns] tensor of any float dtype. It reads as zeros when absent."""

    ptr: Any
    row: Any
    column: Any
    kind: Any


class Pool(NamedTuple):
    """Recurrent states, [slots, heads, V, K]."""

    ptr: Any
    slot: Any
    head: Any
    value: Any
    key: Any
    slots: Any  # 0 when absent
    kind: Any


class Sequences(NamedTuple):
    """Where each sequence lies among the tokens, and which slot holds its state."""

    starts: Any  # Table of cu_seqlens; without it every sequence has `length` tokens
    slots: Any  # Table; without it sequence n owns slot n
    resume: Any  # Table of flags; without it every sequence resumes
    accepted: Any  # Table
    slot_columns: Any
    sequences: Any
    tokens: Any
    length: Any
    pad_slot: Any
    compute_padded: Any


class Activations(NamedTuple):
    """How raw projections become the inputs of the recurrence."""

    a_log: Any  # Weights
    bias: Any  # Weights
    lower_bound: Any
    softplus_beta: Any
    softplus_threshold: Any
    beta_gain: Any  # beta is gain * sigmoid(raw), or already activated when this is 0
    normalize: Any
    norm_eps: Any
    scale: Any


NO_TABLE = Table(0, 0, 0, 0)


def sequences_and_spare(batch: Sequences) -> int:
    """Packed tokens that lie in no sequence are spare. Their output is zeroed by one more sequence's programs."""
    return batch.sequences + (batch.starts is not NO_TABLE)


def aligned_pointer(dtype: str) -> Param:
    return Param(f"*{dtype}", ALIGNMENT)


def _stride(width: str, dtype: str) -> Param:
    return Param(width, ALIGNMENT // ITEM_BYTES[dtype])


def rows(dtype: str, aligned: bool) -> Rows:
    """Aligned rows are dense in their channels and start on 16 bytes; the others may have any strides."""
    kind = Param("i32", fixed=KINDS[dtype])
    if not aligned:
        return Rows(Param(f"*{dtype}"), I64, I64, I32, I32, kind)
    wide = _stride("i64", dtype)
    return Rows(aligned_pointer(dtype), wide, wide, _stride("i32", dtype), Param("i32", fixed=1), kind)


def pool(dtype: str | None, layout: str, keys: int, values: int) -> Pool:
    """`layout` is "vk" or "kv" for aligned pools with dense states, else "any". No `dtype` leaves it to run time."""
    pointer = f"*{dtype or 'i16'}"
    kind = Param("i32", fixed=KINDS[dtype]) if dtype else I32
    if layout == "any":
        return Pool(Param(pointer), I64, I64, I32, I32, I32, kind)
    value, key = (keys, 1) if layout == "vk" else (1, values)
    wide = _stride("i64", "bf16")
    return Pool(Param(pointer, ALIGNMENT), wide, wide, Param("i32", fixed=value), Param("i32", fixed=key), I32, kind)


LOOSE_ROWS = Rows(Param("*i16"), I64, I64, I32, I32, I32)  # any float dtype, any strides
INDICES = Table(Param("*i32"), I32, I32, I32)
FLAGS = Table(Param("*i8"), I32, I32, Param("i32", fixed=0))
WEIGHTS = Weights(Param("*i16"), I32, I32, I32)
SEED = Param("*i64")  # of stochastic rounding; null rounds to nearest
SEQUENCES = Sequences(INDICES, INDICES, FLAGS, INDICES, I32, I32, I32, I32, I32, I32)
ACTIVATIONS = Activations(WEIGHTS, WEIGHTS, F32, F32, F32, F32, I32, F32, F32)


def flatten(name: str, declared: Any, value: Any = None) -> Iterator[tuple[str, Param, Any]]:
    """Yield the parameters of one argument in ABI order, each with its dotted name and its part of `value`."""
    if isinstance(declared, Param):
        yield name, declared, value
        return
    parts = (None,) * len(declared) if value is None else value
    for field, inner, part in zip(declared._fields, declared, parts, strict=True):
        yield from flatten(f"{name}.{field}", inner, part)
