"""The checks of `chunk_indices`."""

from typing import Any

from ...catalog.chunk_indices import OP, UNUSED_CHUNK
from ...catalog.entries import Workload
from ..batch import count_sequences
from ..call import Call, Job, View
from ..declaration import READ, WRITTEN
from ..dispatcher import Dispatcher
from ..structures import as_table


def _check(call: Call) -> Job:
    starts, out = call.required("cu_seqlens"), call.required("out")
    sequences, chunk, rows = count_sequences(starts), call.integer("chunk_size", least=1), out.shape[0]

    def arguments() -> dict[str, Any]:
        return {
            "starts": as_table(starts),
            "out": as_table(out),
            "sequences": sequences,
            "row_count": rows,
            "chunk": chunk,
            "unused_chunk": UNUSED_CHUNK,
        }

    def on_cpu(view: View) -> None:
        from ...cpu.chunk_sums import chunk_indices

        chunk_indices(view(starts), chunk, view(out), UNUSED_CHUNK)

    return Job(OP, {}, 1, 1, Workload(sequences, rows * chunk), arguments, on_cpu)


CHUNK_INDICES = Dispatcher(_check, {"cu_seqlens": READ, "out": WRITTEN}, ("chunk_size",))
