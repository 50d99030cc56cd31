"""The causal convolution of a token or a few for each sequence."""

from typing import Any, NamedTuple

from .admission import admitting_later
from .algorithm import Grid, OneOfKernels, Problem
from .arguments import FLOAT_DTYPES, I32, INDICES, Param, aligned_pointer, rows, sequences_and_spare
from .conv import conv_arguments, conv_constants
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload
from .layers import CONV_STATE, VECTOR, WIDTHS, ConvState
from .targets import Target

# The most tokens in a tree, whose tables a program holds in registers.
TREE_STEPS = 128
_USUAL_DRAFT = 4
# From so many heads over all sequences, lanes that take several channels still fill the GPU.
_MANY_HEADS = 512
_ONE_WAVE, _MANY_WAVES = 200, 2048  # likewise in heads, for drafts
# Close together where a call stops fitting one wave, as the best tile changes quickly there.
_BATCHES = (1, 8, 16, 32, 64, 128, 512)
_DENSE = Param("i32", fixed=1)


class ConvDrafts(NamedTuple):
    """Where the window after each draft token is kept, and the tree that the tokens form."""

    windows: Any  # ConvState, of the first step
    step: Any
    steps: Any
    rows: Any  # Table; without it sequence n owns row n
    parents: Any  # Table: written if the next two are given, else read. Without it a draft is a chain
    first_child: Any
    next_sibling: Any


def _with_windows(variant: Variant, arguments: dict[str, Any], state: ConvState) -> dict[str, Any]:
    drafts = ConvDrafts(state, state.column._replace(fixed=None), I32, INDICES, INDICES, INDICES, INDICES)
    return arguments | {"state": state, "drafts": drafts if variant.get("windows") else Param("i32", fixed=0)}


def _update_arguments(variant: Variant) -> dict[str, Any]:
    return _with_windows(variant, conv_arguments(variant.get("dtype"), aligned=False), CONV_STATE)


def _step_arguments(variant: Variant) -> dict[str, Any]:
    dtype = variant.get("dtype")
    strides = {"slot": Param("i64", VECTOR), "channel": _DENSE, "column": Param("i32", VECTOR)}
    state = CONV_STATE._replace(ptr=aligned_pointer(dtype), **strides)
    return _with_windows(variant, conv_arguments(dtype, aligned=True), state)


def _by_columns_arguments(variant: Variant) -> dict[str, Any]:
    """The state cannot be read in vectors. If x were, each input would have to change threads."""
    dtype = variant.get("dtype")
    tokens = dict.fromkeys(("x", "out"), rows(dtype, False)._replace(channel=_DENSE))
    state = CONV_STATE._replace(ptr=Param(f"*{dtype}"), column=_DENSE)
    return _with_windows(variant, conv_arguments(dtype, aligned=False) | tokens, state)


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return conv_constants(variant, target) | {"WINDOWS": variant.get("windows")}


def _update_constants(variant: Variant, target: Target) -> dict[str, Value]:
    return _constants(variant, target) | {"TREE_STEPS": TREE_STEPS}


def _bins(bucket: Bucket) -> list[Workload]:
    length = _USUAL_DRAFT if bucket.variant.get("windows") else 1
    return [Workload(sequences, sequences * length) for sequences in _BATCHES]


UPDATE = Kernel("conv_update", "kda_aot.kernels.layers.conv_update", _update_arguments, _update_constants)
STEP = Kernel("conv_step", "kda_aot.kernels.layers.conv_step", _step_arguments, _constants)
BY_COLUMNS = Kernel("conv_step_by_columns", STEP.module, _by_columns_arguments, _constants)
TOKEN = STEP._replace(name="conv_token")


def _tile(sequences: int, width: int, warps: int, target: Target) -> Config:
    """`width` counts channels in units of a warp's lanes."""
    return {"BLOCK_N": sequences, "BLOCK_C": width * target.warp_size, "num_warps": warps}


def _draft_tiles(heads: int, target: Target) -> list[Config]:
    """`heads` counts over all sequences. Over many waves, a thread spreads its set-up over four channels."""
    narrow, wide = [(8, 4), (4, 2), (2, 1)], [(4, 1), (8, 2)]
    tiles = wide + narrow if heads >= _MANY_WAVES else narrow + wide
    configs = [{**_tile(1, *tile, target), "AHEAD": _USUAL_DRAFT} for tile in tiles]
    later = admitting_later(configs, target)
    return later + configs if heads >= _ONE_WAVE else configs + later


class ConvUpdate(OneOfKernels):
    name, kernels = "conv_update", (UPDATE, STEP, BY_COLUMNS, TOKEN)

    def kernels_for(self, variant: Variant) -> tuple[Kernel, ...]:
        return self.kernels[:-1] if variant.get("windows") else self.kernels

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[dict[str, Config]]:
        """The tuner's workloads reach only STEP if there are windows, and else only TOKEN."""
        heads = bucket.heads * workload.sequences
        drafts, others = _draft_tiles(heads, target), {
            UPDATE.name: {"BLOCK_C": 4 * target.warp_size, "num_warps": 4},
            BY_COLUMNS.name: _tile(1, 8 if heads >= _MANY_HEADS else 4, 4, target),
        }  # fmt: skip
        if bucket.variant.get("windows"):
            return [others | {STEP.name: tile} for tile in drafts]
        shapes = [(4, 4, 4), (1, 8, 4), (1, 4, 2), (2, 4, 1), (2, 8, 4), (1, 16, 4), (1, 2, 1), (4, 8, 4), (2, 16, 4)]
        tiles = [_tile(*shape, target) for shape in shapes]
        tiles += admitting_later(tiles[1:5], target)
        return [others | {STEP.name: drafts[0], TOKEN.name: tile} for tile in tiles]

    def grid(self, config: Config, problem: Problem) -> Grid:
        places = blocks_of(sequences_and_spare(problem.arguments["batch"]), config.get("BLOCK_N", 1))
        return Grid(places * blocks_of(problem.arguments["channel_count"], config["BLOCK_C"]))


OP = Op("conv_update", {"width": WIDTHS, "dtype": FLOAT_DTYPES, "windows": (0, 1)}, _bins)
ALGORITHM = ConvUpdate()
