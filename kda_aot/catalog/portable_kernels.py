"""The two kernels of the portable prefills, and the scratch memory that they share."""

from typing import Any

from .algorithm import Grid, Problem, Scratch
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
)
from .counts import larger
from .delta_rule import gate_constants, gate_rows, key_constants, padded
from .entries import Kernel, Plan, Value, Variant
from .portable_tiles import is_cramped
from .prefill import Size, cuts
from .targets import Target

# After more blocks than this, a scan that started early would crowd onto the first multiprocessors to finish.
_ONE_WAVE = 256
_NO_SUMMARIES = Param("i32", fixed=0)  # only a scan of segments has them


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
    rest = _shared_arguments(variant) | {"in_place": I32, "summaries": _NO_SUMMARIES}
    return {"v": tokens, "out": tokens} | pools | rest


def walk_constants(variant: Variant, target: Target) -> dict[str, Value]:
    uses_mma_sync = target.backend == "cuda" and target.capability != 90 and not target.tensor_columns
    loads_late = uses_mma_sync and variant.get("layout") != "any"  # there the states' addresses spill either way
    if cramped := is_cramped(variant, target):
        loads_late = variant.get("layout") == "any"
    own = {"V": variant.get("v"), "LOADS_LATE": loads_late, "CRAMPED": cramped}
    return key_constants(variant, target) | own


def _prepare_constants(variant: Variant, target: Target) -> dict[str, Value]:
    only_levels = target.name.startswith("gfx11")  # its registers do not hold both ways
    return key_constants(variant, target) | gate_constants(variant) | {"ONLY_LEVELS": only_levels}


def _scan_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return walk_constants(variant, target) | {"HISTORY": int(variant.get("history") == 1), "SEGMENT": 0}


PREPARE = Kernel(
    "prefill_prepare", "kda_aot.kernels.prefill.prepare", _prepare_arguments, _prepare_constants, chunked=True
)
SCAN = Kernel("prefill_scan", "kda_aot.kernels.prefill.scan", _scan_arguments, _scan_constants, chunked=True)


def take_scratch(scratch: Scratch, size: Size, chunk: int, has_checkpoints: bool) -> tuple[int, dict[str, int]]:
    """Also returns how many chunks there can be."""
    places = size.tokens // chunk + size.sequences * (2 if has_checkpoints else 1)
    keys = padded(size.keys)
    return places, {
        "factors": scratch.take(size.tokens * (size.heads * (3 * keys + 2 * chunk) * size.item_bytes)),
        "decays": scratch.take(larger(places, 1) * (size.heads * keys * ITEM_BYTES["fp32"])),
    }


def prepare_grid(plan: Plan, problem: Problem, scratch: Scratch) -> Grid:
    """Its arguments hold the scratch memory, which the later kernels need too."""
    assert plan.chunk is not None
    size, has_checkpoints = Size.of(problem), problem.arguments["cuts"].offsets is not NO_TABLE
    places, buffers = take_scratch(scratch, size, plan.chunk, has_checkpoints)
    blocks = places * size.heads if size.tokens else 0
    return Grid(blocks, buffers | {"admits_scan": blocks <= _ONE_WAVE})
