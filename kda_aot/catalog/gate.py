"""Gate and beta activation, and the running sum inside chunks."""

from typing import Any

from .arguments import ACTIVATIONS, FLOAT_DTYPES, I32, SEQUENCES, rows
from .entries import Bucket, Config, Kernel, Variant, Workload, launch_constants
from .layers import ALIGNED, channel_count, loose_rows, single_kernel_op
from .targets import Target

FORMS = {"log": 0, "softplus": 1, "bounded": 2}  # as in kernels/layers/gate.py


def _arguments(variant: Variant) -> dict[str, Any]:
    aligned = variant.get("aligned")
    return {
        "g": rows(variant.get("dtype"), aligned),
        "out": loose_rows(aligned),
        "rule": ACTIVATIONS,
        "batch": SEQUENCES,
        "head_count": I32,
        "channel_count": channel_count(aligned),
        "form": I32,
        "chunk": I32,
        "accumulate": I32,
        "reverse": I32,
    }


def _configs(bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
    tiles = [(4, 256, 1), (4, 128, 1), (16, 128, 4)] if bucket.variant.get("aligned") else [(32, 32, 4)]
    return [{"BLOCK_T": tokens, "BLOCK_C": columns, "num_warps": warps} for tokens, columns, warps in tiles]


OP = single_kernel_op(
    Kernel("gate", "layers.gate", _arguments, launch_constants),
    {"dtype": FLOAT_DTYPES, "aligned": ALIGNED},
    lambda bucket: [Workload(1, 4096)],
    _configs,
)
