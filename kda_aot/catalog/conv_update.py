"""The causal convolution of a token or a few for each sequence."""

from itertools import product
from typing import Any, NamedTuple

from .algorithm import Algorithm, Grid, Problem, Scratch
from .arguments import FLOAT_DTYPES, I32, INDICES, Param, aligned_pointer, sequences_and_spare
from .conv import conv_arguments, conv_constants
from .counts import blocks_of
from .entries import Bucket, Kernel, Op, Plan, Value, Variant, Workload
from .layers import CONV_STATE, VECTOR, WIDTHS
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


def _step_arguments(variant: Variant) -> dict[str, Any]:
    dtype = variant.get("dtype")
    state = CONV_STATE._replace(
        ptr=aligned_pointer(dtype),
        slot=Param("i64", VECTOR),
        channel=Param("i32", fixed=1),
        column=Param("i32", VECTOR),
    )
    return conv_arguments(dtype, aligned=True) | {"state": state}


def _bins(bucket: Bucket) -> list[Workload]:
    if bucket.variant.get("windows"):
        return [Workload(1, 4), Workload(128, 512)]
    return [Workload(sequences, sequences) for sequences in (1, 8, 32, 128)]


UPDATE = Kernel("conv_update", "kda_aot.kernels.layers.conv_update", _arguments, _constants)
STEP = Kernel("conv_step", "kda_aot.kernels.layers.conv_step", _step_arguments, conv_constants)


class ConvUpdate(Algorithm):
    """A call launches one of its kernels: the lean `conv_step` where the problem is a `usual_step`."""

    name, kernels = "conv_update", (UPDATE, STEP)

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        return self.candidates(bucket, workload, target)[:1]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> list[Plan]:
        lanes = target.warp_size
        updates = [{"BLOCK_C": 4 * lanes * channels, "num_warps": 4} for channels in (1, 2, 4)]
        # Sequences, channels for each lane, and warps.
        tiles = [(4, 4, 4), (1, 2, 1), (1, 8, 4), (2, 2, 1), (4, 2, 1), (4, 8, 4), (8, 2, 2), (8, 4, 4), (16, 2, 4)]
        steps = [{"BLOCK_N": rows, "BLOCK_C": lanes * channels, "num_warps": warps} for rows, channels, warps in tiles]
        # A variant's workloads reach one kernel, so only that one is tuned.
        pairs = product(updates, steps[:1]) if bucket.variant.get("windows") else product(updates[:1], steps)
        return [Plan(self.name, None, {UPDATE.name: update, STEP.name: step}) for update, step in pairs]

    def grids(self, plan: Plan, problem: Problem, scratch: Scratch) -> dict[str, Grid]:
        batch, channels = problem.arguments["batch"], problem.arguments["channel_count"]
        update, step = plan.configs[UPDATE.name], plan.configs[STEP.name]
        if problem.arguments["usual_step"]:
            blocks = blocks_of(batch.sequences, step["BLOCK_N"]) * blocks_of(channels, step["BLOCK_C"])
            return {UPDATE.name: Grid(0), STEP.name: Grid(blocks)}
        blocks = sequences_and_spare(batch) * blocks_of(channels, update["BLOCK_C"])
        return {UPDATE.name: Grid(blocks), STEP.name: Grid(0)}


OP = Op("conv_update", {"width": WIDTHS, "dtype": FLOAT_DTYPES, "windows": (0, 1)}, _bins)
ALGORITHM = ConvUpdate()
