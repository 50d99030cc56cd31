"""The token-by-token recurrence behind decode and speculative verification."""

from typing import Any, NamedTuple

from .algorithm import Grid, Problem, SingleKernel
from .arguments import (
    ACTIVATIONS,
    FLOAT_DTYPES,
    I32,
    I64,
    INDICES,
    LOOSE_ROWS,
    SEQUENCES,
    pool,
    rows,
    sequences_and_spare,
)
from .counts import blocks_of
from .delta_rule import FEATURES, gate_constants, gate_rows, key_constants, padded
from .entries import Bucket, Config, Kernel, Op, Plan, Value, Variant, Workload
from .targets import Target


class Steps(NamedTuple):
    """Where the state after each token goes: step t of sequence n, to slot `rows[n, t]` plus `t * stride`."""

    rows: Any  # Table; without it the slot is n, or the token's own number if `by_token`
    parents: Any  # Table
    stride: Any
    limit: Any
    pad_row: Any
    by_token: Any


def _arguments(variant: Variant) -> dict[str, Any]:
    tokens, gate, out = rows(variant.get("dtype"), aligned=False), gate_rows(variant, aligned=False), LOOSE_ROWS
    if variant.get("layout") != "any":
        # The state is nearly all of the traffic, so the aligned class asks of the tokens only dense channels.
        tokens, gate, out = (declared._replace(channel=I32._replace(fixed=1)) for declared in (tokens, gate, out))
    geometry = variant.get("layout"), variant.get("k"), variant.get("v")
    step_stride = I64 if variant.get("layout") == "any" else I64._replace(multiple=8)
    return {
        "q": tokens,
        "k": tokens,
        "v": LOOSE_ROWS if variant.get("layout") == "any" else tokens,
        "g": gate,
        "beta": LOOSE_ROWS,
        "out": out,
        "rule": ACTIVATIONS,
        "source": pool(variant.get("state"), *geometry),
        "sink": pool(variant.get("sink"), *geometry),
        "batch": SEQUENCES,
        "steps": Steps(INDICES, INDICES, step_stride, I32, I32, I32),
        "heads": I32,
        "group": I32,
        "in_place": I32,
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    own = {"V": variant.get("v"), "EVERY_STEP": variant.get("store") == "steps"}
    own["BETA_PER_VALUE"] = variant.get("layout") == "any"
    return key_constants(variant, target) | gate_constants(variant) | own


def _bins(bucket: Bucket) -> list[Workload]:
    length = 4 if bucket.variant.get("store") == "steps" else 1
    batches = (16,) if bucket.variant.get("layout") == "any" else (1, 4, 16, 128)
    return [Workload(sequences, sequences * length) for sequences in batches]


def _config(block_v: int, warps: int, prefetch: int) -> Config:
    return {"BLOCK_V": block_v, "PREFETCH": prefetch, "num_warps": warps}


class Recurrent(SingleKernel):
    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        keys, values = (padded(bucket.variant.get(size)) for size in "kv")
        if bucket.variant.get("layout") == "kv":
            return [self.plan(_config(min(values, 32), 4, 0))]
        prefetch = target.dependent_launch and bucket.variant.get("layout") == "vk"
        return [self.plan(_config(min(values, 2048 // keys), 1, int(prefetch)))]

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        layout, values = bucket.variant.get("layout"), padded(bucket.variant.get("v"))
        if layout == "any":
            return []
        tiles = [(4, 1), (8, 1), (16, 1), (16, 2), (32, 2), (64, 4)] if layout == "vk" else [(16, 2), (32, 4), (64, 4)]
        if layout == "vk" and bucket.variant.get("state") != "fp32":
            tiles += [(32, 1), (64, 2)]  # as many bytes in flight for each thread as the widest fp32 tiles have
        prefetches = (0, 1) if target.dependent_launch else (0,)
        return [_config(block_v, warps, ahead) for block_v, warps in tiles if block_v <= values for ahead in prefetches]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        return list(map(self.plan, self.configs(bucket, workload, target)))

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = blocks_of(problem.variant.get("v"), config["BLOCK_V"])
        return Grid(sequences_and_spare(problem.arguments["batch"]) * (problem.arguments["heads"] * parts))


# `state` is read. `sink` receives the final state, or with store=steps the state after every token.
OP = Op("recurrent", FEATURES | {"state": FLOAT_DTYPES, "sink": FLOAT_DTYPES, "store": ("final", "steps")}, _bins)
ALGORITHM = Recurrent(Kernel("recurrent", "kda_aot.kernels.decode.recurrent", _arguments, _constants))
