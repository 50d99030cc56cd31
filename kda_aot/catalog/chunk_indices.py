"""The table that names each chunk's sequence."""

from typing import Any

from .algorithm import Grid, Problem, SingleKernel
from .arguments import I32, INDICES
from .counts import blocks_of
from .entries import Bucket, Config, Kernel, Op, Variant, Workload, launch_constants
from .targets import Target

# The chunk number of a row that no chunk needs: past the end of any sequence.
UNUSED_CHUNK = 2**20


def _arguments(variant: Variant) -> dict[str, Any]:
    return {"starts": INDICES, "out": INDICES, "sequences": I32, "row_count": I32, "chunk": I32, "unused_chunk": I32}


class ChunkIndices(SingleKernel):
    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        return [{"BLOCK_R": 32, "BLOCK_N": 256, "num_warps": 4}]

    def grid(self, config: Config, problem: Problem) -> Grid:
        return Grid(blocks_of(problem.arguments["row_count"], config["BLOCK_R"]))


OP = Op("chunk_indices", {}, lambda bucket: [Workload(8, 8192)])
ALGORITHM = ChunkIndices(Kernel("chunk_indices", "kda_aot.kernels.layers.chunk_indices", _arguments, launch_constants))
