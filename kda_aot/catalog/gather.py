"""Copying states out of a pool, bit for bit. Unlike `copy_rows`, it takes any dtype and zeroes what it skips."""

from typing import Any, NamedTuple

from .algorithm import Grid, Problem, SingleKernel
from .arguments import ALIGNMENT, FLAGS, I32, I64, INDICES, Param
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Variant, Workload
from .layers import ALIGNED, copy_constants
from .targets import Target

WORD_BYTES = 4
# A bucket counts a row's bytes in these: one head of 128 by 128 in fp32.
HEAD_BYTES = 65536


class RawRows(NamedTuple):
    """[rows, outer, middle, inner, run] of bytes, or [rows, run] of words when aligned. A run is dense."""

    ptr: Any
    row: Any
    outer: Any
    middle: Any
    inner: Any


class RowSizes(NamedTuple):
    row: Any  # the product of all four axes
    middle: Any
    inner: Any
    run: Any


def _arguments(variant: Variant) -> dict[str, Any]:
    words = ALIGNMENT // WORD_BYTES if variant.get("aligned") else 1
    pointer = Param("*i32", ALIGNMENT) if variant.get("aligned") else Param("*i8")
    raw = RawRows(pointer, Param("i64", words), I64, I64, I64)
    sizes = RowSizes(Param("i32", words), I32, I32, I32)
    return {"state": raw, "out": raw, "slots": INDICES, "resume": FLAGS, "sizes": sizes, "pool_slots": I32}


class Gather(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        blocks = (1024, 2048) if bucket.variant.get("aligned") else (1024,)
        return [{"BLOCK": block, "num_warps": 4} for block in blocks]

    def grid(self, config: Config, problem: Problem) -> Grid:
        return Grid(problem.workload.sequences * blocks_of(problem.arguments["sizes"].row, config["BLOCK"]))


OP = Op("gather", {"aligned": ALIGNED}, lambda bucket: [Workload(8, 8)])
ALGORITHM = Gather(Kernel("gather", "kda_aot.kernels.layers.gather", _arguments, copy_constants))
