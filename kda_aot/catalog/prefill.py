"""Chunked prefill, and what its algorithms have in common."""

from typing import Any, NamedTuple

from .algorithm import Problem
from .arguments import I32, INDICES, ITEM_BYTES, NO_TABLE, Param, Table
from .delta_rule import FEATURES
from .entries import Bucket, Op, Variant, Workload
from .targets import Target

CHUNKS = (16, 32, 64)
PERIODIC = "periodic"


class Series(NamedTuple):
    """The checkpoints that follow a sequence's first, and their rows, as `Checkpoints` describes them."""

    periodic: Any  # whether there are any. It is compiled in, and so is all else if not
    period: Any
    at_end: Any
    first_rows: Any  # Table
    slots: Any  # Table
    indices: Any  # how many entries `slots` has, or without it how many rows the pool has


NO_SERIES = Series(0, 0, 0, NO_TABLE, NO_TABLE, 0)


class Cuts(NamedTuple):
    """Where each sequence has its first checkpoint: at `offsets[n] * unit` tokens, if the other fields allow it."""

    offsets: Any  # Table
    unit: Any
    multiple: Any
    at_start: Any
    at_end: Any
    series: Any  # Series


def is_periodic(variant: Variant) -> bool:
    return variant.get("history") == PERIODIC


def cuts(variant: Variant) -> Cuts:
    zero = Param("i32", fixed=0)
    if is_periodic(variant):
        series = Series(Param("i32", fixed=1), I32, I32, INDICES, INDICES, I32)
    else:
        series = Series(zero, zero, zero, Table(zero, zero, zero, zero), Table(zero, zero, zero, zero), zero)
    return Cuts(INDICES, I32, I32, I32, I32, series)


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
    return variant.get("layout") != "any" and variant.get("history") != 1


def suits_gluon(bucket: Bucket, target: Target) -> bool:
    """Whether the Gluon kernels serve it. The portable ones are then too slow to be worth tuning."""
    wanted = {"k": 128, "v": 128, "dtype": "bf16"}
    suits = all(bucket.variant.get(name) == value for name, value in wanted.items())
    return target.name == "sm90" and suits and is_tuned(bucket.variant) and bucket.chunk in (None, 32)


def _bins(bucket: Bucket) -> list[Workload]:
    if not is_tuned(bucket.variant):
        return [Workload(1, 8192)]
    # Without the shortest, many heads and a few tokens would get a plan that was chosen for its throughput.
    return [*(Workload(1, tokens) for tokens in (64, 512, 2048, 8192)), Workload(6, 8192), Workload(64, 8192)]


# history=1 also writes the state that enters every 64 tokens, and history=periodic takes periodic checkpoints.
OP = Op("prefill", FEATURES | {"history": (0, 1, PERIODIC)}, _bins)
