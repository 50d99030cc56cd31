"""The factors of one chunk under a gate per channel (KDA).

With G the running sum of base-2 log decays, akk and aqk are one product around a reference R for each channel:

    [akk; aqk] = [k 2^(G - R); q 2^(G - R)] (k 2^(R - G))^T

R = round(G_last / 2) serves the whole chunk while its decay is within twice EXPONENT_LIMIT. As R is an integer,
the left operand times 2^R gives [erase; read] with no second rounding. The state meets only such factors, which are
at most 1, so it can neither overflow nor underflow. A steeper chunk goes to `levels`.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma

from ...split.runs import D
from ..control import rolled
from ..layouts import HALF, WIDE, C
from ..packed import multiply_bf16
from ..sync import acquire, publish
from ..tiles import half_of, half_of_vector
from ..versions import reinterpret
from .gates import TO_ENDS, activate_gates, fits_one_reference, sum_gates, summed
from .layouts import INTO_PAIRED_32, PAIRED_32, TOKENS_32, TOKENS_64, pair, stack_squares, unpair
from .levels import by_levels
from .operands import decayed, load_gains, load_raw, scaled, store_kq


@gluon.jit
def _about_middle(kq, write, staging, references, weights, gains):
    spans, centring = weights
    products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
    for half in tl.range(rolled(2), disable_licm=True):
        exponents = sum_gates(spans.index(TO_ENDS), staging, half)
        exponents = warpgroup_mma(centring, half_of(references, half), exponents, is_async=True)
        # Loaded before the barrier in `summed`, or overwriting them would need another.
        raw_k, raw_q = load_raw(kq, half, 0), load_raw(kq, half, 1)
        centred, remaining = summed(exponents)
        k = scaled(raw_k, gains[0])
        half_of(write, half).store((k * gl.exp2(remaining)).to(gl.bfloat16))
        right = reinterpret(half_of(staging.gates, half), gl.bfloat16, [C, HALF], WIDE)  # these gates are spent
        right.store((k * gl.exp2(centred * -1.0)).to(gl.bfloat16))
        k, q = decayed(k, scaled(raw_q, gains[1]), centred)
        restore = half_of_vector(staging.restore, half).load(gl.SliceLayout(0, TOKENS_64))[None, :]
        store_kq(kq, half, multiply_bf16(k, restore), multiply_bf16(q, restore))
        publish()
        products = warpgroup_mma(pair(k, q, INTO_PAIRED_32), right.permute((1, 0)), products)
    return stack_squares(*unpair(products, TOKENS_32))


@gluon.jit
def make_factors(ring, position, staging, weights, rule, GATE: gl.constexpr):
    """Store the factors that meet the state. Returns the stage and [akk; aqk], unmasked."""
    stage = acquire(ring.loaded, position)
    kq, write, decay = ring.kq.index(stage), ring.write.index(stage), ring.decay.index(stage)
    # R, in each of 16 rows, where the chunk's two squares will go.
    references = reinterpret(ring.squares.index(stage), gl.float16, [16, D], WIDE)
    activate_gates(staging, ring.raw_gates.index(stage), decay, references, rule, GATE)
    acquire(ring.normed, position)
    publish()
    if fits_one_reference(staging, rule, GATE):
        squares = _about_middle(kq, write, staging, references, weights, load_gains(ring, stage))
    else:
        squares = by_levels(ring, stage, staging, weights[0])
    return stage, squares
