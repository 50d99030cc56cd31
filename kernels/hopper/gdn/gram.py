"""The partition that makes a chunk's two Gram matrices. One gate per head leaves the sum over channels:

    [akk; aqk][i, j] = ([k; q] k^T)[i, j] gain[i] gain[j] 2^(G[i] - G[j])

That is right for any gate, and nothing is rounded before the product.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared, warpgroup_mma, warpgroup_mma_wait

from ..chunks import chunk_count
from ..layouts import C, accumulator, indices
from ..packed import keep_bits, round_either
from ..sync import acquire, release
from ..work import for_each_run

GRAM_WARPS = gl.constexpr(4)
GRAM = accumulator(GRAM_WARPS.value, C.value)
ROW, COLUMN = gl.constexpr(gl.SliceLayout(1, GRAM.value)), gl.constexpr(gl.SliceLayout(0, GRAM.value))


@gluon.jit
def _gram_run(arguments, run, head, place, CONFIG: gl.constexpr):
    ring, triangles = arguments
    for c in tl.range(chunk_count(run), disable_licm=True):
        stage = acquire(ring.normed, place.chunks + c)
        kq, zero = ring.kq.index(stage), gl.zeros([2 * C, C], gl.float32, GRAM)
        fence_async_shared()  # no tensor core has read these copies yet
        products = warpgroup_mma(kq, kq.slice(0, C).permute((1, 0)), zero, use_acc=False, is_async=True)
        exponents = (
            ring.sums.index(stage).load(ROW)[:, None] + ring.key_logs.index(stage).slice(0, C).load(COLUMN)[None, :]
        )
        weights = gl.exp2(exponents) * ring.gains.index(stage).load(ROW)[:, None]
        squares = round_either(warpgroup_mma_wait(0, deps=[products]) * weights, indices(2 * C, C, GRAM)[0] < C)
        # Above the diagonal they may hold anything, infinities too.
        ring.squares.index(stage).store(keep_bits(squares, triangles.load(GRAM)))
        fence_async_shared()
        release(ring.factored, stage)


@gluon.jit
def gram_partition(work, ring, triangles, CONFIG: gl.constexpr):
    for_each_run(work, _gram_run, (ring, triangles), CONFIG)
