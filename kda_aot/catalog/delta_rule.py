"""The features that prefill and decode have in common."""

from collections.abc import Sequence

from .arguments import FLOAT_DTYPES, LOOSE_ROWS, Rows, rows
from .counts import power_of_two
from .entries import Value, Variant, launch_constants
from .targets import Target

KEY_SIZES, VALUE_SIZES = range(1, 257), range(1, 513)
GATES = ("log", "softplus", "bounded")
LAYOUTS = ("vk", "kv", "any")
PER_HEAD = "per_head"

FEATURES: dict[str, Sequence[Value]] = {
    "k": KEY_SIZES,
    "v": VALUE_SIZES,
    "dtype": FLOAT_DTYPES,
    "gate": GATES,
    # The dtype of a gate per key channel (KDA), or one gate per head in any dtype (GDN).
    "g": (*FLOAT_DTYPES, PER_HEAD),
    # "vk" and "kv" are the aligned class, by the order of the state's axes in memory. "any" is the other class.
    "layout": LAYOUTS,
}


def padded(head_size: int) -> int:
    """The extent of a tile that holds a whole head. A matrix product needs at least 16."""
    return max(power_of_two(head_size), 16)


def gate_rows(variant: Variant, aligned: bool) -> Rows:
    return LOOSE_ROWS if variant.get("g") == PER_HEAD else rows(variant.get("g"), aligned)


def key_constants(variant: Variant, target: Target) -> dict[str, Value]:
    keys = variant.get("k")
    return launch_constants(variant, target) | {"K": keys, "BLOCK_K": padded(keys)}


def state_constants(target: Target) -> dict[str, Value]:
    """For the decode kernels: whether they convert bf16 states with the GPU's instruction for pairs."""
    return {"IN_PAIRS": target.capability >= 90}


def gate_constants(variant: Variant) -> dict[str, Value]:
    return {"GATE": variant.get("gate"), "PER_HEAD": variant.get("g") == PER_HEAD}
