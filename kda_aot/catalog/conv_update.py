"""The causal convolution of a token or a few for each sequence."""

from typing import Any

from .arguments import FLOAT_DTYPES
from .conv import conv_arguments, conv_constants
from .entries import Bucket, Config, Kernel, Variant, Workload
from .layers import WIDTHS, single_kernel_op
from .targets import Target


def _arguments(variant: Variant) -> dict[str, Any]:
    # The state and the weights are most of the traffic and have any strides, so there is one alignment class.
    return conv_arguments(variant.get("dtype"), aligned=False)


def _configs(bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
    return [{"BLOCK_C": 4 * target.warp_size * channels, "num_warps": 4} for channels in (1, 2, 4)]


OP = single_kernel_op(
    Kernel("conv_update", "layers.conv_update", _arguments, conv_constants),
    {"width": WIDTHS, "dtype": FLOAT_DTYPES},
    lambda bucket: [Workload(1, 1), Workload(128, 128)],
    _configs,
)
