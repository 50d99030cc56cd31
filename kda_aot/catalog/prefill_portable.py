"""The portable prefill: two plain Triton kernels, for every target and input."""

from typing import Any, NamedTuple

from .arguments import ACTIVATIONS, I32, INDICES, LOOSE_ROWS, SEQUENCES, aligned_pointer, pool, rows
from .delta_rule import gate_constants, gate_rows, key_constants
from .entries import Bucket, Config, Kernel, Plan, Variant, Workload, power_of_two
from .targets import Target

NAME = "portable"
CHUNKS = (16, 32, 64)


class Cuts(NamedTuple):
    """Where each sequence is cut for a checkpoint: at `offsets[n] * unit` tokens, if the other fields allow it."""

    offsets: Any  # Table
    unit: Any
    multiple: Any
    at_start: Any
    at_end: Any


CUTS = Cuts(INDICES, I32, I32, I32, I32)


def _shared_arguments(variant: Variant) -> dict[str, Any]:
    return {
        "factors": aligned_pointer(variant.get("dtype")),
        "decays": aligned_pointer("fp32"),
        "batch": SEQUENCES,
        "cuts": CUTS,
        "heads": I32,
    }


def _prepare_arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("layout") != "any"
    tokens = rows(variant.get("dtype"), aligned)
    inputs = {"q": tokens, "k": tokens, "g": gate_rows(variant, aligned), "beta": LOOSE_ROWS, "rule": ACTIVATIONS}
    return inputs | _shared_arguments(variant) | {"group": I32, "admits_scan": I32}


def _scan_arguments(variant: Variant) -> dict[str, Any]:
    dtype, geometry = variant.get("dtype"), (variant.get("layout"), variant.get("k"), variant.get("v"))
    tokens, states = rows(dtype, variant.get("layout") != "any"), pool(None, *geometry)
    pools = {"initial": states, "final": states, "checkpoints": states, "history": pool(dtype, *geometry)}
    return {"v": tokens, "out": tokens} | pools | _shared_arguments(variant) | {"in_place": I32}


PREPARE = Kernel(
    "prefill_prepare",
    "prefill.prepare",
    _prepare_arguments,
    lambda variant, target: key_constants(variant, target) | gate_constants(variant),
    chunked=True,
)
SCAN = Kernel(
    "prefill_scan",
    "prefill.scan",
    _scan_arguments,
    lambda variant, target: key_constants(variant, target) | {"V": variant.get("v"), "HISTORY": variant.get("history")},
    chunked=True,
)
KERNELS = (PREPARE, SCAN)


def _plan(chunk: int, prepare: Config, block_v: int, stages: int) -> Plan:
    scan = {"BLOCK_V": block_v, "num_warps": max(block_v // 16, 4), "num_stages": stages}
    return Plan(NAME, chunk, {PREPARE.name: prepare, SCAN.name: scan})


def defaults(bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
    keys, values = (power_of_two(bucket.variant.get(size)) for size in "kv")
    prepare = {"num_warps": 4 if keys <= 128 else 8}
    if target.backend == "cuda" and keys == 128:
        prepare["maxnreg"] = 168  # three blocks to a multiprocessor
    # Whole states halve the reads of the factors, but halves keep more of the GPU busy.
    fills_gpu = bucket.heads * workload.sequences > 66
    block_v = min(values, 128 if fills_gpu and keys <= 128 and target.capability >= 90 else 64)
    stages = 3 if target.backend == "cuda" and bucket.variant.get("dtype") != "fp32" else 2
    plans = [_plan(bucket.chunk or 32, prepare, block_v, depth) for depth in range(stages, 0, -1)]
    return [*plans, _plan(bucket.chunk or 16, prepare, min(values, 32), 1)]


def candidates(bucket: Bucket, target: Target) -> list[Plan]:
    values = power_of_two(bucket.variant.get("v"))
    limits = [{"maxnreg": 168}, {"maxnreg": 128}] if target.backend == "cuda" else []
    prepares = [{"num_warps": 4}, {"num_warps": 8}, *({"num_warps": 4} | limit for limit in limits)]
    scans = [(block_v, stages) for block_v in sorted({min(values, 64), min(values, 128)}) for stages in (2, 3, 4)]
    plans = [_plan(bucket.chunk or 32, prepare, *scan) for prepare in prepares for scan in scans]
    if bucket.chunk is None:
        plans += [_plan(chunk, {"num_warps": chunk // 8}, min(values, 64), 3) for chunk in (16, 64)]
    return plans
