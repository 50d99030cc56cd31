"""The grids and scratch memory of each prefill algorithm."""

from typing import Any, NamedTuple

import torch

from ..catalog import prefill_hopper as hopper
from ..catalog.arguments import KINDS, Pool, Rows
from ..catalog.entries import Plan, power_of_two
from ..catalog.prefill_portable import PREPARE, SCAN
from ..runtime.launcher import Address
from .dispatch import Grid, Scratch
from .invariance import batch_invariant
from .layouts import blocks_of

_FP32_BYTES = 4
# After more blocks than this, a scan that started early would crowd onto the first multiprocessors to finish.
_ONE_WAVE = 256
# At most one extra segment for so many tokens, which bounds the scratch memory.
_TOKENS_PER_SEGMENT = 512


class Size(NamedTuple):
    tokens: int
    sequences: int
    heads: int
    keys: int
    values: int
    item_bytes: int


def processor_count(device: torch.device) -> int:
    return int(torch.cuda.get_device_properties(device).multi_processor_count)


def portable_scratch(scratch: Scratch, size: Size, chunk: int, has_checkpoints: bool) -> tuple[int, dict[str, Address]]:
    """Also returns how many chunks there can be."""
    places = size.tokens // chunk + size.sequences * (2 if has_checkpoints else 1)
    keys = power_of_two(size.keys)
    return places, {
        "factors": scratch.take(size.heads * size.tokens * (3 * keys + 2 * chunk) * size.item_bytes),
        "decays": scratch.take(max(places, 1) * size.heads * keys * _FP32_BYTES),
    }


def portable_grids(
    plan: Plan, size: Size, arguments: dict[str, Any], scratch: Scratch, has_checkpoints: bool, sequences: int
) -> dict[str, Grid]:
    assert plan.chunk is not None
    places, buffers = portable_scratch(scratch, size, plan.chunk, has_checkpoints)
    blocks = places * size.heads if size.tokens else 0
    parts = blocks_of(size.values, plan.configs[SCAN.name]["BLOCK_V"])
    return {
        PREPARE.name: Grid(blocks, arguments | buffers | {"admits_scan": int(blocks <= _ONE_WAVE)}),
        SCAN.name: Grid(sequences * size.heads * parts, arguments | buffers),
    }


def most_segments(size: Size) -> int:
    """How many segments, beyond each sequence's first, the scratch memory may be asked to hold."""
    return size.tokens // _TOKENS_PER_SEGMENT


def hopper_scratch(scratch: Scratch, size: Size, most_locals: int) -> dict[str, Address]:
    records = {
        "board": hopper.BOARD_RECORDS,
        "runs": size.sequences + 2 * most_locals,
        "leads": most_locals,
        "local_runs": most_locals,
    }
    # Each later segment leaves two summaries; each split sequence one for its lead and two for a checkpoint.
    summaries = (2 * most_locals + 3 * min(most_locals, size.sequences)) * size.heads
    return {name: scratch.take(count * hopper.RECORD_BYTES) for name, count in records.items()} | {
        "summaries": scratch.take(summaries * size.values * size.keys * _FP32_BYTES),
        "queries": scratch.take(size.heads * size.tokens * size.keys * size.item_bytes if most_locals else 0),
    }


def hopper_grids(
    plan: Plan, size: Size, arguments: dict[str, Any], scratch: Scratch, processors: int, may_pad: bool
) -> dict[str, Grid]:
    heads, width = size.heads, hopper.HEAD_SIZE
    # Only idle multiprocessors gain from a split, if there are enough of them, and none takes more than two runs.
    splits = 2 * heads <= processors and not batch_invariant()
    most_locals = min(2 * processors // heads - 2, most_segments(size)) if splits else 0
    buffers = hopper_scratch(scratch, size, most_locals)
    correctors = max(4 * processors // heads, most_locals) if most_locals else 0  # for each head
    arguments = arguments | buffers
    arguments |= {
        "summaries": Pool(buffers["summaries"], heads * width * width, width * width, 0, 0, 0, KINDS["fp32"]),
        "queries": Rows(buffers["queries"], 0, size.tokens * width, width, 1, KINDS["bf16"]),
        "initial_slots": arguments["initial"].slots,
        "final_slots": arguments["final"].slots,
        "processors": processors,
        "most_locals": most_locals,
    }
    blocks = {
        hopper.SCHEDULE.name: 1 + (blocks_of(size.tokens, hopper.TILE) if may_pad else 0),
        hopper.FUSED.name: min(processors, (size.sequences + 2 * most_locals) * heads),
        hopper.CHAIN.name: min(most_locals, size.sequences)
        * heads
        * width
        // plan.configs[hopper.CHAIN.name]["BLOCK_V"],
        hopper.CORRECT.name: correctors * heads,
    }
    return {name: Grid(count, arguments) for name, count in blocks.items()}
