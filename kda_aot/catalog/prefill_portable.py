"""The portable prefill: two plain Triton kernels, for every target and input."""

from typing import Any

from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import (
    ACTIVATIONS,
    I32,
    ITEM_BYTES,
    LOOSE_ROWS,
    NO_TABLE,
    SEQUENCES,
    Param,
    aligned_pointer,
    pool,
    rows,
    sequences_and_spare,
)
from .counts import blocks_of, larger
from .delta_rule import PER_HEAD, gate_constants, gate_rows, key_constants, padded
from .entries import Bucket, Config, Kernel, Plan, Value, Variant, Workload
from .prefill import CHUNKS, Size, cuts, is_periodic, is_tuned, suits_gluon
from .targets import Target

# After more blocks than this, a scan that started early would crowd onto the first multiprocessors to finish.
_ONE_WAVE = 256
_NO_SUMMARIES = Param("i32", fixed=0)  # only `prefill_segmented` has them


def _shared_arguments(variant: Variant) -> dict[str, Any]:
    return {
        "factors": aligned_pointer(variant.get("dtype")),
        "decays": aligned_pointer("fp32"),
        "batch": SEQUENCES,
        "cuts": cuts(variant),
        "heads": I32,
    }


def _prepare_arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("layout") != "any"
    tokens = rows(variant.get("dtype"), aligned)
    inputs = {"q": tokens, "k": tokens, "g": gate_rows(variant, aligned), "beta": LOOSE_ROWS, "rule": ACTIVATIONS}
    return inputs | _shared_arguments(variant) | {"group": I32, "admits_scan": I32}


def _scan_arguments(variant: Variant) -> dict[str, Any]:
    dtype, geometry = variant.get("dtype"), (variant.get("layout"), variant.get("k"), variant.get("v"))
    tokens, states = LOOSE_ROWS if variant.get("layout") == "any" else rows(dtype, aligned=True), pool(None, *geometry)
    pools = {"initial": states, "final": states, "checkpoints": states, "history": pool(dtype, *geometry)}
    return (
        {"v": tokens, "out": tokens}
        | pools
        | _shared_arguments(variant)
        | {"in_place": I32, "summaries": _NO_SUMMARIES}
    )


def walk_constants(variant: Variant, target: Target) -> dict[str, Value]:
    uses_mma_sync = target.backend == "cuda" and target.capability != 90 and not target.tensor_columns
    loads_late = uses_mma_sync and variant.get("layout") != "any"  # there the states' addresses spill either way
    return key_constants(variant, target) | {"V": variant.get("v"), "LOADS_LATE": loads_late}


def _scan_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return walk_constants(variant, target) | {"HISTORY": int(variant.get("history") == 1), "SEGMENT": 0}


PREPARE = Kernel(
    "prefill_prepare",
    "kda_aot.kernels.prefill.prepare",
    _prepare_arguments,
    lambda variant, target: key_constants(variant, target) | gate_constants(variant),
    chunked=True,
)
SCAN = Kernel("prefill_scan", "kda_aot.kernels.prefill.scan", _scan_arguments, _scan_constants, chunked=True)


def _plan(chunk: int, prepare: Config, block_v: int, stages: int) -> Plan:
    scan = {"BLOCK_V": block_v, "num_warps": max(block_v // 16, 4), "num_stages": stages}
    return Plan(Portable.name, chunk, {PREPARE.name: prepare, SCAN.name: scan})


def _lean_scan(variant: Variant, target: Target) -> tuple[int, int, int, int]:
    """The chunk, rows, warps and stages."""
    # Unaligned states cost an address for each cell, and the history a second copy of the state.
    is_loose, has_history = variant.get("layout") == "any", variant.get("history") == 1
    if target.backend == "hip":
        if target.warp_size == 32 or (target.name, variant.get("layout")) == ("gfx950", "kv"):
            return 16, 64, 4, 1
        return (16, 16, 4, 1) if is_loose else (16, 64, 4, 2)
    if target.tensor_columns and not is_loose:  # the factors stay in shared memory
        return 32, 64, 8, 3
    if is_loose:  # with fewer rows than tokens, the warps divide the factors among them
        return 32, 16, 8 if has_history else 4, 2
    return 16 if has_history and target.capability < 89 else 32, 64, 4, 3


def _lean_prepare(variant: Variant, chunk: int, target: Target) -> Config:
    if target.backend == "hip":
        return {"num_warps": 8 if target.name.startswith("gfx11") else 4}
    if chunk == 16 or variant.get("g") == PER_HEAD:
        return {"num_warps": 4, "maxnreg": 168}  # three blocks to a multiprocessor
    # For sm80, ptxas spills less under this limit than under none.
    return {"num_warps": 8} | ({"maxnreg": 216} if target.capability == 80 else {})


def _lean_plans(variant: Variant, target: Target) -> list[Plan]:
    """For 16-bit keys of the presets' size, where the tiles that were timed on sm90 spill on every other target."""
    if padded(variant.get("k")) != 128 or variant.get("dtype") == "fp32" or target.name == "sm90":
        return []
    chunk, block_v, warps, stages = _lean_scan(variant, target)
    scan = {"BLOCK_V": min(block_v, padded(variant.get("v"))), "num_warps": warps, "num_stages": stages}
    return [Plan(Portable.name, chunk, {PREPARE.name: _lean_prepare(variant, chunk, target), SCAN.name: scan})]


def take_scratch(scratch: Scratch, size: Size, chunk: int, has_checkpoints: bool) -> tuple[int, dict[str, int]]:
    """Also returns how many chunks there can be."""
    places = size.tokens // chunk + size.sequences * (2 if has_checkpoints else 1)
    keys = padded(size.keys)
    return places, {
        "factors": scratch.take(size.tokens * (size.heads * (3 * keys + 2 * chunk) * size.item_bytes)),
        "decays": scratch.take(larger(places, 1) * (size.heads * keys * ITEM_BYTES["fp32"])),
    }


class Portable(Algorithm):
    name, kernels = "portable", (PREPARE, SCAN)

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        keys, values = (padded(bucket.variant.get(size)) for size in "kv")
        prepare = {"num_warps": 4 if keys <= 128 else 8}
        if target.backend == "cuda" and keys == 128:
            prepare["maxnreg"] = 168  # three blocks to a multiprocessor
        # Whole states halve the reads of the factors, but halves keep more of the GPU busy.
        fills_gpu = bucket.heads * workload.sequences > 66
        block_v = min(values, 128 if fills_gpu and keys <= 128 and target.capability >= 90 else 64)
        stages = 3 if target.backend == "cuda" and bucket.variant.get("dtype") != "fp32" else 2
        plans = [_plan(bucket.chunk or 32, prepare, block_v, depth) for depth in range(stages, 0, -1)]
        # With 16 warps Triton uses no tensor memory, of which the largest chunks and heads would need too much.
        prepares = [prepare, {"num_warps": 16}] if target.tensor_columns else [prepare]
        plans += [_plan(bucket.chunk or 16, config, min(values, 32), 1) for config in prepares]
        return [*filter(bucket.allows, _lean_plans(bucket.variant, target)), *plans]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        if not is_tuned(bucket.variant) or suits_gluon(bucket, target):
            return []
        values = padded(bucket.variant.get("v"))
        limits = [{"maxnreg": 168}, {"maxnreg": 128}] if target.backend == "cuda" else []
        prepares = [{"num_warps": 4}, {"num_warps": 8}, *({"num_warps": 4} | limit for limit in limits)]
        scans = [(block_v, stages) for block_v in sorted({min(values, 64), min(values, 128)}) for stages in (2, 3, 4)]
        plans = [_plan(bucket.chunk or 32, prepare, *scan) for prepare in prepares for scan in scans]
        # A period that is no multiple of 64 asks for chunks of 32, which the tuned plans should then have.
        if bucket.chunk is None and not is_periodic(bucket.variant):
            plans += [_plan(chunk, {"num_warps": chunk // 8}, min(values, 64), 3) for chunk in (16, 64)]
        return plans

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        assert plan.chunk is not None
        size, has_checkpoints = Size.of(problem), problem.arguments["cuts"].offsets is not NO_TABLE
        places, buffers = take_scratch(scratch, size, plan.chunk, has_checkpoints)
        blocks = places * size.heads if size.tokens else 0
        parts = blocks_of(problem.variant.get("v"), plan.configs[SCAN.name]["BLOCK_V"])
        return {
            PREPARE.name: Grid(blocks, buffers | {"admits_scan": blocks <= _ONE_WAVE}),
            SCAN.name: Grid(
                sequences_and_spare(problem.arguments["batch"]) * (size.heads * parts), buffers | {"summaries": 0}
            ),
        }

    def most_scratch_bytes(self, limits: Size) -> int:
        needs = [Scratch() for _ in CHUNKS]
        for scratch, chunk in zip(needs, CHUNKS, strict=True):
            take_scratch(scratch, limits, chunk, has_checkpoints=True)
        return max(scratch.size for scratch in needs)


ALGORITHM = Portable()
