"""A chunk's gates as base-2 log decays, and the sums of them that are its exponents."""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma, warpgroup_mma_wait

from ...common.activations import LOG2E
from ...prefill.factors import EXPONENT_LIMIT, NO_MEMORY
from ...split.runs import D
from ..control import in_every_lane, rolled
from ..layouts import FLAT, HALF, NARROW, SQUARE, WIDE, C, indices
from ..packed import to_fp32
from ..tiles import half_of, half_of_vector
from ..versions import barrier
from .layouts import CHANNELS, PAIRED_64, TOKENS_64, unpair

ACROSS = gl.constexpr(gl.SliceLayout(0, CHANNELS.value))
TO_ENDS, TO_MIDDLES = gl.constexpr(0), gl.constexpr(1)


class Staging(NamedTuple):
    """The shared memory that one factor partition has to itself."""

    gates: gl.shared_memory_descriptor
    rate: gl.shared_memory_descriptor  # of the run's head: registers are scarce
    bias: gl.shared_memory_descriptor
    restore: gl.shared_memory_descriptor  # 2^R


@gluon.jit
def make_staging():
    return Staging(
        gl.allocate_shared_memory(gl.float16, [C, D], WIDE),
        gl.allocate_shared_memory(gl.float32, [1], FLAT),
        gl.allocate_shared_memory(gl.float32, [D], FLAT),
        gl.allocate_shared_memory(gl.bfloat16, [D], FLAT),
    )


@gluon.jit
def middle(i, block):
    """The last token of the first half of token i's block."""
    return (i & -block) + (block >> 1) - 1


@gluon.jit
def span(i, j, reference):
    """1 where gate j lies between token i and the reference token, on either side of it."""
    return gl.where((j <= i) != (j <= reference), 1.0, 0.0).to(gl.float16)


@gluon.jit
def make_weights():
    """Matrices that turn gates into exponents, each a direct sum. A token has two rows in each.

    TO_ENDS gives G and G_last - G. TO_MIDDLES gives the log decay between a token and the middle of its chunk, and of
    its half of the chunk. `centring` takes the reference off a token's first row.
    """
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, 4], [8, 4], [gl.num_warps(), 1], [1, 0])
    spans = gl.allocate_shared_memory(gl.float16, [2, 2 * C, C], SQUARE)
    row, j = indices(2 * C, C, LAYOUT)
    i, second = row // 16 * 8 + row % 8, row // 8 % 2
    spans.index(TO_ENDS).store(((j <= i) == (second == 0)).to(gl.float16))
    spans.index(TO_MIDDLES).store(span(i, j, middle(i, C >> second)))
    _, column = indices(2 * C, 16, LAYOUT)
    centring = gl.where((column == 0) & (second == 0), -1.0, 0.0).to(gl.float16)
    return spans, gl.allocate_shared_memory(gl.float16, [2 * C, 16], NARROW, centring)


@gluon.jit
def _softplus2(x):
    """log2(1 + 2^x). The polynomial is log2(1 + y) / y to 6e-5, so tiny results keep their precision."""
    y = gl.exp2(gl.abs(x) * -1.0)
    ratio = 1.4426133 + y * (-0.7169884 + y * (0.4419016 + y * (-0.2271221 + y * 0.0596523)))
    return gl.maximum(x, 0.0) + y * ratio


@gluon.jit
def _log_decays(raw_gates, rate, bias, rule, GATE: gl.constexpr):
    raw = to_fp32(raw_gates.load(CHANNELS))
    if GATE == "bounded":
        # sigmoid(x) = (1 + tanh(x / 2)) / 2 takes one special-function instruction instead of two.
        x, height = raw * (0.5 * rate) + bias * (0.5 * rate), rule.lower_bound * (0.5 * LOG2E)
        g = gl.inline_asm_elementwise("tanh.approx.f32 $0, $1;", "=f,f", [x], gl.float32, True, 1) * height + height
    elif GATE == "softplus":
        slope = rule.softplus_beta * LOG2E
        x = raw * slope + bias * slope
        g = gl.where(x > rule.softplus_threshold * LOG2E, x, _softplus2(x)) * (-rate / rule.softplus_beta)
        g = gl.maximum(g, NO_MEMORY)
    else:
        g = gl.maximum(raw * LOG2E, NO_MEMORY)
    return g


@gluon.jit
def _activate(raw_gates, bias, gates, decay, references, restore, rate, rule, GATE: gl.constexpr):
    g = _log_decays(raw_gates, rate, bias.load(ACROSS)[None, :], rule, GATE)
    gates.store(g.to(gl.float16))
    total = gl.sum(g, 0)
    decay.store(gl.exp2(total))
    # Adding 1.5 * 2^23 rounds to an integer, and leaves that integer in the low bits. Below -127 it is not used.
    shifted = gl.maximum(0.5 * total + 12582912.0, 12582912.0 - 127)
    reference = (shifted - 12582912.0).to(gl.float16)[None, :]
    references.store(gl.broadcast(reference, gl.zeros([16, total.shape[0]], gl.float16, CHANNELS))[0])
    exponent_bits = (shifted.to(gl.int32, bitcast=True) + 127) << 7
    restore.store(exponent_bits.to(gl.int16).to(gl.bfloat16, bitcast=True))


@gluon.jit
def activate_gates(staging, raw_gates, decay, references, rule, GATE: gl.constexpr):
    """Store the gates, their reference and the chunk's decay."""
    rate = staging.rate.load(ACROSS)[None, :]
    if GATE == "softplus" and raw_gates.dtype != gl.float32:  # in a loop, for the instruction cache's sake
        for half in tl.range(rolled(2), disable_licm=True):
            _activate(
                half_of(raw_gates, half), half_of_vector(staging.bias, half), half_of(staging.gates, half),
                half_of_vector(decay, half), half_of(references, half), half_of_vector(staging.restore, half),
                rate, rule, GATE,
            )  # fmt: skip
    else:
        _activate(raw_gates, staging.bias, staging.gates, decay, references, staging.restore, rate, rule, GATE)


@gluon.jit
def fits_one_reference(staging, rule, GATE: gl.constexpr):
    """Each warp reads the references of all channels, which spares a reduction across warps."""
    fits = rule.lower_bound * (LOG2E * C) >= -2 * EXPONENT_LIMIT
    if GATE != "bounded" or not fits:
        bits = staging.restore.load(gl.BlockedLayout([4], [32], [4], [0])).to(gl.int16, bitcast=True)
        fits = (gl.min(bits.to(gl.int32), 0) >> 7) - 127 > -EXPONENT_LIMIT
    return in_every_lane(fits)


@gluon.jit
def sum_gates(weights, staging, half):
    zero = gl.zeros([2 * C, HALF], gl.float32, PAIRED_64)
    return warpgroup_mma(weights, half_of(staging.gates, half), zero, use_acc=False, is_async=True)


@gluon.jit
def summed(exponents):
    """A token's two rows. The gates behind them may be overwritten afterwards."""
    first, second = unpair(warpgroup_mma_wait(0, deps=[exponents]), TOKENS_64)
    barrier()
    return first, second
