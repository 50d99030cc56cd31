"""What the ops around the recurrence have in common."""

from typing import Any, NamedTuple

from .arguments import I32, I64, LOOSE_ROWS, NO_TABLE, Param, Rows, Sequences, rows
from .entries import Value, Variant, launch_constants
from .targets import Target

ALIGNED = (0, 1)
WIDTHS = range(2, 8)
# Aligned rows hold a multiple of this many channels, so that no mask cuts through a 16-byte access.
VECTOR = 8
# A bucket counts the channels of an op without heads in these.
HEAD_CHANNELS = 128


class ConvState(NamedTuple):
    """The last inputs of a convolution, [slots, channels, columns], in any float dtype."""

    ptr: Any
    slot: Any
    channel: Any
    column: Any
    slots: Any  # 0 when absent
    columns: Any
    kind: Any


CONV_STATE = ConvState(Param("*i16"), I64, I32, I32, I32, I32, I32)


def loose_rows(aligned: bool) -> Rows:
    """Rows of any float dtype. Aligned ones also have strides that are multiples of VECTOR."""
    return rows("bf16", True)._replace(ptr=Param("*i16", 16), kind=I32) if aligned else LOOSE_ROWS


def channel_count(aligned: bool) -> Param:
    return Param("i32", VECTOR if aligned else 1)


def copy_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | {"DENSE": bool(variant.get("aligned"))}


def block_places(batch: Sequences, size: int) -> int:
    """How many blocks of `size` tokens the sequences can have, with the spare tokens before and after them."""
    return batch.tokens // size + batch.sequences + (0 if batch.starts is NO_TABLE else 2)
