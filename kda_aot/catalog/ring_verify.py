"""Verification that logs each draft token in a ring, and keeps no state for it."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import FLOAT_DTYPES, I32, INDICES, SEED, sequences_and_spare
from .counts import blocks_of
from .delta_rule import PER_HEAD, padded
from .entries import Bucket, Config, Kernel, Op, Variant, Workload
from .ring import STEP_FEATURES, Log, form, is_tuned, records, step_arguments, step_bins, step_constants
from .targets import Target


def kernel_arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("layout") == "vk"
    part, gates = records(None, aligned), records(None, aligned and variant.get("g") != PER_HEAD)
    own = {"sink": Log(part, part, gates, I32, I32), "form": form(aligned), "parents": INDICES, "parent_steps": I32}
    return step_arguments(variant, variant.get("log"), "fp32") | own | {"seed": SEED}


def _config(block_v: int, fold_k: int, target: Target, prefetch: bool = False) -> Config:
    # AMD's matrix products are at least 16 wide, and a token takes two lines.
    tokens = 4 if target.backend == "cuda" else 8
    return {"BLOCK_V": block_v, "FOLD_K": fold_k, "TOKENS": tokens, "PREFETCH": int(prefetch), "num_warps": 4}


class RingVerify(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        keys, values = (padded(bucket.variant.get(size)) for size in "kv")
        plain = _config(min(values, 64), min(keys, 32), target)
        if not is_tuned(bucket):
            return [plain]
        narrow, wide = _config(64, 128, target, target.dependent_launch), _config(128, 64, target)
        if target.name != "sm90":
            return [_config(128, 32, target), plain, narrow, wide]
        # Three blocks to a multiprocessor, at the price of spills in the narrow tile and in a partly filled one.
        tight_narrow, tight_wide = ({**config, "maxnreg": 168} for config in (narrow, wide))
        if bucket.heads * workload.sequences <= 64:
            return [narrow, tight_narrow, tight_wide]
        configs = [tight_wide, tight_narrow, _config(128, 64, target, prefetch=True)]
        return configs if bucket.variant.get("v") == values else [wide, *configs]

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = blocks_of(problem.variant.get("v"), config["BLOCK_V"])
        return Grid(sequences_and_spare(problem.arguments["batch"]) * (problem.arguments["heads"] * parts))


OP = Op("ring_verify", STEP_FEATURES | {"log": FLOAT_DTYPES}, lambda bucket: step_bins(bucket, 4))
ALGORITHM = RingVerify(Kernel("ring_verify", "kda_aot.kernels.ring.verify", kernel_arguments, step_constants))
