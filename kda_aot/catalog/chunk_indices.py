"""The table that names each chunk's sequence."""

from typing import Any

from .arguments import I32, INDICES
from .entries import Kernel, Variant, Workload, launch_constants
from .layers import single_kernel_op

# The chunk number of a row that no chunk needs: past the end of any sequence.
UNUSED_CHUNK = 2**20


def _arguments(variant: Variant) -> dict[str, Any]:
    return {"starts": INDICES, "out": INDICES, "sequences": I32, "row_count": I32, "chunk": I32, "unused_chunk": I32}


OP = single_kernel_op(
    Kernel("chunk_indices", "layers.chunk_indices", _arguments, launch_constants),
    {},
    lambda bucket: [Workload(8, 8192)],
    lambda bucket, workload, target: [{"BLOCK_R": 32, "BLOCK_N": 256, "num_warps": 4}],
)
