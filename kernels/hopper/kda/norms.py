"""The partition, of one warp, that finds what each token's k and q are multiplied by."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...common.activations import inverse_norm
from ..chunks import chunk_count
from ..control import rolled
from ..layouts import C
from ..norms import add_squares
from ..sync import acquire, release
from ..tiles import tile_of
from ..work import for_each_run

BY_LANE = gl.constexpr(gl.BlockedLayout([1, 8], [32, 1], [1, 1], [1, 0]))


@gluon.jit
def _norm_run(arguments, run, head, place, CONFIG: gl.constexpr):
    rule, ring = arguments
    for c in tl.range(chunk_count(run), disable_licm=True):
        stage = acquire(ring.loaded, place.chunks + c)
        for which in tl.range(rolled(2), disable_licm=True):  # k, then q
            total = gl.zeros([C, 8], gl.float32, BY_LANE)
            for half in tl.range(rolled(2), disable_licm=True):
                total = add_squares(total, tile_of(ring.kq.index(stage), 2 * half + which, C))
            gain = inverse_norm(gl.sum(total, 1), rule)
            ring.gains.index(2 * stage + which).store(gl.where(which == 0, gain, gain * rule.scale))
        release(ring.normed, stage)


@gluon.jit
def norm_partition(rule, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _norm_run, (rule, ring), CONFIG)
