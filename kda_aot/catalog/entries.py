"""The vocabulary of the catalog: ops, variants, buckets, workloads, plans and kernels."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from .targets import Target

Value = int | str
# Upper-case keys are the kernel's constants and `COMPILE_OPTIONS` go to Triton. Any other only shapes the launch.
Config = Mapping[str, int]
COMPILE_OPTIONS = ("num_warps", "num_stages", "maxnreg")


class Variant(NamedTuple):
    """All that a call compiles in. A call whose variant has no usable binary is a miss."""

    op: str
    features: tuple[tuple[str, Value], ...]

    def get(self, feature: str) -> Any:
        return dict(self.features)[feature]

    def __str__(self) -> str:
        return " ".join([self.op, *(f"{name}={value}" for name, value in self.features)])


class Bucket(NamedTuple):
    """A variant at one head count: the unit that is asked for and tuned."""

    variant: Variant
    heads: int  # value heads; for an op without heads, its channels over 128
    key_heads: int
    chunk: int | None = None  # pinned by a config or a call, else tuned

    def allows(self, plan: "Plan") -> bool:
        return self.chunk is None or self.chunk == plan.chunk


class Workload(NamedTuple):
    """The host's counts, which are only upper bounds."""

    sequences: int
    tokens: int


class Plan(NamedTuple):
    """How to serve a variant: an algorithm, its chunk size if it has one, and a config for each of its kernels."""

    algorithm: str
    chunk: int | None
    configs: Mapping[str, Config]


class Kernel(NamedTuple):
    name: str  # of its function, and of the symbol in its binaries
    module: str  # in full. It is read, and imported only to compile
    arguments: Callable[[Variant], dict[str, Any]]  # run-time arguments in definition order
    constants: Callable[[Variant, Target], dict[str, Value]]  # besides the config's
    chunked: bool = False  # whether it also takes the plan's chunk size, as CHUNK
    llvm_flags: str = ""  # separated by commas; they may change its speed but not its results


class Op(NamedTuple):
    name: str
    features: Mapping[str, Sequence[Value]]
    bins: Callable[[Bucket], Sequence[Workload]]
    by_key_head: bool = False  # its work divides by key head, so equal head counts in other groups are other work

    def variant(self, **features: Value) -> Variant:
        if features.keys() != self.features.keys():
            raise ValueError(f"{self.name} has the features {', '.join(self.features)}, not {', '.join(features)}")
        for name, allowed in self.features.items():
            if features[name] not in allowed:
                is_range = isinstance(allowed, range)
                choices = f"{allowed[0]} to {allowed[-1]}" if is_range else ", ".join(map(str, allowed))
                raise ValueError(f"{self.name} does not support {name}={features[name]}; it supports {choices}")
        return Variant(self.name, tuple((name, features[name]) for name in self.features))


def launch_constants(variant: Variant, target: Target) -> dict[str, Value]:
    """What every kernel takes."""
    return {"DEPENDENT_LAUNCH": target.dependent_launch}
