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
from ..packed import round_either
from ..sync import acquire, release
from ..work import for_each_run

GRAM_WARPS = gl.constexpr(4)
GRAM = accumulator(GRAM_WARPS.value, C.value)
ROW, COLUMN = gl.constexpr(gl.SliceLayout(1, GRAM.value)), gl.constexpr(gl.SliceLayout(0, GRAM.value))


@gluon.jit
def _gram_run(ring, run, head, base, CONFIG: gl.constexpr):
    for c in tl.range(chunk_count(run), disable_licm=True):
        stage = acquire(ring.scaled, base + c)
        kq, sums, gains = ring.kq.index(stage), ring.sums.index(stage), ring.gains.index(stage)
        fence_async_shared()  # no tensor core has read these copies yet
        zero = gl.zeros([2 * C, C], gl.float32, GRAM)
        products = warpgroup_mma(kq, kq.slice(0, C).permute((1, 0)), zero, use_acc=False, is_async=True)
        row, j = indices(2 * C, C, GRAM)
        decays = gl.exp2(sums.load(ROW)[:, None] - sums.slice(0, C).load(COLUMN)[None, :])
        # The lower triangle: akk without its diagonal, and aqk with it.
        weights = gl.where(j < (row & (C - 1)) + (row >> 5), decays * gains.load(ROW)[:, None], 0.0)
        squares = warpgroup_mma_wait(0, deps=[products]) * weights * gains.slice(0, C).load(COLUMN)[None, :]
        ring.squares.index(stage).store(round_either(squares, row < C))
        fence_async_shared()
        release(ring.factored, stage)


@gluon.jit
def gram_partition(work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _gram_run, ring, CONFIG)
