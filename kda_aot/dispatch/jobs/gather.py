"""The checks of `gather_states`."""

import math
from typing import Any

from ...catalog.arguments import ALIGNMENT
from ...catalog.entries import Workload
from ...catalog.gather import HEAD_BYTES, OP, WORD_BYTES, RawRows, RowSizes
from ..call import Call, Job, View
from ..declaration import WRITTEN, reading
from ..dispatcher import Dispatcher
from ..layouts import heads_of, merge_axes, require_countable
from ..operand import INDEX_DTYPES, Operand
from ..structures import as_table


def _as_bytes(rows: Operand) -> Operand:
    strides = (stride * rows.item_bytes for stride in rows.strides)
    return rows._replace(shape=(*rows.shape, rows.item_bytes), strides=(*strides, 1))


def _split_rows(state: Operand, out: Operand) -> list[Operand]:
    """Both as [rows, outer, middle, inner, run] of bytes, with the longest run that is dense in both."""
    pair = [_as_bytes(state), _as_bytes(out)]
    dense = state.rank
    while dense > 1 and all(
        rows.shape[dense - 1] == 1 or rows.strides[dense - 1] == math.prod(rows.shape[dense:]) for rows in pair
    ):
        dense -= 1
    run = math.prod(pair[0].shape[dense:])
    pair = [rows._replace(shape=(*rows.shape[:dense], run), strides=(*rows.strides[:dense], 1)) for rows in pair]
    return merge_axes(pair, 1, dense, into=3)


def _check(call: Call) -> Job:
    state, slots, out, resume = *map(call.required, ("state", "slots", "out")), call.optional("resume")
    if state.rank < 2:
        raise ValueError(f"state must have shape [slots, ...] with at least two axes, not {list(state.shape)}")
    sequences = slots.require_dtype(INDEX_DTYPES).require_shape(None, meaning="[sequences]").elements
    if resume is not None:
        resume.require_dtype(["bool"]).require_shape(sequences, meaning="[sequences]")
    out.require_dtype([state.dtype], " like state")
    out.require_shape(sequences, *state.shape[1:], meaning="[sequences, ...]")
    row_bytes = require_countable("state", math.prod(state.shape[1:]) * state.item_bytes, "bytes in a row")
    pair = _split_rows(state, out)
    _, _, middle, inner, run = pair[0].shape
    aligned = run == row_bytes and not any(
        count % ALIGNMENT for rows in pair for count in (run, rows.strides[0], rows.misalignment)
    )
    unit = WORD_BYTES if aligned else 1

    def arguments() -> dict[str, Any]:
        source, sink = (RawRows(rows.address, rows.strides[0] // unit, *rows.strides[1:4]) for rows in pair)
        return {
            "state": source,
            "out": sink,
            "slots": as_table(slots),
            "resume": as_table(resume),
            "sizes": RowSizes(row_bytes // unit, middle, inner, run // unit),
            "pool_slots": state.shape[0],
        }

    def on_cpu(view: View) -> None:
        from ...cpu.gather import gather_states

        gather_states(view(state), view(slots), view(resume), view(out))

    heads = heads_of(row_bytes, HEAD_BYTES)
    return Job(OP, {"aligned": int(aligned)}, heads, heads, Workload(sequences, sequences), arguments, on_cpu)


GATHER = Dispatcher(_check, reading("state", "slots", "resume") | {"out": WRITTEN}, ())
