"""The causal convolution of a token or a few for each sequence."""

from typing import Any, NamedTuple

from .algorithm import Grid, Problem, SingleKernel
from .arguments import FLOAT_DTYPES, I32, INDICES, Param, sequences_and_spare
from .conv import conv_arguments, conv_constants
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload
from .layers import CONV_STATE, WIDTHS
from .targets import Target

# The most tokens in a tree, whose tables a program holds in registers.
TREE_STEPS = 128


class ConvDrafts(NamedTuple):
    """Where the window after each draft token is kept, and the tree that the tokens form."""

    windows: Any  # ConvState, of the first step
    step: Any
    steps: Any
    rows: Any  # Table; without it sequence n owns row n
    parents: Any  # Table: written if the next two are given, else read. Without it a draft is a chain
    first_child: Any
    next_sibling: Any
    wide_parents: Any  # whether they are int64


_DRAFTS = ConvDrafts(CONV_STATE, I32, I32, INDICES, INDICES, INDICES, INDICES, I32)


def _arguments(variant: Variant) -> dict[str, Any]:
    # The state and the weights are most of the traffic and have any strides, so there is one alignment class.
    drafts = _DRAFTS if variant.get("windows") else Param("i32", fixed=0)
    return conv_arguments(variant.get("dtype"), aligned=False) | {"drafts": drafts}


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return conv_constants(variant, target) | {"WINDOWS": variant.get("windows"), "TREE_STEPS": TREE_STEPS}


def _bins(bucket: Bucket) -> list[Workload]:
    tokens = 4 if bucket.variant.get("windows") else 1
    return [Workload(1, tokens), Workload(128, 128 * tokens)]


class ConvUpdate(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        return [{"BLOCK_C": 4 * target.warp_size * channels, "num_warps": 4} for channels in (1, 2, 4)]

    def grid(self, config: Config, problem: Problem) -> Grid:
        parts = blocks_of(problem.arguments["channel_count"], config["BLOCK_C"])
        return Grid(sequences_and_spare(problem.arguments["batch"]) * parts)


OP = Op("conv_update", {"width": WIDTHS, "dtype": FLOAT_DTYPES, "windows": (0, 1)}, _bins)
ALGORITHM = ConvUpdate(Kernel("conv_update", "kda_aot.kernels.layers.conv_update", _arguments, _constants))
