"""The checks of `copy_rows`."""

import math
from typing import Any

from ...catalog.copy_rows import HEAD_ELEMENTS, OP, LayeredRows
from ...catalog.entries import Workload
from ...kernels.common.constants import KINDS
from ..call import Call, Job, View
from ..declaration import READ, reading, written_pool
from ..dispatcher import Dispatcher
from ..layouts import heads_of, in_vectors, merge_axes, require_countable
from ..operand import INDEX_DTYPES, Operand
from ..structures import as_table


def _check_pools(call: Call) -> list[Operand]:
    """Both as [layers, rows, steps, outer, inner]."""
    source, sink = call.required("source").require_dtype(), call.required("sink").require_dtype()
    layered, stepped = call.flag("layered"), call.optional("steps") is not None
    layers, rest = sink.shape[:layered], sink.shape[layered + 1 :]
    if not rest:
        raise ValueError(f"sink must have shape [{'layers, ' * layered}rows, ...], not {list(sink.shape)}")
    meaning = f"[{'layers, ' * layered}rows, {'steps, ' * stepped}...] of sink"
    source.require_shape(*layers, *[None] * (1 + stepped), *rest, meaning=meaning)
    if not layered:
        source, sink = source.unsqueeze(0), sink.unsqueeze(0)
    pools = [source if stepped else source.unsqueeze(2), sink.unsqueeze(2)]
    source, sink = merge_axes(pools, 3, pools[0].rank, into=2)
    if sink.strides[3] and sink.strides[3] < sink.strides[4]:
        return [source.swap_axes(3, 4), sink.swap_axes(3, 4)]  # so that neighbouring threads write neighbours
    return [source, sink]


def _check(call: Call) -> Job:
    source, sink = _check_pools(call)
    count = call.required("sink_rows").require_shape(None, meaning="[N]").elements
    tables = {name: call.optional(name) for name in ("sink_rows", "source_rows", "steps", "flags")}
    for name, table in tables.items():
        if table is not None:
            table.require_dtype(["bool"] if name == "flags" else INDEX_DTYPES).require_shape(count, meaning="[N]")
    layers, pad_row = sink.shape[0], call.integer("pad_row")
    row_size = require_countable("sink", math.prod(sink.shape[3:]), "elements in a row")
    aligned = int(sink.shape[3] == 1 and in_vectors(source, sink))

    def arguments() -> dict[str, Any]:
        return {name: as_table(table) for name, table in tables.items()} | {
            "source": _as_layered(source),
            "sink": _as_layered(sink),
            "step_count": source.shape[2],
            "pad_row": pad_row,
            "layers": layers,
            "row_size": row_size,
            "inner_size": sink.shape[4],
        }

    def on_cpu(view: View) -> None:
        from ...cpu.copy_rows import copy_rows

        copy_rows(view(source), view(sink), pad_row, **{name: view(table) for name, table in tables.items()})

    heads = heads_of(row_size, HEAD_ELEMENTS)
    return Job(OP, {"aligned": aligned}, heads, heads, Workload(count, count), arguments, on_cpu)


def _as_layered(pool: Operand) -> LayeredRows:
    return LayeredRows._make((pool.address, *pool.strides, pool.shape[1], KINDS[pool.dtype]))


COPY_ROWS = Dispatcher(
    _check,
    {
        "source": READ._replace(rows_from=["source_rows"]),
        "sink": written_pool("sink_rows")._replace(in_place_of=["source"]),
    }
    | reading("sink_rows", "source_rows", "steps", "flags"),
    ("pad_row", "layered"),
)
