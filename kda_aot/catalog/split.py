"""A prefill by one fused kernel, after one that divides its work and before two that join split sequences."""

from collections.abc import Sequence
from typing import Any

from ..kernels.common.constants import KINDS
from ..kernels.hopper.constants import CHUNK_TOKENS
from ..kernels.split.constants import (
    COUNT_WORDS,
    HEAD_SIZE,
    MOST_SHARES,
    NO_DECAY_WORDS,
    RECORD_WORDS,
    RUNS_IN_A_SHARE,
    SUMMARY_WORDS,
    TILE_TOKENS,
)
from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import ACTIVATIONS, I32, LOOSE_ROWS, NO_TABLE, SEQUENCES, Param, Pool, Rows, pool, rows
from .counts import blocks_of, larger, smaller
from .delta_rule import PER_HEAD, gate_constants, gate_rows
from .entries import Bucket, Config, Kernel, Plan, Value, Variant, Workload, launch_constants
from .prefill import Size, cuts, is_periodic, suits_gluon
from .targets import Target

_WORD_BYTES = 4
# For each head and so many tokens there are at most one extra segment and two shares, which bounds the scratch memory.
_TOKENS_PER_SEGMENT = 512
# Heads that take the same tokens at once read whole pages of memory. Such teams may leave a 32nd of the GPU idle.
_LARGEST_TEAM, _IDLE_SHARE = 12, 1 / 32
_PADDING_BLOCKS = 128  # at most
# Up to so many sequences, each warp of `schedule` holds them all. Only then are shares listed fast enough to pay.
_FEW_SEQUENCES = 32
_FOR_FEW = {"BLOCK": _FEW_SEQUENCES, "SHARES": 1, "num_warps": 8, "maxnreg": 128}  # two blocks to a multiprocessor
_FOR_MANY = {"BLOCK": 256, "SHARES": 0, "num_warps": 16}

_ROWS, _TABLE = rows("bf16", aligned=True), Param("*i32", 16)


def _pools(variant: Variant, *names: str) -> dict[str, Any]:
    geometry = variant.get("layout"), HEAD_SIZE, HEAD_SIZE
    return {name: pool("fp32" if name == "summaries" else None, *geometry) for name in names}


def _tables(*names: str) -> dict[str, Param]:
    return dict.fromkeys(names, _TABLE)


def _numbers(*names: str) -> dict[str, Param]:
    return dict.fromkeys(names, I32)


def _schedule_arguments(variant: Variant) -> dict[str, Any]:
    tokens = {"v": _ROWS, "g": gate_rows(variant, aligned=True), "out": _ROWS, "rule": ACTIVATIONS}
    given = tokens | {"batch": SEQUENCES, "cuts": cuts(variant)} | _pools(variant, "initial", "final", "summaries")
    numbers = _numbers("in_place", "heads", "processors", "most_locals", "sharers", "team_size", "first_share_row")
    return given | _tables("header", "runs", "leads", "local_runs", "share_counts") | numbers


def _fused_arguments(variant: Variant) -> dict[str, Any]:
    tokens = {"q": _ROWS, "k": _ROWS, "v": _ROWS, "g": gate_rows(variant, aligned=True), "beta": LOOSE_ROWS}
    pools = _pools(variant, "initial", "final", "checkpoints", "summaries") | {"series": cuts(variant).series}
    rest = _tables("header", "runs", "share_counts") | _numbers("heads", "group", "sharers", "first_share_row")
    return tokens | {"out": _ROWS, "queries": _ROWS, "rule": ACTIVATIONS} | pools | rest


def _chain_arguments(variant: Variant) -> dict[str, Any]:
    return _pools(variant, "final", "checkpoints", "summaries") | _tables("header", "leads") | _numbers("heads")


def _correct_arguments(variant: Variant) -> dict[str, Any]:
    rest = _tables("header", "local_runs") | _numbers("heads")
    return {"out": _ROWS, "queries": _ROWS} | _pools(variant, "summaries") | rest


def _schedule_constants(variant: Variant, target: Target) -> dict[str, Value]:
    unless_configured = {"BLOCK": 256, "SHARES": 0, "TILE_NS": 4100}  # an earlier release's plans have none of these
    return launch_constants(variant, target) | gate_constants(variant) | unless_configured


def _fused_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | {"GATE": variant.get("gate")}


SCHEDULE = Kernel("hopper_schedule", "kda_aot.kernels.split.schedule", _schedule_arguments, _schedule_constants)
CHAIN = Kernel("hopper_chain", "kda_aot.kernels.split.chain", _chain_arguments, launch_constants)
CORRECT = Kernel("hopper_correct", "kda_aot.kernels.split.correct", _correct_arguments, launch_constants)


def fused_kernel(name: str, module: str) -> Kernel:
    # Loop strength reduction keeps more addresses live than the partitions have registers for.
    return Kernel(name, module, _fused_arguments, _fused_constants, llvm_flags="disable-lsr")


def _take_scratch(scratch: Scratch, size: Size, most_locals: int, sharers: int, copies: int) -> dict[str, int]:
    """`most_locals` is how many segments there may be beyond each sequence's first. `copies` are of initial states."""
    runs = size.sequences + 2 * most_locals + sharers * RUNS_IN_A_SHARE
    words = {"header": COUNT_WORDS + NO_DECAY_WORDS, "share_counts": sharers, "runs": runs * RECORD_WORDS}
    words |= dict.fromkeys(("leads", "local_runs"), most_locals * RECORD_WORDS)
    buffers = {name: scratch.take(count * _WORD_BYTES) for name, count in words.items()}
    # Each later segment leaves two summaries; each split sequence one for its lead and two for a checkpoint.
    summaries = (2 * most_locals + 3 * smaller(most_locals, size.sequences)) * (
        size.heads * SUMMARY_WORDS * _WORD_BYTES
    )
    queries = (most_locals > 0) * size.tokens * (size.heads * HEAD_SIZE * size.item_bytes)
    # Shares and an exact split never go together, so they take the same memory.
    start = scratch.take(larger(summaries + queries, copies * (HEAD_SIZE * HEAD_SIZE * _WORD_BYTES)))
    return buffers | {"summaries": start, "queries": start + summaries}


def _team_size(heads: int, processors: int) -> int:
    sizes = (size for size in range(1, min(_LARGEST_TEAM, processors) + 1) if heads % size == 0)
    return max(size for size in sizes if processors % size <= processors * _IDLE_SHARE)


class FusedPrefill(Algorithm):
    def __init__(
        self, name: str, fused: Kernel, configs: Sequence[Config], *, per_head: bool, tile_nanoseconds: int
    ) -> None:
        """The first of `configs` is the default. `tile_nanoseconds` is about the time of a block for 64 tokens."""
        self.name, self.kernels = name, (SCHEDULE, fused, CHAIN, CORRECT)
        self.fused, self._configs, self._per_head, self._tile_nanoseconds = fused, configs, per_head, tile_nanoseconds

    def applies(self, bucket: Bucket, target: Target) -> bool:
        return suits_gluon(bucket, target) and (bucket.variant.get("g") == PER_HEAD) == self._per_head

    def kernels_for(self, variant: Variant) -> tuple[Kernel, ...]:
        """`chain` can give a sequence only one checkpoint, so periodic ones rule out an exact split."""
        return (SCHEDULE, self.fused) if is_periodic(variant) else self.kernels

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        return self.candidates(bucket, workload, target)[:1]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        schedule = _FOR_FEW if workload.sequences <= _FEW_SEQUENCES else _FOR_MANY
        around: dict[str, Config] = {SCHEDULE.name: schedule | {"TILE_NS": self._tile_nanoseconds}}
        if CHAIN in self.kernels_for(bucket.variant):
            around |= {CHAIN.name: {"BLOCK_V": 32, "num_warps": 4}, CORRECT.name: {"num_warps": 4}}
        fused = ({**config, "num_warps": 8, "maxnreg": 96} for config in self._configs)
        return [Plan(self.name, CHUNK_TOKENS, around | {self.fused.name: config}) for config in fused]

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        size, given, processors = Size.of(problem), problem.arguments, problem.processor_count()
        heads, team_size = size.heads, _team_size(int(size.heads), processors)
        segments = 0 if problem.batch_invariant else size.tokens // _TOKENS_PER_SEGMENT
        # Only idle multiprocessors gain from an exact split, if there are enough, and none takes more than two runs.
        splits_exactly = CHAIN.name in plan.configs and 2 * heads <= processors
        most_locals = smaller(2 * processors // heads - 2, segments) if splits_exactly else 0
        sharers = smaller(min(processors, MOST_SHARES) // team_size * team_size, 2 * heads * segments)
        sharers *= plan.configs[SCHEDULE.name]["SHARES"] * (size.sequences <= _FEW_SEQUENCES)
        buffers = _take_scratch(scratch, size, most_locals, sharers, copies=2 * given["in_place"] * sharers)
        arguments = buffers | {
            "summaries": Pool(buffers["summaries"], heads * SUMMARY_WORDS, SUMMARY_WORDS, 0, 0, 0, KINDS["fp32"]),
            "queries": Rows(buffers["queries"], 0, size.tokens * HEAD_SIZE, HEAD_SIZE, 1, KINDS["bf16"]),
            "series": given["cuts"].series,
            "processors": processors,
            "most_locals": most_locals,
            "sharers": sharers,
            "team_size": team_size,
            "first_share_row": size.sequences + 2 * most_locals,
        }
        may_pad = given["batch"].starts is not NO_TABLE or given["batch"].slots is not NO_TABLE
        blocks = {
            SCHEDULE.name: 1 + sharers + may_pad * smaller(blocks_of(size.tokens, TILE_TOKENS), _PADDING_BLOCKS),
            self.fused.name: larger(smaller(processors, (size.sequences + 2 * most_locals) * heads), sharers),
        }
        if CHAIN.name in plan.configs:
            chain_parts = HEAD_SIZE // plan.configs[CHAIN.name]["BLOCK_V"]
            blocks[CHAIN.name] = smaller(most_locals, size.sequences) * (heads * chain_parts)
            blocks[CORRECT.name] = (most_locals > 0) * (4 * processors // heads * heads)
        return {name: Grid(count, arguments) for name, count in blocks.items()}

    def most_scratch_bytes(self, limits: Size) -> int:
        scratch, segments = Scratch(), limits.tokens // _TOKENS_PER_SEGMENT
        if limits.keys >= HEAD_SIZE:
            sharers = 2 * limits.heads * segments
            _take_scratch(scratch, limits, segments, sharers, copies=2 * sharers)
        return scratch.size
