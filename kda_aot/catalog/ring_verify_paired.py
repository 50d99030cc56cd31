"""Logging verification on Hopper, with a kernel for each of its two forms."""

from collections.abc import Mapping, Sequence

from .algorithm import NOT_LAUNCHED, Algorithm, Grid, Problem, Scratch
from .arguments import NO_TABLE
from .entries import Bucket, Plan, Workload
from .ring_verify import ALGORITHM as TILED
from .ring_verify_streamed import ALGORITHM as STREAMED
from .targets import Target


class Paired(Algorithm):
    """The streamed kernel is the quicker to fold pending records. With none, the tiled one may read a state sooner."""

    name, kernels = "ring_verify_paired", (*TILED.kernels, *STREAMED.kernels)

    def applies(self, bucket: Bucket, target: Target) -> bool:
        return STREAMED.applies(bucket, target)

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        return []

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        [tiled] = TILED.defaults(bucket, workload, target)
        streamed = STREAMED.candidates(bucket, workload, target)
        return [Plan(self.name, None, {**tiled.configs, **plan.configs}) for plan in streamed]

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> Mapping[str, Grid]:
        chosen = TILED if problem.arguments["cursor"].count is NO_TABLE else STREAMED
        return dict.fromkeys(plan.configs, NOT_LAUNCHED) | dict(chosen.grids(plan, problem, scratch))


ALGORITHM = Paired()
