"""The low-latency prefill on Hopper: one Gluon kernel makes the factors of all chunks at once, and one scans them."""

from typing import Any

from ..kernels.low_latency.constants import (
    CHUNK_TOKENS,
    FACTORS_PER_CHANNEL_GATE,
    FACTORS_PER_HEAD_GATE,
    HEAD_SIZE,
    ROWS_PER_WARP,
)
from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import ACTIVATIONS, I32, ITEM_BYTES, LOOSE_ROWS, NO_TABLE, SEQUENCES, aligned_pointer, pool, rows
from .counts import larger
from .delta_rule import PER_HEAD, gate_constants, gate_rows
from .entries import Bucket, Kernel, Plan, Value, Variant, Workload, launch_constants
from .prefill import Size, cuts, suits_gluon
from .targets import Target

_ROWS = rows("bf16", aligned=True)
# While there are this few states, each half of one has a multiprocessor to itself on an H100.
_FEW_STATES = 66
# The factors cross device memory, so for larger work a fused kernel is the better guess.
_SHORT_TOKENS, _LITTLE_WORK = 2048, 16384


def _prepare_arguments(variant: Variant) -> dict[str, Any]:
    inputs = {"q": _ROWS, "k": _ROWS, "g": gate_rows(variant, aligned=True), "beta": LOOSE_ROWS, "rule": ACTIVATIONS}
    scratch = {"factors": aligned_pointer("bf16"), "scales": aligned_pointer("fp32")}
    return inputs | {"group": I32} | scratch | {"batch": SEQUENCES, "cuts": cuts(variant), "heads": I32}


def _scan_arguments(variant: Variant) -> dict[str, Any]:
    states = pool(None, variant.get("layout"), HEAD_SIZE, HEAD_SIZE)
    pools = dict.fromkeys(("initial", "final", "checkpoints"), states)
    return _prepare_arguments(variant) | {"v": _ROWS, "out": _ROWS} | pools | {"in_place": I32}


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | gate_constants(variant)


PREPARE = Kernel("low_latency_prepare", "kda_aot.kernels.low_latency.prepare", _prepare_arguments, _constants)
SCAN = Kernel("low_latency_scan", "kda_aot.kernels.low_latency.scan", _scan_arguments, _constants)


def _plan(variant: Variant, whole_states: bool) -> Plan:
    """Half a state in each block halves the time for a chunk, but takes two multiprocessors."""
    # Five blocks to a multiprocessor, or three.
    prepare = {"num_warps": 4, "maxnreg": 96 if variant.get("g") == PER_HEAD else 168}
    scan = {"num_warps": 8, "maxnreg": 168} if whole_states else {"num_warps": 4, "maxnreg": 128}
    return Plan(LowLatency.name, CHUNK_TOKENS, {PREPARE.name: prepare, SCAN.name: scan})


def _take_scratch(scratch: Scratch, size: Size, per_head: bool, has_checkpoints: bool) -> tuple[int, dict[str, int]]:
    """Also returns how many chunks there can be."""
    places = size.tokens // CHUNK_TOKENS + size.sequences * (2 if has_checkpoints else 1)
    row = FACTORS_PER_HEAD_GATE if per_head else FACTORS_PER_CHANNEL_GATE
    return places, {
        "factors": scratch.take(size.tokens * (size.heads * row * ITEM_BYTES["bf16"])),
        "scales": scratch.take(places * (size.heads * HEAD_SIZE * ITEM_BYTES["fp32"])),
    }


class LowLatency(Algorithm):
    name, kernels = "low_latency", (PREPARE, SCAN)

    def applies(self, bucket: Bucket, target: Target) -> bool:
        return suits_gluon(bucket, target)

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        few = bucket.heads * workload.sequences <= _FEW_STATES
        is_small = (few and workload.tokens <= _SHORT_TOKENS) or bucket.heads * workload.tokens <= _LITTLE_WORK
        return [_plan(bucket.variant, whole_states=not few)] if is_small else []

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        """A larger bin also serves far longer prompts, which only the fused kernels split."""
        return [_plan(bucket.variant, whole) for whole in (False, True)] if workload.tokens <= _SHORT_TOKENS else []

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        size, has_checkpoints = Size.of(problem), problem.arguments["cuts"].offsets is not NO_TABLE
        places, buffers = _take_scratch(scratch, size, problem.variant.get("g") == PER_HEAD, has_checkpoints)
        parts = HEAD_SIZE // (ROWS_PER_WARP * plan.configs[SCAN.name]["num_warps"])
        # With no sequence there may still be spare tokens to zero. The scan relies on `prepare` if there is any token.
        chunks, sequences = (larger(places, 1), larger(size.sequences, 1)) if size.tokens else (0, size.sequences)
        return {
            PREPARE.name: Grid(chunks * size.heads, buffers),
            SCAN.name: Grid(sequences * (size.heads * parts), buffers),
        }

    def most_scratch_bytes(self, limits: Size) -> int:
        scratch = Scratch()
        if limits.keys >= HEAD_SIZE:
            _take_scratch(scratch, limits, per_head=False, has_checkpoints=True)
        return scratch.size


ALGORITHM = LowLatency()
