"""A stored plan as this release sees it: the kernels that it needs, and how well it suits a call."""

from collections.abc import Hashable
from typing import NamedTuple

from ..catalog.entries import Bucket, Plan, Variant, Workload, distance
from ..catalog.registry import parse_variant
from ..catalog.specs import KernelSpec, plan_specs
from ..catalog.targets import Target


class PlanKernel(NamedTuple):
    spec: KernelSpec
    source_hash: str  # the spec's, which is slow to compute


class StalePlan(ValueError):
    """This release cannot express a stored plan, or its variant."""


_kernels: dict[Hashable, tuple[PlanKernel, ...]] = {}


def plan_key(plan: Plan) -> Hashable:
    configs = sorted((kernel, tuple(sorted(config.items()))) for kernel, config in plan.configs.items())
    return plan.algorithm, plan.chunk, tuple(configs)


def plan_kernels(variant: Variant, plan: Plan, target: Target) -> tuple[PlanKernel, ...]:
    """In launch order."""
    key = variant, plan_key(plan), target
    if key not in _kernels:
        try:
            specs = plan_specs(parse_variant(str(variant)), plan, target)
        except (ValueError, LookupError) as error:
            raise StalePlan(f"this release cannot express it: {error}") from None
        _kernels[key] = tuple(PlanKernel(spec, spec.source_hash) for spec in specs)
    return _kernels[key]


def stored_variant(text: str) -> Variant:
    """Like `parse_variant`, but it also keeps a variant that only another release knows."""
    op, *settings = text.split() or [""]
    pairs = (setting.partition("=")[::2] for setting in settings)
    return Variant(op, tuple((name, int(value) if value.isdecimal() else value) for name, value in pairs))


def allows(bucket: Bucket, plan: Plan) -> bool:
    return bucket.chunk is None or bucket.chunk == plan.chunk


def remoteness(bucket: Bucket, workload: Workload, tuned: Bucket, tuned_workload: Workload) -> tuple[float, bool]:
    """Sorts the plans of one variant, best first. Between equals, the call's own bucket wins."""
    return distance(bucket.heads, workload, tuned.heads, tuned_workload), tuned != bucket


def describe_bucket(bucket: Bucket) -> str:
    key_heads = "" if bucket.key_heads == bucket.heads else f", {bucket.key_heads} key heads"
    chunk = "" if bucket.chunk is None else f", chunk size {bucket.chunk}"
    return f"{bucket.variant} ({bucket.heads} heads{key_heads}{chunk})"


def describe_plan(plan: Plan) -> str:
    configs = (
        f"{kernel}({', '.join(f'{key}={value}' for key, value in config.items())})"
        for kernel, config in plan.configs.items()
    )
    return " ".join([plan.algorithm, *([] if plan.chunk is None else [f"chunk={plan.chunk}"]), *configs])
