"""The factors of one chunk under one gate per head (Gated DeltaNet). G is the running sum of the base-2 log decays.

    [akk; aqk][i, j] = ([k; q] k^T)[i, j] 2^(G[i] - G[j])

The product takes q and k as they came, and their norms are applied after it.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..hopper.layouts import FLAT, indices
from ..hopper.packed import to_fp32
from ..hopper.versions import barrier
from .layouts import PER_COLUMN, PER_ROW, TILED, C
from .products import norm_gains, paired_product, right_operand
from .scratch import READ_SCALES, WRITE_SCALES
from .solve import store_decayed_keys


@gluon.jit
def _add(a, b):
    return a + b


@gluon.jit
def _shared(vector):
    """From where a thread can read it by row or by column."""
    return gl.allocate_shared_memory(gl.float32, [C], FLAT, vector)


@gluon.jit
def factors_by_head(q, k, gates, rule, scales, keys_tile):
    """Store the scales and the decayed keys. Returns akk and aqk, with anything above the diagonal."""
    right = right_operand(k)
    q_gains, k_gains = norm_gains(q, rule), norm_gains(k, rule)
    all_gates, all_running, all_k_gains = _shared(gates), _shared(gl.associative_scan(gates, 0, _add)), _shared(k_gains)
    barrier()

    i, j = indices(C, C, TILED)
    running = all_running.load(PER_ROW)
    remaining = gl.sum(gl.where(j > i, all_gates.load(PER_COLUMN)[None, :], 0.0), 1)
    from_start, tokens = gl.exp2(running), gl.arange(0, C, PER_ROW)
    gl.store(scales + tokens, gl.exp2(running + remaining))
    gl.store(scales + READ_SCALES + tokens, q_gains * from_start)
    gl.store(scales + WRITE_SCALES + tokens, k_gains * gl.exp2(remaining))
    store_decayed_keys(keys_tile, to_fp32(k) * (k_gains * from_start)[:, None])
    between = gl.exp2(running[:, None] - all_running.load(PER_COLUMN)[None, :]) * all_k_gains.load(PER_COLUMN)[None, :]
    akk, aqk = paired_product(k, q, right.permute((1, 0)))
    return akk * between * k_gains[:, None], aqk * between * q_gains[:, None]
