"""The causal convolution of whole prompts."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import FLOAT_DTYPES, I32, SEQUENCES, WEIGHTS, rows
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload, launch_constants
from .layers import ALIGNED, CONV_STATE, WIDTHS, block_places, channel_count
from .targets import Target

FEW_TOKENS = 8


def conv_arguments(dtype: str, aligned: bool) -> dict[str, Any]:
    return {
        "x": rows(dtype, aligned),
        "out": rows(dtype, aligned),
        "weight": WEIGHTS,
        "bias": WEIGHTS,
        "state": CONV_STATE,
        "batch": SEQUENCES,
        "channel_count": channel_count(aligned),
        "silu": I32,
        "zero_padded": I32,
    }


def conv_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | {"WIDTH": variant.get("width")}


def _arguments(variant: Variant) -> dict[str, Any]:
    return conv_arguments(variant.get("dtype"), variant.get("aligned"))


class Conv(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        # Channels for each thread, tokens for each program, and tokens loaded at once.
        if bucket.variant.get("aligned"):
            tiles = [(4, 32, 8), (4, 64, 8), (4, 128, 8), (4, 32, 4), (4, 64, 4), (2, 64, 8), (2, 32, 8), (2, 16, 8)]
            tiles += [(2, 64, 16), (2, 8, 8), (4, 16, 8), (4, 16, 16), (4, 8, 8)]
        else:
            tiles = [(2, 32, 8), (4, 32, 8), (1, 16, 16)]
        shapes = [(*tile, 2) for tile in tiles]
        if workload.tokens <= FEW_TOKENS:
            shapes += [(2, 4, 1, 2), (1, 4, 1, 4), (2, 4, 4, 4), (2, 4, 1, 8)]
        return [
            {"BLOCK_C": warps * target.warp_size * channels, "BLOCK_T": tokens, "AHEAD": ahead, "num_warps": warps}
            for channels, tokens, ahead, warps in shapes
        ]

    def grid(self, config: Config, problem: Problem) -> Grid:
        places = block_places(problem.arguments["batch"], config["BLOCK_T"])
        return Grid(places * blocks_of(problem.arguments["channel_count"], config["BLOCK_C"]))


OP = Op(
    "conv",
    {"width": WIDTHS, "dtype": FLOAT_DTYPES, "aligned": ALIGNED},
    lambda bucket: [Workload(1, tokens) for tokens in (1, FEW_TOKENS, 64, 512, 2048, 8192)],
)
ALGORITHM = Conv(Kernel("conv", "kda_aot.kernels.layers.conv", _arguments, conv_constants))
