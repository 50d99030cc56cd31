"""Committing the records of a ring to the states of every layer."""

from typing import Any, NamedTuple

from .algorithm import Grid, Problem, SingleKernel
from .arguments import ACTIVATIONS, FLOAT_DTYPES, I32, I64, INDICES, SEED, SEQUENCES, Param, pool
from .counts import blocks_of
from .delta_rule import KEY_SIZES, VALUE_SIZES, key_constants, padded
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload
from .layers import VECTOR
from .ring import CURSORS, LAYOUTS, Log, form, records
from .targets import Target


class Spacing(NamedTuple):
    """How far apart a tensor's layers lie."""

    stride: Any
    addresses: Any  # Table of int64; with it the layers are separate tensors of one layout


class Layers(NamedTuple):
    state: Any  # Spacing
    updates: Any  # Spacing
    keys: Any  # Spacing
    gates: Any  # Spacing
    betas: Any  # a stride
    update_residuals: Any
    key_residuals: Any


class Tracking(NamedTuple):
    """The state after record `steps[n]` also goes to slot `slots[n]`."""

    slots: Any  # Table
    steps: Any  # Table


def _multiple(variant: Variant) -> int:
    return VECTOR if variant.get("layout") == "vk" else 1


def _arguments(variant: Variant) -> dict[str, Any]:
    aligned, stride = variant.get("layout") == "vk", Param("i64", _multiple(variant))
    part, spacing = records(None, aligned), Spacing(stride, INDICES)
    return {
        "pool": pool(variant.get("state"), variant.get("layout"), variant.get("k"), variant.get("v")),
        "batch": SEQUENCES,
        # A gate for each head has a channel stride of 0, so one binary serves both kinds of model.
        "ring": Log(part, part, records(None, aligned=False), I32, I32),
        "cursor": CURSORS,
        "heads": I32,
        "group": I32,
        "form": form(aligned),
        "layers": Layers(spacing, spacing, spacing, Spacing(I64, INDICES), I64, stride, stride),
        "rule": ACTIVATIONS,
        "gate": I32,
        "targets": INDICES,
        "checkpoints": Tracking(INDICES, INDICES),
        "paths": INDICES,
        "seed": SEED,
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return key_constants(variant, target) | {"V": variant.get("v"), "MULTIPLE": _multiple(variant)}


class RingCommit(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        keys, values = (padded(bucket.variant.get(size)) for size in "kv")
        rows = min(4096 // keys, values, 32)  # as many as a warp's registers hold
        if bucket.variant.get("layout") == "any":
            return [{"BLOCK_V": min(rows, 8), "num_warps": 1}]
        if (target.backend, target.warp_size) == ("hip", 32) and bucket.variant.get("state") != "fp32":
            rows = min(rows, 16)  # the loop that rounds needs more of them
        tiles = (rows, 1), (rows // 2, 1), (2 * rows, 2)
        return [{"BLOCK_V": block_v, "num_warps": warps} for block_v, warps in tiles if block_v <= values]

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = blocks_of(problem.variant.get("v"), config["BLOCK_V"])
        states = problem.arguments["layer_count"] * problem.arguments["heads"]
        return Grid(problem.workload.sequences * (states * parts))


OP = Op(
    "ring_commit",
    {"k": KEY_SIZES, "v": VALUE_SIZES, "layout": LAYOUTS, "state": FLOAT_DTYPES},
    lambda bucket: [Workload(16, 16)],
)
ALGORITHM = RingCommit(Kernel("ring_commit", "kda_aot.kernels.ring.commit", _arguments, _constants))
