"""The table that names each chunk's sequence, built on the device."""

from torch import Tensor

from ..catalog.chunk_indices import OP, UNUSED_CHUNK
from ..catalog.entries import Plan, Workload
from .batch import count_sequences
from .dispatch import Call, Dispatcher, Grid, Job, Scratch, View, require_tensor
from .layouts import blocks_of, require_countable
from .structures import as_table


def chunk_indices(cu_seqlens: Tensor, chunk_size: int, rows: int) -> Tensor:
    """[rows, 2] in the dtype of `cu_seqlens`: the sequence of each chunk, and its number inside that sequence.

    An empty sequence has no chunk and keeps its number. Rows after the last chunk are (0, 2**20), and chunks after
    the last row are dropped: tokens // chunk_size + sequences rows are always enough.
    """
    if not isinstance(rows, int) or rows < 0:
        raise ValueError(f"rows must be an integer of at least 0, not {rows!r}")
    out = require_tensor("cu_seqlens", cu_seqlens).new_empty(require_countable("the table", rows, "rows"), 2)
    fill_chunk_indices(cu_seqlens, chunk_size, out)
    return out


def fill_chunk_indices(cu_seqlens: Tensor, chunk_size: int, out: Tensor) -> None:
    """`out` is a contiguous [rows, 2] in the dtype of `cu_seqlens`."""
    _DISPATCHER.run((cu_seqlens, out), (chunk_size,))


def _check(call: Call) -> Job:
    starts, out = call.required("cu_seqlens"), call.required("out")
    sequences, chunk, rows = count_sequences(starts), call.integer("chunk_size", least=1), out.shape[0]

    def grids(plan: Plan, scratch: Scratch) -> dict[str, Grid]:
        arguments = {
            "starts": as_table(starts),
            "out": as_table(out),
            "sequences": sequences,
            "row_count": rows,
            "chunk": chunk,
            "unused_chunk": UNUSED_CHUNK,
        }
        return {OP.name: Grid(blocks_of(rows, plan.configs[OP.name]["BLOCK_R"]), arguments)}

    def on_cpu(view: View) -> None:
        from ..cpu.chunk_sums import chunk_indices

        chunk_indices(view(starts), chunk, view(out), UNUSED_CHUNK)

    return Job(OP, {}, 1, 1, Workload(sequences, rows * chunk), grids, on_cpu)


_DISPATCHER = Dispatcher(_check, ("cu_seqlens", "out"), ("chunk_size",))
