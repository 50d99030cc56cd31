"""Gated DeltaNet's step between its convolution and its prefill, as vLLM takes it: splits, norms and gates."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import ACTIVATIONS, FLOAT_DTYPES, I32, LOOSE_ROWS, Param, aligned_pointer, rows
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload, launch_constants
from .layers import ALIGNED, channel_count
from .norm import ROW_TILES, SIZES
from .targets import Target


def _arguments(variant: Variant) -> dict[str, Any]:
    dtype, aligned = variant.get("dtype"), variant.get("aligned")
    return {
        "qkv": rows(dtype, aligned),
        **dict.fromkeys("ab", LOOSE_ROWS),
        **dict.fromkeys("qkv", aligned_pointer(dtype) if aligned else Param(f"*{dtype}")),
        **dict.fromkeys(("g", "beta"), Param("*fp32")),
        "rule": ACTIVATIONS,
        **dict.fromkeys(("token_count", "key_heads", "heads"), I32),
        **dict.fromkeys(("keys", "values"), channel_count(aligned)),
        "as_decay": I32,
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | {"BLOCK_D": variant.get("size")}


class PostConv(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        tiles = ROW_TILES if bucket.variant.get("aligned") else [(1024, 4)]
        blocks = dict.fromkeys((max(elements // bucket.variant.get("size"), 1), warps) for elements, warps in tiles)
        return [{"BLOCK_T": tokens, "num_warps": warps} for tokens, warps in blocks]

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = 1 + 2 * problem.arguments["key_heads"] + problem.arguments["heads"]
        return Grid(blocks_of(problem.workload.tokens, config["BLOCK_T"]) * parts)


# `size` holds the larger of K and V.
OP = Op(
    "post_conv",
    {"size": SIZES, "dtype": FLOAT_DTYPES, "aligned": ALIGNED},
    lambda bucket: [Workload(1, tokens) for tokens in (8, 64, 512, 4096)],
)
ALGORITHM = PostConv(Kernel("post_conv", "kda_aot.kernels.layers.post_conv", _arguments, _constants))
