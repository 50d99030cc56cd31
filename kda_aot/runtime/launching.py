"""The seam between the ops and whatever runs their kernels: bundles when serving, one plan when tuning."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

import torch

from ..catalog.entries import Bucket, Plan, Workload
from .drivers.device import Function

# Takes a call's heads, key heads, sequences and tokens. Calls that get equal answers share a plan.
PlanFinder = Callable[[int, int, int, int], Hashable]


class Loaded(NamedTuple):
    plan: Plan
    functions: Sequence[Function]  # in launch order


def one_plan(heads: int, key_heads: int, sequences: int, tokens: int) -> None:
    """The `PlanFinder` of a launcher whose plan does not depend on the counts."""


class Launcher(ABC):
    takes_cpu_tensors = False  # otherwise they go to `kda_aot.cpu`

    @abstractmethod
    def load(self, device: torch.device, bucket: Bucket, workload: Workload) -> Loaded: ...

    def plan_finder(self, device: torch.device, bucket: Bucket) -> PlanFinder:
        """For the bucket's variant and chunk size, after a `load`. It is asked on each call with new counts."""
        return one_plan
