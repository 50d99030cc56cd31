"""Gate and beta activation, and the running sum inside chunks."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import ACTIVATIONS, FLOAT_DTYPES, I32, SEQUENCES, rows
from .counts import blocks_of, larger, smaller
from .entries import Bucket, Config, Kernel, Op, Variant, Workload, launch_constants
from .layers import ALIGNED, block_places, channel_count, loose_rows
from .targets import Target

# A program's tiles wait for memory one after another. So it takes only one, until there are about this many programs.
_ENOUGH_PROGRAMS = 4096


def _arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("aligned")
    return {
        "g": rows(variant.get("dtype"), aligned),
        "out": loose_rows(aligned),
        "rule": ACTIVATIONS,
        "batch": SEQUENCES,
        "head_count": I32,
        "channel_count": channel_count(aligned),
        "form": I32,
        "chunk": I32,
        "accumulate": I32,
        "reverse": I32,
    }


class Gate(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        tiles = [(4, 256, 1), (4, 128, 1), (16, 128, 4)] if bucket.variant.get("aligned") else [(32, 32, 4)]
        return [{"BLOCK_T": tokens, "BLOCK_C": columns, "num_warps": warps} for tokens, columns, warps in tiles]

    def grid(self, config: Config, problem: Problem) -> Grid:
        given, tile = problem.arguments, config["BLOCK_T"]
        chunk, parts = given["chunk"], blocks_of(given["head_count"] * given["channel_count"], config["BLOCK_C"])
        if not given["accumulate"]:
            chunk = smaller(chunk, tile * larger(given["batch"].tokens * parts // (tile * _ENOUGH_PROGRAMS), 1))
        return Grid(block_places(given["batch"], chunk) * parts, {"chunk": chunk})


OP = Op("gate", {"dtype": FLOAT_DTYPES, "aligned": ALIGNED}, lambda bucket: [Workload(1, 4096)])
ALGORITHM = Gate(Kernel("gate", "kda_aot.kernels.layers.gate", _arguments, launch_constants))
