"""An ill-conditioned chunk, which the state partition takes a token at a time in fp32, as `prefill.stepwise` explains.

    S = S e^g        S += beta (v - S k) k^T        o = S q

The ring may hold only the factors by then, so the inputs are read again from device memory.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.activations import exp
from ..common.memory import row_offset
from ..prefill.stepwise import activated_token
from ..split.runs import CARRY, D
from .chunks import chunk_tokens, has_output
from .layouts import STATE_128, C

BY_WARP = gl.constexpr(gl.BlockedLayout([4], [32], [8], [0]))  # each warp has all of a token's channels


@gluon.jit
def _along_rows(vector):
    return gl.convert_layout(vector, gl.SliceLayout(0, STATE_128))[None, :]


@gluon.jit
def advance_stepwise(state, inputs, v, out, queries, run, head, c, CONFIG: gl.constexpr):
    """Return the state after a run's chunk c, and store its output."""
    first, count = chunk_tokens(run, c)
    for token in tl.range(first, first + gl.minimum(count, C), disable_licm=True):
        keys, values = gl.arange(0, D, BY_WARP), gl.arange(0, D, gl.SliceLayout(1, STATE_128))
        v_t = gl.load(v.ptr + row_offset(v, run.n, token, head) + values, run.role != CARRY, 0.0).to(gl.float32)
        q, k, g, beta = activated_token(inputs, run.n, token, head, keys, keys >= 0, CONFIG.gate, CONFIG.per_head)
        state *= _along_rows(exp(g))
        key = _along_rows(k)
        state += (beta * (v_t - gl.sum(state * key, 1)))[:, None] * key
        if run.role == CARRY:
            row = queries.ptr + row_offset(queries, run.n, token, head)
        else:
            row = out.ptr + row_offset(out, run.n, token, head)
        gl.store(row + values, gl.sum(state * _along_rows(q), 1).to(gl.bfloat16), has_output(run, c))
    return state
