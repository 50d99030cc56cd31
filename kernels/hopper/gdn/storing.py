"""The partition, of one warp, that stores each chunk's output, so that the state partition need not wait for it."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..chunks import chunk_count
from ..outputs import output_columns, store_output
from ..sync import acquire, read_word, release
from ..work import for_each_run


@gluon.jit
def _store_run(arguments, run, head, place, CONFIG: gl.constexpr):
    out, queries, ring = arguments
    columns, stride = output_columns(out, queries, run, head)
    for c in tl.range(chunk_count(run), disable_licm=True):
        stage = acquire(ring.advanced, place.chunks + c)
        if read_word(ring.stepwise.index(stage)) == 0:  # a stepwise chunk has stored its own
            store_output(ring.v.index(stage), columns, stride, run, c, ROWS=8)
        release(ring.drained, stage)


@gluon.jit
def store_partition(out, queries, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _store_run, (out, queries, ring), CONFIG)
