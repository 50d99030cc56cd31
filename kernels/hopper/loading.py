"""The partition that finds the block's work items, and copies their q, k, v and any gates per channel into the ring."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy

from ..split.runs import CARRY, NO_DECAY, D
from .chunks import chunk_cells, chunk_count, chunk_tokens, head_columns
from .first_state import prefetch_first_state, stage_first_state
from .layouts import C, indices
from .sync import acquire
from .versions import async_load
from .work import for_each_run

LOADER_WARPS = gl.constexpr(2)


@gluon.jit
def _copy(buffer, columns, stride, first, count):
    """Rows from `count` on become zero."""
    async_load(buffer, *chunk_cells(columns, stride, first, count))


@gluon.jit
def _copy_gates(buffer, columns, stride, first, count, header, GATE: gl.constexpr):
    """Rows from `count` on give no decay, which spares the factor partitions a mask."""
    if GATE == "log":
        _copy(buffer, columns, stride, first, count)
    else:
        LAYOUT: gl.constexpr = columns.type.layout
        cells, is_token = chunk_cells(columns, stride, first, count)
        async_load(buffer, gl.where(is_token, cells, (header + NO_DECAY).to(columns.dtype) + indices(C, D, LAYOUT)[1]))


@gluon.jit
def _load_run(arguments, run, head, place, CONFIG: gl.constexpr):
    q, k, v, g, pools, group, header, ring = arguments
    keys, queries = head_columns(k, run.n, head // group), head_columns(q, run.n, head // group)
    values = head_columns(v, run.n, head)
    if not CONFIG.per_head:
        gates = head_columns(g, run.n, head)
        prefetch_first_state(pools, run, head)
    for c in tl.range(chunk_count(run), disable_licm=True):
        first, count = chunk_tokens(run, c)
        stage = acquire(ring.drained, place.chunks + c, EARLIER_LAP=True)
        if not CONFIG.per_head:
            _copy_gates(ring.raw_gates.index(stage), gates, g.token, first, count, header, CONFIG.gate)
        _copy(ring.kq.index(stage).slice(0, C), keys, k.token, first, count)
        _copy(ring.kq.index(stage).slice(C, C), queries, q.token, first, count)
        _copy(ring.v.index(stage), values, v.token, first, gl.where(run.role == CARRY, 0, count))
        async_copy.mbarrier_arrive(ring.loaded.index(stage), increment_count=False)
        if CONFIG.per_head:
            if c == 0:  # the first chunk has further to go
                stage_first_state(ring.first_state, pools, run, head, place)


@gluon.jit
def load_partition(q, k, v, g, pools, group, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _load_run, (q, k, v, g, pools, group, work.header, ring), CONFIG, FINDS=True)
