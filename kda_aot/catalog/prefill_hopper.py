"""The Hopper prefill: one fused kernel, after one that divides its work and before two that join split sequences."""

from typing import Any

from .arguments import ACTIVATIONS, I32, LOOSE_ROWS, SEQUENCES, Param, pool, rows
from .delta_rule import gate_constants, gate_rows
from .entries import Bucket, Kernel, Plan, Variant, launch_constants
from .prefill_portable import CUTS
from .targets import Target

NAME = "hopper"
HEAD_SIZE, CHUNK = 128, 32
TILE = 64  # tokens; as in kernels/hopper/runs.py
RECORD_BYTES, BOARD_RECORDS = 32, 17

_ROWS, _TABLE = rows("bf16", aligned=True), Param("*i32", 16)


def _pools(variant: Variant, *names: str) -> dict[str, Any]:
    geometry = variant.get("layout"), HEAD_SIZE, HEAD_SIZE
    return {name: pool("fp32" if name == "summaries" else None, *geometry) for name in names}


def _schedule_arguments(variant: Variant) -> dict[str, Any]:
    tables = dict.fromkeys(("board", "runs", "leads", "local_runs"), _TABLE)
    numbers = dict.fromkeys(("initial_slots", "final_slots", "in_place", "heads", "processors", "most_locals"), I32)
    return {"out": _ROWS, "batch": SEQUENCES, "cuts": CUTS} | tables | numbers


def _fused_arguments(variant: Variant) -> dict[str, Any]:
    tokens = {"q": _ROWS, "k": _ROWS, "v": _ROWS, "g": gate_rows(variant, aligned=True), "beta": LOOSE_ROWS}
    pools = _pools(variant, "initial", "final", "checkpoints", "summaries")
    rest = {"board": _TABLE, "runs": _TABLE, "heads": I32, "group": I32}
    return tokens | {"out": _ROWS, "queries": _ROWS, "rule": ACTIVATIONS} | pools | rest


def _chain_arguments(variant: Variant) -> dict[str, Any]:
    return _pools(variant, "final", "checkpoints", "summaries") | {"board": _TABLE, "leads": _TABLE, "heads": I32}


def _correct_arguments(variant: Variant) -> dict[str, Any]:
    rest = {"board": _TABLE, "local_runs": _TABLE, "heads": I32}
    return {"out": _ROWS, "queries": _ROWS} | _pools(variant, "summaries") | rest


SCHEDULE = Kernel("hopper_schedule", "hopper.schedule", _schedule_arguments, launch_constants)
FUSED = Kernel(
    "hopper_prefill",
    "hopper.fused",
    _fused_arguments,
    lambda variant, target: launch_constants(variant, target) | gate_constants(variant),
    # Loop strength reduction keeps more addresses live than the roles have registers for.
    llvm_flags="disable-lsr",
)
CHAIN = Kernel("hopper_chain", "hopper.chain", _chain_arguments, launch_constants)
CORRECT = Kernel("hopper_correct", "hopper.correct", _correct_arguments, launch_constants)
KERNELS = (SCHEDULE, FUSED, CHAIN, CORRECT)

_PLAN = Plan(
    NAME,
    CHUNK,
    {
        SCHEDULE.name: {"num_warps": 16},
        FUSED.name: {"num_warps": 8, "maxnreg": 96},
        CHAIN.name: {"BLOCK_V": 32, "num_warps": 4},
        CORRECT.name: {"num_warps": 4},
    },
)


def plans(bucket: Bucket, target: Target) -> list[Plan]:
    """Its one plan, where it applies."""
    wanted = {"k": HEAD_SIZE, "v": HEAD_SIZE, "dtype": "bf16", "history": 0}
    suits = all(bucket.variant.get(name) == value for name, value in wanted.items())
    aligned = bucket.variant.get("layout") != "any"
    return [_PLAN] if target.name == "sm90" and suits and aligned and bucket.chunk in (None, CHUNK) else []
