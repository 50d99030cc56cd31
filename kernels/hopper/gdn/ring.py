"""The ring of the Gated DeltaNet pipeline. A stage's buffers change meaning as its chunk passes the barriers:

    barrier    set by    kq        v        squares         sums     gains, key_logs    entering, leaving
    loaded     load      [k; q]
    filled     load                v
    summed     gate                                         set
    normed     norm                                                  set                set
    factored   gram                         [akk; aqk]      spent    spent
    solved     solve                        [solve; aqk]
    advanced   state     spent     output   spent                                       spent
    drained    store               spent

The solver passes a chunk on only once it is `filled`. k and q stay as they came.
akk is in fp16, and the other matrices in bf16.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...split.runs import D
from ..first_state import Staging, make_state_staging
from ..layouts import FLAT, SQUARE, WIDE, C
from ..loading import LOADER_WARPS
from ..sync import make_barriers


class Ring(NamedTuple):
    """The vectors have an entry for each row of [k; q]. G is the running sum of the chunk's base-2 log decays."""

    kq: gl.shared_memory_descriptor
    v: gl.shared_memory_descriptor
    squares: gl.shared_memory_descriptor
    sums: gl.shared_memory_descriptor  # G
    gains: gl.shared_memory_descriptor  # what the row is multiplied by
    key_logs: gl.shared_memory_descriptor  # log2(gain) - G, for k
    entering: gl.shared_memory_descriptor  # gain 2^G
    leaving: gl.shared_memory_descriptor  # gain 2^(G_last - G) for k; the chunk's decay 2^G_last in the rows of q
    stepwise: gl.shared_memory_descriptor  # from `solved` on, whether the chunk is ill-conditioned
    loaded: gl.shared_memory_descriptor
    filled: gl.shared_memory_descriptor
    summed: gl.shared_memory_descriptor
    normed: gl.shared_memory_descriptor
    factored: gl.shared_memory_descriptor
    solved: gl.shared_memory_descriptor
    advanced: gl.shared_memory_descriptor
    drained: gl.shared_memory_descriptor
    first_state: Staging


@gluon.jit
def make_ring(STAGES: gl.constexpr):
    return Ring(
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, C], SQUARE),
        gl.allocate_shared_memory(gl.float32, [STAGES, 2 * C], FLAT),
        gl.allocate_shared_memory(gl.float32, [STAGES, 2 * C], FLAT),
        gl.allocate_shared_memory(gl.float32, [STAGES, 2 * C], FLAT),
        gl.allocate_shared_memory(gl.float32, [STAGES, 2 * C], FLAT),
        gl.allocate_shared_memory(gl.float32, [STAGES, 2 * C], FLAT),
        gl.allocate_shared_memory(gl.int32, [STAGES, 1], FLAT),
        make_barriers(STAGES, 32 * LOADER_WARPS),
        make_barriers(STAGES, 32 * LOADER_WARPS),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_state_staging(32 * LOADER_WARPS),
    )
