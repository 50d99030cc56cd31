"""Chunked prefill, and what its algorithms have in common."""

from typing import Any, NamedTuple

from .algorithm import Problem
from .arguments import I32, INDICES, ITEM_BYTES
from .delta_rule import FEATURES
from .entries import Bucket, Op, Variant, Workload

CHUNKS = (16, 32, 64)


class Cuts(NamedTuple):
    """Where each sequence is cut for a checkpoint: at `offsets[n] * unit` tokens, if the other fields allow it."""

    offsets: Any  # Table
    unit: Any
    multiple: Any
    at_start: Any
    at_end: Any


CUTS = Cuts(INDICES, I32, I32, I32, I32)


class Size(NamedTuple):
    """What scratch memory depends on: of one call, or as the limits of a workspace query."""

    tokens: int
    sequences: int
    heads: int
    keys: int
    item_bytes: int

    @classmethod
    def of(cls, problem: Problem) -> "Size":
        (sequences, tokens), variant = problem.workload, problem.variant
        return cls(tokens, sequences, problem.arguments["heads"], variant.get("k"), ITEM_BYTES[variant.get("dtype")])


def is_tuned(variant: Variant) -> bool:
    """The others are too rare, and take their defaults."""
    return variant.get("layout") != "any" and not variant.get("history")


def _bins(bucket: Bucket) -> list[Workload]:
    if not is_tuned(bucket.variant):
        return [Workload(1, 8192)]
    return [Workload(1, 512), Workload(1, 2048), Workload(1, 8192), Workload(6, 8192), Workload(64, 8192)]


# history=1 also writes the state that enters every 64 tokens.
OP = Op("prefill", FEATURES | {"history": (0, 1)}, _bins)
