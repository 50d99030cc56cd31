"""The partition that finds the block's work items, and copies their k, q, v and first state into shared memory.

A chunk takes nearly a lap of the ring to pass all partitions. So k and q, which are needed first, do not wait for the
stage's last output to leave, and can be asked into L2 beforehand.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...common.memory import prefetch, row_offset
from ...split.runs import CARRY
from ..chunks import chunk_count, chunk_tokens, head_columns
from ..first_state import stage_first_state
from ..layouts import HALF, C
from ..loading import LOADER_WARPS, copy_rows, release_when_copied
from ..sync import acquire
from ..work import for_each_run

LINES = gl.constexpr(gl.BlockedLayout([1], [32], [LOADER_WARPS.value], [0]))


@gluon.jit
def _prefetch_chunk(rows, run, head, c):
    """A row is two lines of 128 bytes."""
    first, count = chunk_tokens(run, c)
    lines = gl.arange(0, 2 * C, LINES)
    prefetch(rows.ptr + row_offset(rows, run.n, first + gl.minimum(lines >> 1, count - 1), head) + (lines & 1) * HALF)


@gluon.jit
def _load_run(arguments, run, head, place, CONFIG: gl.constexpr):
    q, k, v, pools, group, ring = arguments
    key_head = head // group
    keys, queries = head_columns(k, run.n, key_head), head_columns(q, run.n, key_head)
    values = head_columns(v, run.n, head)
    for c in tl.range(chunk_count(run), disable_licm=True):
        first, count = chunk_tokens(run, c)
        stage = acquire(ring.advanced, place.chunks + c, EARLIER_LAP=True)
        copy_rows(ring.kq.index(stage).slice(0, C), keys, k.token, first, count)
        copy_rows(ring.kq.index(stage).slice(C, C), queries, q.token, first, count)
        release_when_copied(ring.loaded, stage)
        if CONFIG.prefetch > 0:
            if c + CONFIG.prefetch < chunk_count(run):
                _prefetch_chunk(k, run, key_head, c + CONFIG.prefetch)
                _prefetch_chunk(q, run, key_head, c + CONFIG.prefetch)
        acquire(ring.drained, place.chunks + c, EARLIER_LAP=True)
        copy_rows(ring.v.index(stage), values, v.token, first, gl.where(run.role == CARRY, 0, count))
        release_when_copied(ring.filled, stage)
        if c == 0:  # the first chunk has further to go
            stage_first_state(ring.first_state, pools, run, head, place)


@gluon.jit
def load_partition(q, k, v, pools, group, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _load_run, (q, k, v, pools, group, ring), CONFIG, FINDS=True)
