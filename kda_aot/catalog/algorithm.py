"""An algorithm: one way to compute an op. The ops, the workspace query, the tuner and the loader all ask it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Plan, Variant, Workload
from .targets import Target

_SCRATCH_ALIGNMENT = 256


class Problem(NamedTuple):
    """One valid call. Its numbers may be symbols: see `counts`."""

    variant: Variant
    workload: Workload
    arguments: Mapping[str, Any]  # the op's operands and options, under the names and in the structures of `arguments`
    processor_count: Callable[[], int]
    batch_invariant: bool  # a sequence's bits may then not depend on the rest of its batch


class Grid(NamedTuple):
    blocks: int  # with none, the kernel is not launched
    arguments: Mapping[str, Any] = MappingProxyType({})  # those that the problem lacks


NOT_LAUNCHED = Grid(0)


class Scratch:
    """Hands out parts of the one temporary buffer of a call."""

    def __init__(self, address: int = 0) -> None:
        self._address, self.size = address, 0

    def take(self, size: int) -> int:
        address = self._address + self.size
        self.size += blocks_of(size, _SCRATCH_ALIGNMENT) * _SCRATCH_ALIGNMENT
        return address


class Algorithm(ABC):
    """A catalog module holds one as `ALGORITHM`, and is named in `registry`."""

    name: str
    kernels: tuple[Kernel, ...]  # in launch order

    def applies(self, bucket: Bucket, target: Target) -> bool:
        return True

    def kernels_for(self, variant: Variant) -> tuple[Kernel, ...]:
        """Those that a plan for this variant has."""
        return self.kernels

    @abstractmethod
    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        """Best guess first. The first that compiles and fits the target is used."""

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        """What the tuner times. A bin with none from any algorithm takes its default."""
        return ()

    @abstractmethod
    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> Mapping[str, Grid]:
        """By kernel name."""

    def most_scratch_bytes(self, limits: Any) -> int:
        """For an op with a workspace query: enough for any plan and any call within the op's `limits`."""
        return 0


class SingleKernel(Algorithm):
    """It is named after its kernel. The first of its configs is the default, and they are tuned if there are more."""

    def __init__(self, kernel: Kernel) -> None:
        self.name, self.kernels = kernel.name, (kernel,)

    @abstractmethod
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Config]: ...

    @abstractmethod
    def grid(self, config: Config, problem: Problem) -> Grid: ...

    def plan(self, config: Config) -> Plan:
        return Plan(self.name, None, {self.name: config})

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        return [self.plan(self.configs(bucket, workload, target)[0])]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        configs = self.configs(bucket, workload, target)
        return list(map(self.plan, configs)) if len(configs) > 1 else []

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> Mapping[str, Grid]:
        return {self.name: self.grid(plan.configs[self.name], problem)}


class OneOfKernels(Algorithm):
    """A call launches the kernel that its `kernel` argument names: a lean one for usual calls, or the general one."""

    @abstractmethod
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Mapping[str, Config]]:
        """As for a `SingleKernel`, but each by kernel name."""

    @abstractmethod
    def grid(self, config: Config, problem: Problem) -> Grid: ...

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        return [Plan(self.name, None, self.configs(bucket, workload, target)[0])]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        plans = [Plan(self.name, None, configs) for configs in self.configs(bucket, workload, target)]
        return plans if len(plans) > 1 else []

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> Mapping[str, Grid]:
        chosen = problem.arguments["kernel"]
        return dict.fromkeys(plan.configs, NOT_LAUNCHED) | {chosen: self.grid(plan.configs[chosen], problem)}
