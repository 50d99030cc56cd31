"""The Hopper prefill: one fused kernel, after one that divides its work and before two that join split sequences."""

from typing import Any

from ..kernels.common.constants import KINDS
from ..kernels.hopper.constants import CHUNK_TOKENS
from ..kernels.split.constants import BOARD_WORDS, HEAD_SIZE, RECORD_WORDS, TILE_TOKENS
from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import ACTIVATIONS, I32, ITEM_BYTES, LOOSE_ROWS, NO_TABLE, SEQUENCES, Param, Pool, Rows, pool, rows
from .counts import blocks_of, smaller
from .delta_rule import gate_constants, gate_rows
from .entries import Bucket, Kernel, Plan, Variant, Workload, launch_constants
from .prefill import CUTS, Size
from .targets import Target

_WORD_BYTES = 4
# At most one extra segment for so many tokens, which bounds the scratch memory.
_TOKENS_PER_SEGMENT = 512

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


SCHEDULE = Kernel("hopper_schedule", "kda_aot.kernels.split.schedule", _schedule_arguments, launch_constants)
FUSED = Kernel(
    "hopper_prefill",
    "kda_aot.kernels.hopper.fused",
    _fused_arguments,
    lambda variant, target: launch_constants(variant, target) | gate_constants(variant),
    # Loop strength reduction keeps more addresses live than the roles have registers for.
    llvm_flags="disable-lsr",
)
CHAIN = Kernel("hopper_chain", "kda_aot.kernels.split.chain", _chain_arguments, launch_constants)
CORRECT = Kernel("hopper_correct", "kda_aot.kernels.split.correct", _correct_arguments, launch_constants)


def _take_scratch(scratch: Scratch, size: Size, most_locals: int) -> dict[str, int]:
    """`most_locals` is how many segments there may be beyond each sequence's first."""
    records = {"runs": size.sequences + 2 * most_locals, "leads": most_locals, "local_runs": most_locals}
    # Each later segment leaves two summaries; each split sequence one for its lead and two for a checkpoint.
    summaries = 2 * most_locals + 3 * smaller(most_locals, size.sequences)
    return {
        "board": scratch.take(BOARD_WORDS * _WORD_BYTES),
        **{name: scratch.take(count * (RECORD_WORDS * _WORD_BYTES)) for name, count in records.items()},
        "summaries": scratch.take(summaries * (size.heads * HEAD_SIZE * HEAD_SIZE * ITEM_BYTES["fp32"])),
        "queries": scratch.take((most_locals > 0) * size.tokens * (size.heads * HEAD_SIZE * size.item_bytes)),
    }


class Hopper(Algorithm):
    name, kernels = "hopper", (SCHEDULE, FUSED, CHAIN, CORRECT)

    def applies(self, bucket: Bucket, target: Target) -> bool:
        wanted = {"k": HEAD_SIZE, "v": HEAD_SIZE, "dtype": "bf16", "history": 0}
        suits = all(bucket.variant.get(name) == value for name, value in wanted.items())
        return target.name == "sm90" and suits and bucket.variant.get("layout") != "any"

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        configs = {
            SCHEDULE.name: {"num_warps": 16},
            FUSED.name: {"num_warps": 8, "maxnreg": 96},
            CHAIN.name: {"BLOCK_V": 32, "num_warps": 4},
            CORRECT.name: {"num_warps": 4},
        }
        return [Plan(self.name, CHUNK_TOKENS, configs)]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        return self.defaults(bucket, workload, target)

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        size, given, processors = Size.of(problem), problem.arguments, problem.processor_count()
        heads, state_cells = size.heads, HEAD_SIZE * HEAD_SIZE
        # Only idle multiprocessors gain from a split, if there are enough of them, and none takes more than two runs.
        splits = 2 * heads <= processors and not problem.batch_invariant
        most_locals = smaller(2 * processors // heads - 2, size.tokens // _TOKENS_PER_SEGMENT) if splits else 0
        buffers = _take_scratch(scratch, size, most_locals)
        arguments = buffers | {
            "summaries": Pool(buffers["summaries"], heads * state_cells, state_cells, 0, 0, 0, KINDS["fp32"]),
            "queries": Rows(buffers["queries"], 0, size.tokens * HEAD_SIZE, HEAD_SIZE, 1, KINDS["bf16"]),
            "initial_slots": given["initial"].slots,
            "final_slots": given["final"].slots,
            "processors": processors,
            "most_locals": most_locals,
        }
        may_pad = given["batch"].starts is not NO_TABLE or given["batch"].slots is not NO_TABLE
        chain_parts = HEAD_SIZE // plan.configs[CHAIN.name]["BLOCK_V"]
        blocks = {
            SCHEDULE.name: 1 + (blocks_of(size.tokens, TILE_TOKENS) if may_pad else 0),
            FUSED.name: smaller(processors, (size.sequences + 2 * most_locals) * heads),
            CHAIN.name: smaller(most_locals, size.sequences) * (heads * chain_parts),
            CORRECT.name: (most_locals > 0) * (4 * processors // heads * heads),
        }
        return {name: Grid(count, arguments) for name, count in blocks.items()}

    def most_scratch_bytes(self, limits: Size) -> int:
        scratch = Scratch()
        if limits.keys >= HEAD_SIZE:
            _take_scratch(scratch, limits, limits.tokens // _TOKENS_PER_SEGMENT)
        return scratch.size


ALGORITHM = Hopper()
