"""A layer's whole decode step in one launch: convolution, recurrence and gated norm."""

from typing import Any, NamedTuple

from .arguments import ACTIVATIONS, F32, FLOAT_DTYPES, I32, LOOSE_ROWS, SEQUENCES, WEIGHTS, pool, rows
from .delta_rule import FEATURES, gate_constants, gate_rows, key_constants
from .entries import Bucket, Config, Kernel, Value, Variant, Workload, power_of_two
from .layers import CONV_STATE, WIDTHS, single_kernel_op
from .targets import Target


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
    # The state is nearly all of the traffic, so nothing else affects the alignment class.
    tokens = rows(variant.get("dtype"), aligned=False)
    return {
        "qkv": tokens,
        "g": gate_rows(variant, aligned=False),
        "beta": LOOSE_ROWS,
        "out": tokens,
        "rule": ACTIVATIONS,
        "pool": pool(*map(variant.get, ("state", "layout", "k", "v"))),
        "conv": Convolution(CONV_STATE, WEIGHTS, WEIGHTS, WEIGHTS, WEIGHTS),
        "norm": OutputNorm(LOOSE_ROWS, WEIGHTS, F32, I32),
        "batch": SEQUENCES,
        "key_heads": I32,
        "group": I32,
    }


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    own = {"V": variant.get("v"), "WIDTH": variant.get("width")}
    return key_constants(variant, target) | gate_constants(variant) | own


def _bins(bucket: Bucket) -> list[Workload]:
    batches = (16,) if bucket.variant.get("layout") == "any" else (1, 4, 16, 128)
    return [Workload(sequences, sequences) for sequences in batches]


def _configs(bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
    keys, values = (power_of_two(bucket.variant.get(size)) for size in "kv")

    def config(cells: int, warps: int, prefetch: bool) -> Config:
        ahead = int(prefetch and target.dependent_launch)
        return {"BLOCK_V": min(values, cells // keys), "PREFETCH": ahead, "num_warps": warps}

    if bucket.variant.get("layout") == "any":
        return [config(4096, 4, False)]
    return [config(16384, 4, True), config(16384, 8, True)]


OP = single_kernel_op(
    Kernel("fused_decode", "decode.fused", _arguments, _constants),
    FEATURES | {"state": FLOAT_DTYPES, "width": WIDTHS},
    _bins,
    _configs,
)
