"""Copying listed rows between pools, as the engines do to commit, track and checkpoint states."""

from typing import Any, NamedTuple

from .algorithm import Grid, Problem, SingleKernel
from .arguments import ALIGNMENT, FLAGS, I32, I64, INDICES, NO_TABLE, Param
from .counts import blocks_of, larger, smaller
from .entries import Bucket, Config, Kernel, Op, Variant, Workload
from .layers import ALIGNED, VECTOR, copy_constants
from .targets import Target

# A bucket counts a row's elements in these: one head of 128 by 128.
HEAD_ELEMENTS = 16384
# Few listed rows are flagged, so with flags, past this many programs each one copies several blocks.
_PROGRAMS, _LEAST_PARTS = 16384, 4


class LayeredRows(NamedTuple):
    """[layers, rows, steps, outer, inner] in any float dtype. The last two axes are dense when aligned."""

    ptr: Any
    layer: Any
    row: Any
    step: Any
    outer: Any
    inner: Any
    rows: Any
    kind: Any


def _arguments(variant: Variant) -> dict[str, Any]:
    vector = VECTOR if variant.get("aligned") else 1
    pointer, stride = Param("*i16", ALIGNMENT) if variant.get("aligned") else Param("*i16"), Param("i64", vector)
    pool = LayeredRows(pointer, stride, stride, stride, I64, I64, I32, I32)
    return {
        "source": pool,
        "sink": pool,
        "source_rows": INDICES,
        "steps": INDICES,
        "sink_rows": INDICES,
        "flags": FLAGS,
        "step_count": I32,
        "pad_row": I32,
        "layers": I32,
        "parts": I32,
        "row_size": Param("i32", vector),
        "inner_size": I32,
    }


class CopyRows(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        blocks = (4096, 2048, 8192) if bucket.variant.get("aligned") else (512,)
        return [{"BLOCK": block, "num_warps": 4} for block in blocks]

    def grid(self, config: Config, problem: Problem) -> Grid:
        rows = problem.workload.sequences * problem.arguments["layers"]
        blocks = blocks_of(problem.arguments["row_size"], config["BLOCK"])
        is_flagged = problem.arguments["flags"] is not NO_TABLE
        parts = smaller(blocks, larger(_PROGRAMS // larger(rows, 1), _LEAST_PARTS)) if is_flagged else blocks
        return Grid(rows * parts, {"parts": parts})


OP = Op("copy_rows", {"aligned": ALIGNED}, lambda bucket: [Workload(8, 8)])
ALGORITHM = CopyRows(Kernel("copy_rows", "kda_aot.kernels.layers.copy_rows", _arguments, copy_constants))
