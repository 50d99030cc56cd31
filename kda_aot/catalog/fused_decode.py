"""A layer's whole decode step in one launch: convolution, recurrence and gated norm."""

from typing import Any, NamedTuple

from .admission import admitting_later
from .algorithm import Grid, Problem, SingleKernel
from .arguments import ACTIVATIONS, F32, FLOAT_DTYPES, I32, LOOSE_ROWS, SEED, SEQUENCES, WEIGHTS, pool, rows
from .delta_rule import FEATURES, PER_HEAD, gate_constants, gate_rows, key_constants, padded, state_constants
from .entries import Bucket, Config, Kernel, Op, Value, Variant, Workload
from .layers import CONV_STATE, WIDTHS
from .targets import Target

# Cells of a state that a block holds at once: all of them up to the first limit, else tiles of the second.
_REGISTER_CELLS, _TILE_CELLS = 16384, 4096
# Up to here each program has an SM to itself, and latency decides.
_FEW_PROGRAMS = 128


class Convolution(NamedTuple):
    state: Any  # ConvState, over the channels of q|k|v
    q_weight: Any  # Weights
    k_weight: Any
    v_weight: Any
    bias: Any  # Weights, over the channels of q|k|v


class OutputNorm(NamedTuple):
    gate: Any  # Rows; without it there is no norm
    weight: Any  # Weights
    eps: Any
    silu: Any


def _arguments(variant: Variant) -> dict[str, Any]:
    # The state is nearly all of the traffic, so the tokens never affect the alignment class.
    return {
        "qkv": rows(variant.get("dtype"), aligned=False),
        "g": gate_rows(variant, aligned=False),
        "beta": LOOSE_ROWS,
        "out": LOOSE_ROWS,
        "rule": ACTIVATIONS,
        "pool": pool(*map(variant.get, ("state", "layout", "k", "v"))),
        "conv": Convolution(CONV_STATE, WEIGHTS, WEIGHTS, WEIGHTS, WEIGHTS),
        "norm": OutputNorm(LOOSE_ROWS, WEIGHTS, F32, I32),
        "batch": SEQUENCES,
        "seed": SEED,
        "key_heads": I32,
        # No KDA model groups its heads, and the loop over a group costs registers: that is left to the other class.
        "group": I32 if variant.get("g") == PER_HEAD or variant.get("layout") == "any" else I32._replace(fixed=1),
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    own = {"V": variant.get("v"), "ALL_V": padded(variant.get("v")), "WIDTH": variant.get("width")}
    own["RUN_BYTES"] = 128  # unless the config says otherwise
    return key_constants(variant, target) | gate_constants(variant) | state_constants(target) | own


def _bins(bucket: Bucket) -> list[Workload]:
    batches = (16,) if bucket.variant.get("layout") == "any" else (1, 4, 16, 128)
    return [Workload(sequences, sequences) for sequences in batches]


class FusedDecode(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        keys, values = (padded(bucket.variant.get(size)) for size in "kv")
        whole = values if keys * values <= _REGISTER_CELLS else _TILE_CELLS // keys
        tiled = min(values, _TILE_CELLS // keys)
        # The tile of q, k, v and g needs an element for every thread.
        most_warps = 4 * max(keys, values) // target.warp_size

        def config(block_v: int, warps: int, prefetch: int, registers: int = 0) -> Config:
            limit = {"maxnreg": registers} if registers and target.backend == "cuda" else {}
            ahead = prefetch if target.dependent_launch else 0
            return {"BLOCK_V": block_v, "PREFETCH": ahead, "num_warps": min(warps, most_warps), **limit}

        if bucket.variant.get("layout") == "any":
            return [config(tiled, 8, 0)]
        if workload.sequences * bucket.key_heads <= _FEW_PROGRAMS:
            choices = [(whole, 8, 1), (whole, 4, 1), (whole, 8, 0), (whole, 4, 0)]
            configs = [config(*choice) for choice in choices] + [config(tiled, 8, 1)]
            configs += admitting_later([configs[0], configs[1], configs[2]], target)
        else:  # two or three blocks must fit an SM
            configs = [config(whole, 4, 0), config(whole, 4, 1), config(tiled, 4, 0, 168), config(tiled, 4, 1, 168)]
            configs += [config(whole, 8, 0, 128), config(whole, 8, 1, 128)]
            if bucket.variant.get("state") == "fp32":  # longer runs leave a thread fewer channels of q and k to hold
                configs += [{**config(whole, 8, ahead, 128), "RUN_BYTES": 256} for ahead in (0, 1)]
            if workload.sequences * bucket.key_heads <= 3 * _FEW_PROGRAMS:
                configs += admitting_later([configs[1], configs[5]], target)
            if keys * whole == _REGISTER_CELLS:  # first, where the usual default would spill
                is_grouped, is_fp32 = bucket.variant.get("g") == PER_HEAD, bucket.variant.get("state") == "fp32"
                if target.backend == "hip" and target.warp_size == 32:
                    configs.insert(0, config(whole, 8, 0))
                elif is_grouped and is_fp32 and target.tensor_columns:
                    configs.insert(0, {**config(whole, 4, 0), "RUN_BYTES": 256})
                elif is_grouped and not is_fp32 and target.capability >= 100:
                    configs.insert(0, config(whole // 2, 4, 0))
        return [found for position, found in enumerate(configs) if found not in configs[:position]]

    def grid(self, config: Config, problem: Problem) -> Grid:
        return Grid(problem.workload.sequences * problem.arguments["key_heads"])


OP = Op("fused_decode", {**FEATURES, "state": FLOAT_DTYPES, "width": WIDTHS}, _bins, by_key_head=True)
ALGORITHM = FusedDecode(Kernel("fused_decode", "kda_aot.kernels.decode.fused", _arguments, _constants))
