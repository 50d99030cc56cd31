"""An ill-conditioned chunk, which is taken a token at a time in fp32.

    S = S e^g        S += beta (v - S k) k^T        o = S q

With beta near 2 and a repeated key, a chunk's writes alternate in sign and nearly cancel, which magnifies the rounding
of 16-bit factors twentyfold. In the portable prefill, each row of such a chunk's factors holds the token instead:
q in the factors' dtype, k | g in fp16, and beta in fp32.
"""

import triton
import triton.language as tl

from ..common.activations import exp, gate_parameters, inverse_norm, log_decay, write_strength
from ..common.memory import load_float, row_offset

# What such a chunk has for its decay.
STEPWISE = tl.constexpr(-1.0)


@triton.jit
def is_ill_conditioned(squares, count, CHUNK: tl.constexpr):
    """`squares` is the sum of squares of (I + beta akk)^-1, for a chunk of `count` tokens.

    Its diagonal gives CHUNK. With unit keys the rest of a row gives at most beta / (2 - beta), for the largest beta.
    So only a beta above 1.6 can exceed this limit.
    """
    return squares > 4 * tl.minimum(tl.maximum(count, 1), CHUNK) + CHUNK


@triton.jit
def _load_channels(rows, n, token, head, keys, is_key):
    return tl.load(rows.ptr + row_offset(rows, n, token, head) + keys * rows.channel, is_key, 0.0).to(tl.float32)


@triton.jit
def activated_token(inputs, n, token, head, keys, is_key, GATE: tl.constexpr, PER_HEAD: tl.constexpr):
    """q, k and the log decay, each shaped like `keys`, and beta."""
    q, k, g, beta, rule, group = inputs
    q_t = _load_channels(q, n, token, head // group, keys, is_key)
    k_t = _load_channels(k, n, token, head // group, keys, is_key)
    if PER_HEAD:
        rate, bias = gate_parameters(rule, head, 0, True)
        g_t = load_float(g, row_offset(g, n, token, head) + 0 * keys, is_key)
    else:
        rate, bias = gate_parameters(rule, head, keys, is_key)
        g_t = _load_channels(g, n, token, head, keys, is_key)
    beta_t = write_strength(load_float(beta, row_offset(beta, n, token, head), True), rule)
    q_t *= inverse_norm(tl.sum(q_t * q_t), rule) * rule.scale
    k_t *= inverse_norm(tl.sum(k_t * k_t), rule)
    return q_t, k_t, log_decay(g_t, rate, bias, rule, GATE), beta_t


@triton.jit
def _token_cells(row, keys, BLOCK_K: tl.constexpr):
    halves = (row + BLOCK_K).to(tl.pointer_type(tl.float16)) + keys
    return row + keys, halves, halves + BLOCK_K, (row + 3 * BLOCK_K).to(tl.pointer_type(tl.float32))


@triton.jit
def store_token(row, activated, BLOCK_K: tl.constexpr):
    cells = _token_cells(row, tl.arange(0, BLOCK_K), BLOCK_K)
    for part in tl.static_range(4):
        tl.store(cells[part], activated[part].to(cells[part].dtype.element_ty))


@triton.jit
def step_stored_token(state, row, v):
    """The next state and the output.   state: [values, keys]    v: [values]"""
    q_cells, k_cells, g_cells, beta_cell = _token_cells(row, tl.arange(0, state.shape[1])[None, :], state.shape[1])
    state *= exp(tl.load(g_cells).to(tl.float32))
    k = tl.load(k_cells).to(tl.float32)
    state += (tl.load(beta_cell) * (v - tl.sum(state * k, 1)))[:, None] * k
    return state, tl.sum(state * tl.load(q_cells).to(tl.float32), 1)
