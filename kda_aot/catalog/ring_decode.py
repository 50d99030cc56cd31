"""Decode that logs each token in a ring, and writes the state once a lap."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import FLOAT_DTYPES, I32, SEED
from .counts import blocks_of
from .delta_rule import padded
from .entries import Bucket, Config, Kernel, Op, Variant, Workload
from .ring import STEP_FEATURES, is_tuned, step_arguments, step_bins, step_constants
from .targets import Target


def kernel_arguments(variant: Variant) -> dict[str, Any]:
    return step_arguments(variant, variant.get("log"), "fp32") | {"most_pending": I32, "seed": SEED}


def _config(block_v: int, strip: int, fold_k: int, stages: int = 1, prefetch: int = 0) -> Config:
    tiles = {"BLOCK_V": block_v, "STRIP": strip, "FOLD_K": fold_k}
    return tiles | {"STAGES": stages, "PREFETCH": prefetch, "num_warps": 1}


class RingDecode(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        keys, values = (padded(bucket.variant.get(size)) for size in "kv")
        plain = _config(min(values, 32), min(2048 // keys, values, 32), min(keys, 32))
        if not is_tuned(bucket):
            return [plain]
        ahead = 16 * target.dependent_launch
        narrow, middle, wide = _config(16, 16, 128, 1, ahead), _config(32, 32, 64), _config(64, 16, 32, 3, ahead)
        if bucket.variant.get("state") != "fp32":
            wide = _config(64, 32, 32, 1, 2 * ahead)
        if not target.dependent_launch:
            return [plain, narrow, middle, wide]
        return [narrow, plain, middle] if bucket.heads * workload.sequences <= 256 else [wide, plain, middle, narrow]

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = blocks_of(problem.variant.get("v"), config["BLOCK_V"])
        return Grid(problem.workload.sequences * (problem.arguments["heads"] * parts))


OP = Op("ring_decode", STEP_FEATURES | {"log": FLOAT_DTYPES}, lambda bucket: step_bins(bucket, 1))
ALGORITHM = RingDecode(Kernel("ring_decode", "kda_aot.kernels.ring.decode", kernel_arguments, step_constants))
