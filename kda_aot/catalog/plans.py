"""A stored plan as this release sees it: the kernels that it needs, and its description."""

from collections.abc import Hashable
from typing import NamedTuple

from .entries import Bucket, Plan, Variant
from .registry import parse_variant
from .specs import KernelSpec, plan_specs
from .targets import Target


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
