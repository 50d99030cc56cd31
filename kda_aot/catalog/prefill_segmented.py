"""The portable prefill, with long sequences divided into segments that are scanned side by side."""

from typing import Any

from ..kernels.common.constants import KINDS
from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import ITEM_BYTES, Param, Pool, pool, sequences_and_spare
from .counts import blocks_of
from .delta_rule import key_constants, padded
from .entries import Bucket, Kernel, Plan, Value, Variant, Workload
from .portable_kernels import PREPARE, SCAN, prepare_grid, take_scratch, walk_constants
from .portable_tiles import default_tiles, quick_prepare, scan_config
from .prefill import Size, is_tuned, suits_gluon
from .segments import LEAST_TOKENS, MOST_KEYS, SUMMARY_BYTES, segment_tokens, state_words
from .targets import Target

_CHUNKS = (16, 32)


def _arguments(variant: Variant, *names: str) -> dict[str, Any]:
    summaries = pool("fp32", "vk", variant.get("k"), variant.get("v"))
    known = SCAN.arguments(variant) | {"summaries": summaries, "erases": Param("*i32")}
    return {name: known[name] for name in names or SCAN.arguments(variant)}


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return key_constants(variant, target) | {"V": variant.get("v"), "SEGMENT": segment_tokens(variant)}


SUMMARISE = Kernel(
    "prefill_summarise",
    "kda_aot.kernels.prefill.summarise",
    lambda variant: _arguments(
        variant, "v", "initial", "summaries", "erases", "factors", "decays", "batch", "cuts", "heads"
    ),
    lambda variant, target: walk_constants(variant, target) | _constants(variant, target),
    chunked=True,
)
CHAIN = Kernel(
    "prefill_chain",
    "kda_aot.kernels.prefill.chain",
    lambda variant: _arguments(variant, "initial", "summaries", "erases", "batch", "heads"),
    _constants,
)
SEGMENT_SCAN = SCAN._replace(
    arguments=_arguments,
    constants=lambda variant, target: SCAN.constants(variant, target) | _constants(variant, target),
)


class Segmented(Algorithm):
    name, kernels = "segmented", (PREPARE, SUMMARISE, CHAIN, SEGMENT_SCAN)

    def applies(self, bucket: Bucket, target: Target) -> bool:
        variant = bucket.variant
        is_plain = is_tuned(variant) and not variant.get("history") and not suits_gluon(bucket, target)
        return is_plain and variant.get("k") <= MOST_KEYS and bucket.chunk in (None, *_CHUNKS)

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        """Gates that remember cost it over twice the work, so only a measurement chooses it."""
        return []

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        if workload.tokens <= workload.sequences * segment_tokens(bucket.variant):
            return []
        whole, values = default_tiles(bucket, workload, target)[0], padded(bucket.variant.get("v"))
        shallow = (scan_config(rows, stages=2) for rows in sorted({min(values, 64), min(values, 128)}))
        scans = [whole.scan, *(scan for scan in shallow if scan != whole.scan)]
        chunk = bucket.chunk or (32 if target.backend == "cuda" else whole.chunk)
        prepare = quick_prepare(chunk, target) if target.backend == "cuda" else whole.prepare
        around = {PREPARE.name: prepare, CHAIN.name: {"BLOCK_V": 16, "num_warps": 4}}
        return [Plan(self.name, chunk, around | {SUMMARISE.name: scan, SCAN.name: scan}) for scan in scans]

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        size, variant, batch = Size.of(problem), problem.variant, problem.arguments["batch"]
        prepare = prepare_grid(plan, problem, scratch)
        count, words = size.tokens // segment_tokens(variant), state_words(variant)
        summaries = 0 if problem.batch_invariant else count
        address = scratch.take(summaries * (2 * size.heads * words * ITEM_BYTES["fp32"]))
        buffers = dict(prepare.arguments) | {
            "summaries": Pool(address, size.heads * words, words, 0, 0, 2 * summaries, KINDS["fp32"]),
            "erases": scratch.take(summaries * (size.heads * ITEM_BYTES["fp32"])),
        }

        def blocks(kernel: Kernel, *rows: str) -> int:
            """For one segment or sequence."""
            block_v = plan.configs[kernel.name]["BLOCK_V"]
            return size.heads * sum(blocks_of(variant.get(name), block_v) for name in rows)

        return {
            PREPARE.name: prepare,
            SUMMARISE.name: Grid((summaries > 0) * (count + size.sequences) * blocks(SUMMARISE, "v", "k"), buffers),
            CHAIN.name: Grid((summaries > 1) * size.sequences * blocks(CHAIN, "v"), buffers),
            SCAN.name: Grid((count + sequences_and_spare(batch)) * blocks(SCAN, "v"), buffers),
        }

    def most_scratch_bytes(self, limits: Size) -> int:
        needs = [Scratch() for _ in _CHUNKS]
        for scratch, chunk in zip(needs, _CHUNKS, strict=True):
            take_scratch(scratch, limits, chunk, has_checkpoints=True)
            scratch.take(limits.tokens * limits.heads * SUMMARY_BYTES)
            scratch.take(limits.tokens // LEAST_TOKENS * limits.heads * ITEM_BYTES["fp32"])
        return max(scratch.size for scratch in needs)


ALGORITHM = Segmented()
