"""The portable prefill: two plain Triton kernels, for every target and input."""

from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import sequences_and_spare
from .counts import blocks_of
from .delta_rule import padded
from .entries import Bucket, Config, Plan, Workload
from .portable_kernels import PREPARE, SCAN, prepare_grid, take_scratch
from .portable_tiles import default_tiles, quick_prepare, scan_config
from .prefill import CHUNKS, Size, is_periodic, is_tuned, suits_gluon
from .targets import Target


def _plan(chunk: int, prepare: Config, scan: Config) -> Plan:
    return Plan(Portable.name, chunk, {PREPARE.name: prepare, SCAN.name: scan})


class Portable(Algorithm):
    name, kernels = "portable", (PREPARE, SCAN)

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        return [_plan(*tiles) for tiles in default_tiles(bucket, workload, target)]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        if not is_tuned(bucket.variant) or suits_gluon(bucket, target):
            return []
        values = padded(bucket.variant.get("v"))
        chunk, usual = bucket.chunk or 32, scan_config(min(values, 64), 3)
        scans = [
            scan_config(rows, stages) for rows in sorted({min(values, 64), min(values, 128)}) for stages in (2, 3, 4)
        ]
        scans.append({"BLOCK_V": min(values, 32), "num_warps": 2, "num_stages": 3})
        limits = [{"maxnreg": 168}, {"maxnreg": 128}] if target.backend == "cuda" else []
        prepares = [{"num_warps": 4}, {"num_warps": 8}, *({"num_warps": 4} | limit for limit in limits)]
        plans = [_plan(chunk, prepare, scan) for prepare in prepares for scan in scans]
        # A period that is no multiple of 64 asks for chunks of 32, which the tuned plans should then have.
        if bucket.chunk is None and not is_periodic(bucket.variant):
            plans += [_plan(16, quick_prepare(16, target), usual), _plan(64, {"num_warps": 8}, usual)]
        return plans

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        prepare = prepare_grid(plan, problem, scratch)
        parts = blocks_of(problem.variant.get("v"), plan.configs[SCAN.name]["BLOCK_V"])
        blocks = sequences_and_spare(problem.arguments["batch"]) * (problem.arguments["heads"] * parts)
        return {PREPARE.name: prepare, SCAN.name: Grid(blocks, {**prepare.arguments, "summaries": 0})}

    def most_scratch_bytes(self, limits: Size) -> int:
        needs = [Scratch() for _ in CHUNKS]
        for scratch, chunk in zip(needs, CHUNKS, strict=True):
            take_scratch(scratch, limits, chunk, has_checkpoints=True)
        return max(scratch.size for scratch in needs)


ALGORITHM = Portable()
