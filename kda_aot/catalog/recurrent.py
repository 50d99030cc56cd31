"""The token-by-token recurrence behind decode and speculative verification."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .admission import admitting_later
from .algorithm import Grid, Problem, SingleKernel
from .arguments import (
    ACTIVATIONS,
    FLOAT_DTYPES,
    I32,
    I64,
    INDICES,
    LOOSE_ROWS,
    SEED,
    SEQUENCES,
    pool,
    rows,
    sequences_and_spare,
)
from .counts import blocks_of
from .delta_rule import FEATURES, gate_constants, gate_rows, key_constants, padded, state_constants
from .entries import Bucket, Config, Kernel, Op, Plan, Value, Variant, Workload
from .targets import Target


class Steps(NamedTuple):
    """Where the state after each token goes: step t of sequence n, to slot `rows[n, t]` plus `t * stride`."""

    rows: Any  # Table; without it the slot is n, or the token's own number if `by_token`
    parents: Any  # Table
    stride: Any
    limit: Any
    pad_row: Any
    by_token: Any


def kernel_arguments(variant: Variant) -> dict[str, Any]:
    tokens, gate, out = rows(variant.get("dtype"), aligned=False), gate_rows(variant, aligned=False), LOOSE_ROWS
    if variant.get("layout") != "any":
        # The state is nearly all of the traffic, so the aligned class asks of the tokens only dense channels.
        tokens, gate, out = (declared._replace(channel=I32._replace(fixed=1)) for declared in (tokens, gate, out))
    geometry = variant.get("layout"), variant.get("k"), variant.get("v")
    step_stride = I64 if variant.get("layout") == "any" else I64._replace(multiple=8)
    return {
        "q": tokens,
        "k": tokens,
        "v": LOOSE_ROWS if variant.get("layout") == "any" else tokens,
        "g": gate,
        "beta": LOOSE_ROWS,
        "out": out,
        "rule": ACTIVATIONS,
        "source": pool(variant.get("state"), *geometry),
        "sink": pool(variant.get("sink"), *geometry),
        "batch": SEQUENCES,
        "steps": Steps(INDICES, INDICES, step_stride, I32, I32, I32),
        "seed": SEED,
        "heads": I32,
        "group": I32,
        "in_place": I32,
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    own = {"V": variant.get("v"), "EVERY_STEP": variant.get("store") == "steps"}
    own["BETA_PER_VALUE"] = variant.get("layout") == "any"
    own |= {"RUN_BYTES": 128, "PEEL": 0}  # unless the config says otherwise
    return key_constants(variant, target) | gate_constants(variant) | state_constants(target) | own


def _bins(bucket: Bucket) -> list[Workload]:
    length = 4 if bucket.variant.get("store") == "steps" else 1
    batches = (16,) if bucket.variant.get("layout") == "any" else (1, 4, 16, 128)
    return [Workload(sequences, sequences * length) for sequences in batches]


def is_staged(variant: Variant, target: Target) -> bool:
    """Whether `recurrent_staged` serves it."""
    wanted = {"k": 128, "v": 128, "layout": "vk", "store": "steps"}
    return target.name == "sm90" and all(variant.get(name) == value for name, value in wanted.items())


def grid_of_tiles(config: Config, problem: Problem) -> Grid:
    parts = blocks_of(problem.variant.get("v"), config["BLOCK_V"])
    return Grid(sequences_and_spare(problem.arguments["batch"]) * (problem.arguments["heads"] * parts))


class _Tile(NamedTuple):
    cells: int  # of the state, in each thread
    warps: int = 1
    run_bytes: int = 128
    prefetch: int = 0
    peel: int = 0


# For a [V, K] state, the default first. Longer runs leave a thread fewer channels of q and k to hold.
_FP32_TILES = (
    _Tile(64, prefetch=1), _Tile(16, prefetch=1), _Tile(32, prefetch=1), _Tile(32, prefetch=1, peel=1),
    _Tile(32, run_bytes=256, peel=1), _Tile(64, run_bytes=256), _Tile(64, warps=4),
)  # fmt: skip
_HALF_TILES = (
    _Tile(64, run_bytes=256), _Tile(32, run_bytes=256, prefetch=1), _Tile(32, run_bytes=256, prefetch=1, peel=1),
    _Tile(64, run_bytes=256, prefetch=1, peel=1), _Tile(64, warps=2, run_bytes=256), _Tile(64),
)  # fmt: skip
_ONE_WAVE = 400  # fewer states are all under way at once
_HALF_REGISTERS = 168  # a 16-bit state needs twelve warps on a multiprocessor to keep memory busy


def _dense_config(tile: _Tile, variant: Variant, target: Target) -> Config:
    keys, values = (padded(variant.get(size)) for size in "kv")
    config = {
        "BLOCK_V": min(32 * tile.warps * tile.cells // keys, values),
        "RUN_BYTES": tile.run_bytes,
        "PREFETCH": tile.prefetch if target.dependent_launch else 0,
        "PEEL": tile.peel if variant.get("store") == "final" else 0,
        "num_warps": tile.warps,
    }
    is_limited = variant.get("state") != "fp32" and tile.cells == 64 and target.backend == "cuda"
    return config | ({"maxnreg": _HALF_REGISTERS} if is_limited else {})


class Recurrent(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        variant = bucket.variant
        layout, keys, values = variant.get("layout"), padded(variant.get("k")), padded(variant.get("v"))
        # Keeping every step's state takes more registers. sm90 keeps the defaults that its records name.
        is_tight = variant.get("store") == "steps" and target.name != "sm90"
        configs: list[Config]
        if layout == "vk":
            tiles = _FP32_TILES if variant.get("state") == "fp32" else _HALF_TILES
            configs = [_dense_config(tile, variant, target) for tile in tiles]
            if is_tight and "maxnreg" in configs[0]:
                configs.insert(0, configs.pop(1))  # half the rows, which need no limit
            if bucket.heads * workload.sequences < _ONE_WAVE:
                configs += admitting_later([configs[0], *configs[2:4]], target)
        elif layout == "kv":
            configs = [
                {"BLOCK_V": min(block_v, values), "PREFETCH": ahead, "num_warps": warps}
                for block_v, warps in ((32, 4), (16, 2), (64, 4))
                for ahead in range(1 + target.dependent_launch)
            ]
        else:
            warps = 4 if is_tight and keys >= 128 and target.warp_size == 32 else 1
            configs = [{"BLOCK_V": min(values, 2048 // keys), "PREFETCH": 0, "num_warps": warps}]
        return [found for position, found in enumerate(configs) if found not in configs[:position]]

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        return [] if is_staged(bucket.variant, target) else super().candidates(bucket, workload, target)

    def grid(self, config: Config, problem: Problem) -> Grid:
        return grid_of_tiles(config, problem)


# `state` is read. `sink` receives the final state, or with store=steps the state after every token, if it is given.
OP = Op("recurrent", FEATURES | {"state": FLOAT_DTYPES, "sink": FLOAT_DTYPES, "store": ("final", "steps")}, _bins)
ALGORITHM = Recurrent(Kernel("recurrent", "kda_aot.kernels.decode.recurrent", kernel_arguments, _constants))
