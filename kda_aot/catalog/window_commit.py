"""Routing the accepted drafts of vLLM's RecoverSSM, and rolling every layer's convolution state to them."""

from typing import Any, NamedTuple

from .algorithm import Grid, Problem, SingleKernel
from .arguments import I32, INDICES, Param
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Variant, Workload, launch_constants
from .layers import CONV_STATE
from .targets import Target


class Requests(NamedTuple):
    numbers: Any  # Table of each sequence's request; without it sequence n is request n
    accepted: Any  # Table
    computed: Any  # Table of the tokens before the draft
    count: Any


class Blocks(NamedTuple):
    """With prefix caching, a request has a slot for each block of `size` tokens."""

    table: Any  # Table of [requests, width]
    width: Any
    size: Any


def _arguments(variant: Variant) -> dict[str, Any]:
    return {
        "conv": CONV_STATE,
        "addresses": INDICES,
        "slots": INDICES,
        "starts": INDICES,
        "requests": Requests(INDICES, INDICES, INDICES, I32),
        "blocks": Blocks(INDICES, I32, I32),
        "plan": Param("*i32"),
        "sequences": I32,
        "channels": I32,
        "drafts": I32,
    }


class WindowCommit(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        return [{"BLOCK": 512, "num_warps": 4}]

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = blocks_of(problem.arguments["channels"], config["BLOCK"])
        return Grid(problem.workload.sequences * (problem.arguments["layers"] * parts))


OP = Op("window_commit", {}, lambda bucket: [Workload(16, 16)])
ALGORITHM = WindowCommit(Kernel("window_commit", "kda_aot.kernels.ring.windows", _arguments, launch_constants))
