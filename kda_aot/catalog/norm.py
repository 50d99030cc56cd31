"""The L2 norm and the gated RMS norm."""

from typing import Any

from .admission import admitting_later
from .algorithm import Grid, OneOfKernels, Problem
from .arguments import F32, FLOAT_DTYPES, I32, WEIGHTS, aligned_pointer, rows
from .counts import blocks_of, power_of_two
from .delta_rule import state_constants
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload, launch_constants
from .layers import ALIGNED, channel_count, loose_rows
from .targets import Target

# A row takes the smallest of these that holds it.
SIZES = tuple(2**power for power in range(5, 15))
# Elements and warps for each program.
ROW_TILES = [(2048, 4), (1024, 4), (4096, 4), (1024, 2), (512, 2), (512, 1)]
# Bins go by rows, since some engines pass all heads as one.
_TUNED_ROWS = (128, 1024, 8192, 32768, 131072)
# From here, the time of a kernel that admits the next at once varies by a fifth with where its blocks land.
_CROWDED_ROWS = 4096


def size_for(channels: int) -> int:
    return max(power_of_two(channels), SIZES[0])


def _sizes(variant: Variant) -> dict[str, Any]:
    size = channel_count(variant.get("aligned"))
    return {"fp8_scale": WEIGHTS, "heads": I32, "length": I32, "size": size, "share": F32, "eps": F32, "silu": I32}


def _arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("aligned")
    others = dict.fromkeys(("gate", "residual", "residual_out", "out"), loose_rows(aligned))
    return {"x": rows(variant.get("dtype"), aligned), **others, "weight": WEIGHTS, "bias": WEIGHTS} | _sizes(variant)


def _gated_arguments(variant: Variant) -> dict[str, Any]:
    dtype, aligned = variant.get("dtype"), variant.get("aligned")
    weight = WEIGHTS._replace(ptr=aligned_pointer(dtype))
    return dict.fromkeys(("x", "gate", "out"), rows(dtype, aligned)) | {"weight": weight} | _sizes(variant)


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | {"BLOCK_D": variant.get("size"), "NATIVE_FP8": target.converts_fp8}


def _gated_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return _constants(variant, target) | state_constants(target) | {"STRIPS": 1}  # unless the config says otherwise


GENERAL = Kernel("norm", "kda_aot.kernels.layers.norm", _arguments, _constants)
GATED = Kernel("gated_norm", "kda_aot.kernels.layers.gated_norm", _gated_arguments, _gated_constants)


class Norm(OneOfKernels):
    name, kernels = "norm", (GENERAL, GATED)

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[dict[str, Config]]:
        """The tuner's workloads reach GATED where they are aligned."""
        size = bucket.variant.get("size")

        def tile(elements: int, warps: int) -> Config:
            if size > 512:
                return {"BLOCK_R": 1, "num_warps": min(size // 256, 16)}
            return {"BLOCK_R": elements // size, "num_warps": warps}

        usual = tile(1024, 4)
        tiles = [tile(*shape) for shape in ROW_TILES]
        if bucket.heads * workload.tokens >= _CROWDED_ROWS:
            strips = [{**tile(count * 1024, 4), "STRIPS": count} for count in (2, 4) if size <= 512]
            tiles = admitting_later([*strips, *tiles[:2]], target)[::-1] or [*tiles, *strips]
        pairs = [(usual, gated) for gated in tiles]
        pairs = pairs if bucket.variant.get("aligned") else [(tile(512, 4), usual), (usual, usual)]
        return [{GENERAL.name: general, GATED.name: gated} for general, gated in pairs[: 1 if size > 512 else None]]

    def grid(self, config: Config, problem: Problem) -> Grid:
        given = problem.arguments
        return Grid(given["batch_size"] * given["heads"] * blocks_of(given["length"], config["BLOCK_R"]))


OP = Op(
    "norm",
    {"size": SIZES, "dtype": FLOAT_DTYPES, "aligned": ALIGNED},
    lambda bucket: [Workload(1, blocks_of(count, bucket.heads)) for count in _TUNED_ROWS],
)
ALGORITHM = Norm()
