"""The L2 norm and the gated RMS norm."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import F32, FLOAT_DTYPES, I32, WEIGHTS, rows
from .counts import blocks_of, power_of_two
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload, launch_constants
from .layers import ALIGNED, channel_count, loose_rows
from .targets import Target

# A row takes the smallest of these that holds it.
SIZES = tuple(2**power for power in range(5, 15))
# Elements and warps for each program.
ROW_TILES = [(2048, 4), (1024, 4), (4096, 4), (1024, 2), (512, 2), (512, 1)]


def size_for(channels: int) -> int:
    return max(power_of_two(channels), SIZES[0])


def _arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("aligned")
    return {
        "x": rows(variant.get("dtype"), aligned),
        **dict.fromkeys(("gate", "residual", "residual_out", "out"), loose_rows(aligned)),
        "weight": WEIGHTS,
        "bias": WEIGHTS,
        "fp8_scale": WEIGHTS,
        "heads": I32,
        "length": I32,
        "size": channel_count(aligned),
        "share": F32,
        "eps": F32,
        "silu": I32,
        "usual": I32,
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | {"BLOCK_D": variant.get("size"), "NATIVE_FP8": target.converts_fp8}


class Norm(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        size = bucket.variant.get("size")
        if size > 512:
            return [{"BLOCK_R": 1, "num_warps": min(size // 256, 16)}]
        tiles = ROW_TILES if bucket.variant.get("aligned") else [(512, 4), (1024, 4)]
        return [{"BLOCK_R": elements // size, "num_warps": warps} for elements, warps in tiles]

    def grid(self, config: Config, problem: Problem) -> Grid:
        given = problem.arguments
        return Grid(given["batch_size"] * given["heads"] * blocks_of(given["length"], config["BLOCK_R"]))


OP = Op(
    "norm",
    {"size": SIZES, "dtype": FLOAT_DTYPES, "aligned": ALIGNED},
    lambda bucket: [Workload(1, 8), Workload(1, 256), Workload(1, 4096)],
)
ALGORITHM = Norm(Kernel("norm", "kda_aot.kernels.layers.norm", _arguments, _constants))
