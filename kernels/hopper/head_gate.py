"""The factors of one chunk under one gate per head (Gated DeltaNet).

The decay leaves the sum over channels, [akk; aqk][i, j] = ([k; q] k^T)[i, j] 2^(G[i] - G[j]), which is right for
any gate. The product takes k and q as they came, so nothing is rounded before it.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma

from ..common.activations import LOG2E, log_decay
from ..common.memory import decode_float
from ..prefill.factors import NO_MEMORY
from ..split.runs import D
from .keys import half_of, load_gains, load_keys, store_keys
from .layouts import (
    FLAT,
    INTERLEAVED_64,
    INTO_PAIRED_32,
    PAIRED_32,
    TOKENS_32,
    TOKENS_64,
    C,
    indices,
    pair,
    stack_squares,
    unpair,
)
from .packed import to_fp32
from .pipeline import await_stage, barrier, publish

ROW, COLUMN = gl.constexpr(gl.SliceLayout(1, TOKENS_32.value)), gl.constexpr(gl.SliceLayout(0, TOKENS_32.value))


@gluon.jit
def make_vectors():
    """Where the warps swap each token's gate and running sum."""
    vectors = ()
    for _ in gl.static_range(2):
        vectors += (gl.allocate_shared_memory(gl.float32, [C], FLAT),)
    return vectors


@gluon.jit
def _raw_products(erase_read):
    products = gl.zeros([2 * C, C], gl.float32, PAIRED_32)
    for half in gl.static_range(2):
        left = pair(*load_keys(erase_read, half, INTERLEAVED_64), INTO_PAIRED_32)
        products = warpgroup_mma(left, half_of(erase_read, half).slice(0, C).permute((1, 0)), products)
    return unpair(products, TOKENS_32)


@gluon.jit
def _per_token(vector):
    return gl.convert_layout(vector, gl.SliceLayout(1, TOKENS_64), assert_trivial=True)[:, None]


@gluon.jit
def factors_by_head(ring, chunk, vectors, g, gates, count, rate, bias, rule, GATE: gl.constexpr):
    """Store the factors that meet the state. Returns the stage and [akk; aqk], unmasked."""
    all_gates, all_running = vectors
    to_base_2 = gl.where(gl.arange(0, C, ROW) < count, LOG2E, 0.0)
    all_gates.store(gl.maximum(log_decay(decode_float(g, gates), rate, bias, rule, GATE, to_base_2), NO_MEMORY))
    stage = await_stage(ring.normed, chunk)
    erase_read, k_gain, q_gain = (
        ring.erase_read.index(stage),
        load_gains(ring, stage, 0, ROW),
        load_gains(ring, stage, 1, ROW),
    )
    publish()
    i, j = indices(C, C, TOKENS_32)
    across = all_gates.load(COLUMN)[None, :]
    running, remaining = gl.sum(gl.where(j <= i, across, 0.0), 1), gl.sum(gl.where(j > i, across, 0.0), 1)
    all_running.store(running)
    akk, aqk = _raw_products(erase_read)
    barrier()
    between = (
        gl.exp2(running[:, None] - all_running.load(COLUMN)[None, :]) * load_gains(ring, stage, 0, COLUMN)[None, :]
    )
    squares = stack_squares(akk * between * k_gain[:, None], aqk * between * q_gain[:, None])
    decay = gl.exp2(gl.sum(all_gates.load(COLUMN), 0))
    ring.decay.index(stage).store(gl.zeros([D], gl.float32, gl.BlockedLayout([1], [32], [4], [0])) + decay)

    from_start, to_end = gl.exp2(running), gl.exp2(remaining)
    erase, read, write = _per_token(k_gain * from_start), _per_token(q_gain * from_start), _per_token(k_gain * to_end)
    for half in gl.static_range(2):
        k, q = load_keys(erase_read, half)
        k, q = to_fp32(k), to_fp32(q)
        half_of(ring.write.index(stage), half).store((k * write).to(gl.bfloat16))
        store_keys(erase_read, half, (k * erase).to(gl.bfloat16), (q * read).to(gl.bfloat16))
    return stage, squares
