"""The partition that turns a chunk's q, k and gates into its factors, all but the inverse. Two take turns."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared

from ...common.activations import gate_parameters
from ...split.runs import D
from ..chunks import chunk_count
from ..packed import keep_bits
from ..sync import release
from ..versions import barrier
from ..work import for_each_run
from .factors import make_factors
from .gates import make_staging
from .layouts import STACKED_32

EACH = gl.constexpr(gl.BlockedLayout([1], [32], [4], [0]))


@gluon.jit
def _factor_run(arguments, run, head, place, CONFIG: gl.constexpr):
    rule, ring, triangles, weights, staging, turn = arguments
    channels = gl.arange(0, D, EACH)
    rate, bias = gate_parameters(rule, head, channels, channels >= 0)
    staging.bias.store(bias)
    staging.rate.store(gl.zeros([1], gl.float32, EACH) + rate)
    barrier()
    for c in tl.range((turn - place.chunks) & 1, chunk_count(run), 2, disable_licm=True):
        stage, squares = make_factors(ring, place.chunks + c, staging, weights, rule, CONFIG.gate)
        # Above the diagonal they may hold anything, infinities too.
        ring.squares.index(stage).store(keep_bits(squares, triangles.load(STACKED_32)))
        fence_async_shared()
        release(ring.factored, stage)


@gluon.jit
def factor_partition(rule, work, ring, triangles, weights, TURN: gl.constexpr, CONFIG: gl.constexpr):
    """TURN is 0 for the even ring positions, and 1 for the odd ones."""
    for_each_run(work, _factor_run, (rule, ring, triangles, weights, make_staging(), gl.to_tensor(TURN)), CONFIG)
