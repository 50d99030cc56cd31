"""Chunked prefill, and which of its algorithms serves what."""

from . import prefill_hopper as hopper
from . import prefill_portable as portable
from .delta_rule import FEATURES
from .entries import Bucket, Op, Plan, Variant, Workload
from .targets import Target


def _is_tuned(variant: Variant) -> bool:
    return variant.get("layout") != "any" and not variant.get("history")


def _bins(bucket: Bucket) -> list[Workload]:
    if not _is_tuned(bucket.variant):
        return [Workload(1, 8192)]
    return [Workload(1, 512), Workload(1, 2048), Workload(1, 8192), Workload(6, 8192), Workload(64, 8192)]


def _defaults(bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
    return [*hopper.plans(bucket, target), *portable.defaults(bucket, workload, target)]


def _candidates(bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
    return [*hopper.plans(bucket, target), *portable.candidates(bucket, target)] if _is_tuned(bucket.variant) else []


OP = Op(
    "prefill",
    FEATURES | {"history": (0, 1)},  # 1 also writes the state that enters every 64 tokens
    {portable.NAME: portable.KERNELS, hopper.NAME: hopper.KERNELS},
    _bins,
    _defaults,
    _candidates,
)
