"""Gate and beta activation, and the running sum inside chunks."""

from typing import Any

from .admission import admitting_later
from .algorithm import Grid, OneOfKernels, Problem
from .arguments import ACTIVATIONS, FLOAT_DTYPES, I32, SEQUENCES, rows
from .counts import blocks_of, larger, smaller
from .entries import Bucket, Config, Kernel, Op, Variant, Workload, launch_constants
from .layers import ALIGNED, HEAD_CHANNELS, block_places, channel_count, loose_rows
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


def _activate_arguments(variant: Variant) -> dict[str, Any]:
    shared = _arguments(variant) | {"tokens": I32}
    return {name: shared[name] for name in ("g", "out", "rule", "tokens", "head_count", "channel_count", "form")}


GENERAL = Kernel("gate", "kda_aot.kernels.layers.gate", _arguments, launch_constants)
ACTIVATE = Kernel("activate", "kda_aot.kernels.layers.activate", _activate_arguments, launch_constants)


def _tile(tokens: int, columns: int, warps: int) -> Config:
    return {"BLOCK_T": tokens, "BLOCK_C": columns, "num_warps": warps}


class Gate(OneOfKernels):
    name, kernels = "gate", (GENERAL, ACTIVATE)

    def kernels_for(self, variant: Variant) -> tuple[Kernel, ...]:
        return self.kernels if variant.get("aligned") else (GENERAL,)

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[dict[str, Config]]:
        """The tuner's workloads reach only ACTIVATE."""
        if not bucket.variant.get("aligned"):
            return [{GENERAL.name: _tile(32, 32, 4)}]
        tiles = [_tile(tokens, HEAD_CHANNELS, warps) for tokens, warps in ((16, 4), (8, 4), (32, 4), (8, 2), (4, 2))]
        tiles += admitting_later(tiles[:1], target)
        return [{GENERAL.name: _tile(4, 256, 1), ACTIVATE.name: tile} for tile in tiles]

    def grid(self, config: Config, problem: Problem) -> Grid:
        given, tile = problem.arguments, config["BLOCK_T"]
        if given["kernel"] == ACTIVATE.name:
            parts = given["head_count"] * blocks_of(given["channel_count"], config["BLOCK_C"])
            return Grid(blocks_of(given["batch"].tokens, tile) * parts, {"tokens": given["batch"].tokens})
        chunk, parts = given["chunk"], blocks_of(given["head_count"] * given["channel_count"], config["BLOCK_C"])
        if not given["accumulate"]:
            chunk = smaller(chunk, tile * larger(given["batch"].tokens * parts // (tile * _ENOUGH_PROGRAMS), 1))
        return Grid(block_places(given["batch"], chunk) * parts, {"chunk": chunk})


def _bins(bucket: Bucket) -> list[Workload]:
    return [Workload(1, tokens) for tokens in ((8, 64, 512, 4096) if bucket.variant.get("aligned") else (4096,))]


OP = Op("gate", {"dtype": FLOAT_DTYPES, "aligned": ALIGNED}, _bins)
ALGORITHM = Gate()
