"""The partition that makes a chunk's vectors from its norms and its summed gates. A thread has a row of [k; q]."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...common.activations import inverse_norm
from ..chunks import chunk_count
from ..layouts import C
from ..norms import add_squares
from ..sync import acquire, release
from ..tiles import half_of
from ..work import for_each_run

NORM_WARPS = gl.constexpr(2)
BY_LANE = gl.constexpr(gl.BlockedLayout([1, 8], [32, 1], [NORM_WARPS, 1], [1, 0]))
ROWS = gl.constexpr(gl.SliceLayout(1, BY_LANE.value))


@gluon.jit
def _norm_run(arguments, run, head, place, CONFIG: gl.constexpr):
    rule, ring = arguments
    for c in tl.range(chunk_count(run), disable_licm=True):
        stage = acquire(ring.loaded, place.chunks + c)
        squares = gl.zeros([2 * C, 8], gl.float32, BY_LANE)
        for half in tl.range(gl.where(rule.normalize != 0, 2, 0), disable_licm=True):
            squares = add_squares(squares, half_of(ring.kq.index(stage), half))
        is_query = gl.arange(0, 2 * C, ROWS) >= C
        gains = inverse_norm(gl.sum(squares, 1), rule) * gl.where(is_query, rule.scale, 1.0)
        acquire(ring.summed, place.chunks + c)
        sums = ring.sums.index(stage).load(ROWS)
        last = gl.inline_asm_elementwise("shfl.sync.idx.b32 $0, $1, 31, 31, -1;", "=r,r", [sums], gl.float32, False, 1)
        ring.gains.index(stage).store(gains)
        ring.key_logs.index(stage).store(gl.log2(gains) - sums)
        ring.entering.index(stage).store(gains * gl.exp2(sums))
        ring.leaving.index(stage).store(gl.where(is_query, gl.exp2(last), gains * gl.exp2(last - sums)))
        release(ring.normed, stage)


@gluon.jit
def norm_partition(rule, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _norm_run, (rule, ring), CONFIG)
