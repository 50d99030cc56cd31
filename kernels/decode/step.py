"""One token of the delta rule, and fetching a state ahead of need."""

import triton
import triton.language as tl

from ..common.activations import exp, inverse_norm
from ..common.memory import present
from ..common.states import state_offset


@triton.jit
def folded_tile(pool, first_value, BLOCK_V: tl.constexpr, BLOCK_K: tl.constexpr):
    """The value and key indices of a state tile folded to [runs * BLOCK_V, a run of 128 bytes of keys].

    A row of the state then lies in 8 threads instead of 32, so summing it takes a seventh of the shuffles.
    """
    RUN: tl.constexpr = min(1024 // pool.ptr.dtype.element_ty.primitive_bitwidth, BLOCK_K)
    rows = tl.arange(0, BLOCK_K // RUN * BLOCK_V)[:, None]
    return first_value + rows % BLOCK_V, rows // BLOCK_V * RUN + tl.arange(0, RUN)[None, :]


@triton.jit
def _fold(x, RUN: tl.constexpr):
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
    q_gain, k_gain = inverse_norm(tl.sum(q * q), rule) * rule.scale, inverse_norm(tl.sum(k * k), rule)
    q, k = _fold(q, RUN), _fold(k, RUN)
    state *= _fold(exp(g), RUN)
    update = beta * (v - _sum_keys(state * k) * k_gain) * k_gain
    state += update[None, :, None] * k
    return tl.reshape(state, tile.shape), _sum_keys(state * q) * q_gain


@triton.jit
def prefetch_state(pool, batch, n, head, part, PARTS: tl.constexpr, ELEMENTS: tl.constexpr):
    """Pull one of PARTS parts of a dense state of ELEMENTS into L2 while the previous kernel still runs.

    That kernel may yet change the slot, so it is read past L1 and trusted for nothing but this hint.
    """
    LINE: tl.constexpr = 1024 // pool.ptr.dtype.element_ty.primitive_bitwidth
    LINES: tl.constexpr = triton.next_power_of_2(triton.cdiv(ELEMENTS, LINE * PARTS))
    listed = present(batch.slots.ptr) & (n < batch.sequences)
    slot = tl.load(batch.slots.ptr + n * batch.slots.row, listed, n, volatile=True)
    if (n < batch.sequences) & (slot >= 0) & (slot < pool.slots):
        cells = tl.minimum((part * LINES + tl.arange(0, LINES)) * LINE, ELEMENTS - 1)
        lines = pool.ptr + state_offset(pool, slot, head) + cells
        tl.inline_asm_elementwise("prefetch.global.L2 [$1];", "=r,l", [lines], tl.int32, False, 1)
