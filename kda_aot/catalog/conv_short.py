"""The convolution of a few tokens by decode's kernel, which has less to do before its first load."""

from collections.abc import Mapping

from .admission import admitting_later
from .algorithm import NOT_LAUNCHED, Algorithm, Grid, Problem, Scratch
from .conv import ALGORITHM as CONV
from .conv import FEW_TOKENS
from .conv_update import ALGORITHM as CONV_UPDATE
from .conv_update import OP, STEP, TOKEN
from .entries import Bucket, Config, Plan, Variant, Workload
from .targets import Target


def _as_update(variant: Variant) -> Variant:
    return OP.variant(width=variant.get("width"), dtype=variant.get("dtype"), windows=0)


_STEP = STEP._replace(
    arguments=lambda variant: STEP.arguments(_as_update(variant)),
    constants=lambda variant, target: STEP.constants(_as_update(variant), target),
)


class ShortConv(Algorithm):
    """A call whose state that kernel cannot take goes to the usual one."""

    name, kernels = "conv_short", (*CONV.kernels, _STEP)

    def applies(self, bucket: Bucket, target: Target) -> bool:
        return bool(bucket.variant.get("aligned"))

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        return []

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        if workload.tokens >= FEW_TOKENS:
            return []
        usual = {CONV.name: CONV.configs(bucket, workload, target)[-2]}
        steps: list[Config] = [
            {"BLOCK_N": 1, "BLOCK_C": 2 * warps * target.warp_size, "AHEAD": ahead, "num_warps": warps}
            for warps in (2, 4)
            for ahead in (1, 4)
        ]
        steps += admitting_later(steps, target)
        return [Plan(self.name, None, usual | {STEP.name: step}) for step in steps]

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> Mapping[str, Grid]:
        suits_step = problem.arguments["kernel"] in (STEP.name, TOKEN.name)
        name, algorithm = (STEP.name, CONV_UPDATE) if suits_step else (CONV.name, CONV)
        return dict.fromkeys(plan.configs, NOT_LAUNCHED) | {name: algorithm.grid(plan.configs[name], problem)}


ALGORITHM = ShortConv()
