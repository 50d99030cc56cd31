"""The partition that finds the block's work items, and copies their gates, k, q and v into the ring."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...split.runs import CARRY, NO_DECAY, D
from ..chunks import chunk_cells, chunk_count, chunk_tokens, head_columns
from ..first_state import prefetch_first_state
from ..layouts import C, indices
from ..loading import copy_rows, release_when_copied
from ..sync import acquire
from ..versions import async_load
from ..work import for_each_run


@gluon.jit
def _copy_gates(buffer, columns, stride, first, count, header, GATE: gl.constexpr):
    """Rows from `count` on give no decay, which spares the factor partitions a mask."""
    if GATE == "log":
        copy_rows(buffer, columns, stride, first, count)
    else:
        cells, is_token = chunk_cells(columns, stride, first, count)
        LAYOUT: gl.constexpr = columns.type.layout
        rows, channels = indices(C, D, LAYOUT)
        async_load(buffer, gl.where(is_token, cells, (header + NO_DECAY).to(columns.dtype) + (rows * D + channels)))


@gluon.jit
def _load_run(arguments, run, head, place, CONFIG: gl.constexpr):
    q, k, v, g, pools, group, header, ring = arguments
    keys, queries = head_columns(k, run.n, head // group), head_columns(q, run.n, head // group)
    values, gates = head_columns(v, run.n, head), head_columns(g, run.n, head)
    prefetch_first_state(pools, run, head)
    for c in tl.range(chunk_count(run), disable_licm=True):
        first, count = chunk_tokens(run, c)
        stage = acquire(ring.drained, place.chunks + c, EARLIER_LAP=True)
        _copy_gates(ring.raw_gates.index(stage), gates, g.token, first, count, header, CONFIG.gate)
        copy_rows(ring.kq.index(stage).slice(0, C), keys, k.token, first, count)
        copy_rows(ring.kq.index(stage).slice(C, C), queries, q.token, first, count)
        copy_rows(ring.v.index(stage), values, v.token, first, gl.where(run.role == CARRY, 0, count))
        release_when_copied(ring.loaded, stage)


@gluon.jit
def load_partition(q, k, v, g, pools, group, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _load_run, (q, k, v, g, pools, group, work.header, ring), CONFIG, FINDS=True)
