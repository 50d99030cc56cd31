"""One token of the delta rule, on a tile of the state."""

import triton
import triton.language as tl

from ..common.activations import exp, inverse_norm


@triton.jit
def folded_tile(pool, first_value, BLOCK_V: tl.constexpr, BLOCK_K: tl.constexpr, RUN_BYTES: tl.constexpr = 128):
    """The value and key indices of a [BLOCK_V, BLOCK_K] state tile, folded to [runs * BLOCK_V, RUN].

    Each row is cut into runs of RUN_BYTES, and run r of row i becomes row r * BLOCK_V + i. With 128, a row of the state
    lies in 8 threads instead of 32, so summing it takes a seventh of the shuffles.
    """
    RUN: tl.constexpr = min(8 * RUN_BYTES // pool.ptr.dtype.element_ty.primitive_bitwidth, BLOCK_K)
    rows = tl.arange(0, BLOCK_K // RUN * BLOCK_V)[:, None]
    return first_value + rows % BLOCK_V, rows // BLOCK_V * RUN + tl.arange(0, RUN)[None, :]


@triton.jit
def _fold(x, RUN: tl.constexpr):
    """[keys or 1] as [runs, 1, RUN], to meet a state of [runs, values, RUN]."""
    if x.shape[0] == 1:
        return x[:, None, None]
    else:
        return tl.reshape(x, [x.shape[0] // RUN, RUN])[:, None, :]


@triton.jit
def _sum_keys(x):
    return tl.sum(tl.sum(x, 0), 1)


@triton.jit
def delta_step(tile, q, k, v, g, beta, rule):
    """S = S e^g;  S += beta (v - S k) k^T;  o = S q.   tile: S, folded; q, k, g: [keys]; v: [values]."""
    RUN: tl.constexpr = tile.shape[1]
    state = tl.reshape(tile, [q.shape[0] // RUN, v.shape[0], RUN])
    # q and k stay raw, and their gains go on the sums, so the passes over the state need not wait for the norms.
    q_gain, k_gain = inverse_norm(tl.sum(q * q), rule) * rule.scale, inverse_norm(tl.sum(k * k), rule)
    q, k = _fold(q, RUN), _fold(k, RUN)
    state *= _fold(exp(g), RUN)
    update = beta * (v - _sum_keys(state * k) * k_gain) * k_gain
    state += update[None, :, None] * k
    return tl.reshape(state, tile.shape), _sum_keys(state * q) * q_gain
