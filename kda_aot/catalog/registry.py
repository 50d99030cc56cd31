"""Every op and algorithm. Each is imported when it is first asked for, so a server pays only for what it calls."""

from importlib import import_module

from .algorithm import Algorithm
from .entries import Bucket, Op, Plan, Variant, Workload
from .targets import Target

_MODULES: dict[str, dict[str, None]] = {}  # of each op's algorithms


def register(op: str, module: str) -> None:
    """Offer the `ALGORITHM` of `module` for an op, which is the `OP` of the catalog module of that name.

    Where several apply, the defaults of the last registered come first. So an op's first must fit every target.
    """
    _MODULES.setdefault(op, {})[module] = None


def registered() -> list[tuple[str, str]]:
    return [(op, module) for op, modules in _MODULES.items() for module in modules]


register("prefill", ".prefill_portable")
register("prefill", ".prefill_segmented")
register("prefill", ".prefill_hopper")
register("prefill", ".prefill_hopper_gdn")
register("prefill", ".prefill_low_latency")
register("recurrent", ".recurrent")
register("recurrent", ".recurrent_staged")
register("fused_decode", ".fused_decode")
register("ring_decode", ".ring_decode")
register("ring_decode", ".ring_decode_streamed")
register("ring_verify", ".ring_verify")
register("ring_verify", ".ring_verify_streamed")
register("ring_verify", ".ring_verify_paired")
register("ring_commit", ".ring_commit")
register("window_commit", ".window_commit")
register("conv", ".conv")
register("conv", ".conv_short")
register("conv_update", ".conv_update")
register("gate", ".gate")
register("norm", ".norm")
register("post_conv", ".post_conv")
register("gather", ".gather")
register("copy_rows", ".copy_rows")
register("chunk_indices", ".chunk_indices")

OP_NAMES = _MODULES.keys()


def op_named(name: str) -> Op:
    if name not in OP_NAMES:
        raise ValueError(f"there is no op {name!r}; the ops are {', '.join(OP_NAMES)}")
    op: Op = import_module(f".{name}", __package__).OP
    return op


def algorithms_of(op: str) -> dict[str, Algorithm]:
    """By name, the preferred first."""
    found = (import_module(module, __package__).ALGORITHM for module in reversed(_MODULES[op]))
    return {algorithm.name: algorithm for algorithm in found}


def algorithm_of(variant: Variant, plan: Plan) -> Algorithm:
    if (algorithm := algorithms_of(variant.op).get(plan.algorithm)) is None:
        raise ValueError(f"{variant.op} has no algorithm {plan.algorithm!r}")
    return algorithm


def default_plans(bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
    offered = (algorithm.defaults(bucket, workload, target) for algorithm in _applying(bucket, target))
    return [plan for plans in offered for plan in plans if bucket.allows(plan)]


def candidate_plans(bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
    offered = (algorithm.candidates(bucket, workload, target) for algorithm in _applying(bucket, target))
    return [plan for plans in offered for plan in plans if bucket.allows(plan)]


def _applying(bucket: Bucket, target: Target) -> list[Algorithm]:
    return [algorithm for algorithm in algorithms_of(bucket.variant.op).values() if algorithm.applies(bucket, target)]


def stored_variant(text: str) -> Variant:
    """The inverse of `str(variant)`. It also keeps a variant that only another release knows."""
    op, *settings = text.split() or [""]
    pairs = (setting.partition("=")[::2] for setting in settings)
    return Variant(op, tuple((name, int(value) if value.isdecimal() else value) for name, value in pairs))


def parse_variant(text: str) -> Variant:
    """As `stored_variant`, but this release must know it."""
    name, features = stored_variant(text)
    return op_named(name).variant(**dict(features))
