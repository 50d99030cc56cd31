"""The chunk and the tiles that the portable prefills take without tuning."""

from typing import NamedTuple

from .delta_rule import PER_HEAD, padded
from .entries import Bucket, Config, Variant, Workload
from .prefill import is_periodic
from .targets import Target


class Tiles(NamedTuple):
    chunk: int
    prepare: Config
    scan: Config


def scan_config(block_v: int, stages: int) -> Config:
    return {"BLOCK_V": block_v, "num_warps": max(block_v // 16, 4), "num_stages": stages}


def quick_prepare(chunk: int, target: Target) -> Config:
    """For the tuner to try. It may spill."""
    return {"num_warps": chunk // 8} | ({"maxnreg": 168} if target.backend == "cuda" else {})


def is_cramped(variant: Variant, target: Target) -> bool:
    """Whether the scan's usual form would spill with any tile, on one of AMD's GPUs with 32-lane waves."""
    is_plain = (variant.get("layout"), variant.get("history")) == ("vk", 0)
    return target.name.startswith("gfx11") or (target.name.startswith("gfx12") and not is_plain)


def _lean_scan(variant: Variant, target: Target) -> tuple[int, int, int, int]:
    """The chunk, rows, warps and stages."""
    # Unaligned states cost an address for each cell, and the history a second copy of the state.
    is_loose, has_history = variant.get("layout") == "any", variant.get("history") == 1
    if target.backend == "hip":
        if is_cramped(variant, target):
            return 16, 16, 4, 1
        if target.warp_size == 32 or (target.name, variant.get("layout")) == ("gfx950", "kv"):
            return 16, 64, 4, 1
        return (16, 16, 4, 1) if is_loose else (16, 64, 4, 2)
    if target.tensor_columns and not is_loose:  # the factors stay in shared memory
        return 32, 64, 8, 3
    if is_loose:  # with fewer rows than tokens, the warps divide the factors among them
        return 32, 16, 8 if has_history else 4, 2
    # Within the limit on spills, KDA's `prepare` takes twice as long in chunks of 32. A period may need them.
    takes_long_chunks = is_periodic(variant) or variant.get("g") == PER_HEAD
    return 32 if takes_long_chunks and not (has_history and target.capability < 89) else 16, 64, 4, 3


def _lean_prepare(variant: Variant, chunk: int, target: Target) -> Config:
    if target.backend == "hip":
        return {"num_warps": 8 if target.name.startswith("gfx11") else 4}
    if chunk == 16 or variant.get("g") == PER_HEAD:
        return {"num_warps": 4, "maxnreg": 168}  # three blocks to a multiprocessor
    # For sm80, ptxas spills less under this limit than under none.
    return {"num_warps": 8} | ({"maxnreg": 216} if target.capability == 80 else {})


def _lean_tiles(variant: Variant, target: Target) -> list[Tiles]:
    """For 16-bit keys of the presets' size, where the tiles that were timed on sm90 spill on every other target."""
    if padded(variant.get("k")) != 128 or variant.get("dtype") == "fp32" or target.capability == 90:
        return []
    chunk, block_v, warps, stages = _lean_scan(variant, target)
    scan = {"BLOCK_V": min(block_v, padded(variant.get("v"))), "num_warps": warps, "num_stages": stages}
    return [Tiles(chunk, _lean_prepare(variant, chunk, target), scan)]


def default_tiles(bucket: Bucket, workload: Workload, target: Target) -> list[Tiles]:
    """Best guess first. The later ones need less shared memory."""
    keys, values = (padded(bucket.variant.get(size)) for size in "kv")
    prepare = {"num_warps": 4 if keys <= 128 else 8}
    if target.backend == "cuda" and keys == 128:
        prepare["maxnreg"] = 168  # three blocks to a multiprocessor
    # Whole states halve the reads of the factors, but halves keep more of the GPU busy.
    fills_gpu = bucket.heads * workload.sequences > 66
    block_v = min(values, 128 if fills_gpu and keys <= 128 and target.capability >= 90 else 64)
    stages = 3 if target.backend == "cuda" and bucket.variant.get("dtype") != "fp32" else 2
    tiles = [Tiles(bucket.chunk or 32, prepare, scan_config(block_v, depth)) for depth in range(stages, 0, -1)]
    # With 16 warps Triton uses no tensor memory, of which the largest chunks and heads would need too much.
    prepares = [prepare, {"num_warps": 16}] if target.tensor_columns else [prepare]
    tiles += [Tiles(bucket.chunk or 16, config, scan_config(min(values, 32), 1)) for config in prepares]
    return [*(lean for lean in _lean_tiles(bucket.variant, target) if bucket.chunk in (None, lean.chunk)), *tiles]
