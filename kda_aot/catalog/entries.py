"""The vocabulary of the catalog: ops, variants, buckets, workloads, plans and kernels."""

import math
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
    module: str  # below `kda_aot.kernels`
    arguments: Callable[[Variant], dict[str, Any]]  # run-time arguments in definition order
    constants: Callable[[Variant, Target], dict[str, Value]]  # besides the config's
    chunked: bool = False  # whether it also takes the plan's chunk size, as CHUNK
    llvm_flags: str = ""  # separated by commas; they may change its speed but not its results


class Op(NamedTuple):
    name: str
    features: Mapping[str, Sequence[Value]]
    algorithms: Mapping[str, tuple[Kernel, ...]]
    bins: Callable[[Bucket], Sequence[Workload]]
    # Best guess first. The first that fits the target is used, so the last must fit every target.
    defaults: Callable[[Bucket, Workload, Target], Sequence[Plan]]
    # What the tuner times. Empty for a variant that is too rare to tune, which then takes its default.
    candidates: Callable[[Bucket, Workload, Target], Sequence[Plan]]

    def variant(self, **features: Value) -> Variant:
        if features.keys() != self.features.keys():
            raise ValueError(f"{self.name} has the features {', '.join(self.features)}, not {', '.join(features)}")
        for name, allowed in self.features.items():
            if features[name] not in allowed:
                choices = ", ".join(map(str, allowed))
                raise ValueError(f"{self.name} does not support {name}={features[name]}; it supports {choices}")
        return Variant(self.name, tuple((name, features[name]) for name in self.features))


def launch_constants(variant: Variant, target: Target) -> dict[str, Value]:
    """What every kernel takes."""
    return {"DEPENDENT_LAUNCH": target.dependent_launch}


def distance(heads: int, workload: Workload, tuned_heads: int, tuned: Workload) -> float:
    """How unlike two calls are. What matters most is how many states there are, and how much work in all."""

    def apart(a: int, b: int) -> float:
        return abs(math.log2(max(a, 1) / max(b, 1)))

    states = apart(heads * workload.sequences, tuned_heads * tuned.sequences)
    work = apart(heads * workload.tokens, tuned_heads * tuned.tokens)
    return states + work + 0.25 * apart(heads, tuned_heads)


def power_of_two(size: int) -> int:
    """The smallest power of two that is at least `size`."""
    return 1 << max(size - 1, 0).bit_length()
