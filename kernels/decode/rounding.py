"""Stochastic rounding of a state tile to 16 bits: noise is added below the last kept bit, and then cut off.

A cell's noise is the XOR of a word for its row and a word for its column, both hashed from the call's seed, the head
and the step. So it is uniform, and independent between any three cells, at one operation for each.
`kda_aot.cpu.rounding` draws the same noise.
"""

import triton
import triton.language as tl

from ..common.memory import present
from ..common.states import store_state


@triton.jit
def _mix(x):
    """MurmurHash3's finaliser."""
    x = (x ^ x >> 16) * 0x85EBCA6B
    x = (x ^ x >> 13) * 0xC2B2AE35
    return x ^ x >> 16


@triton.jit
def _cut(x, noise, BITS: tl.constexpr):
    bits = x.to(tl.uint32, bitcast=True) + (noise & (2**BITS - 1))
    return (bits >> BITS << BITS).to(tl.float32, bitcast=True)


@triton.jit
def _stochastic(state, pool, seed, head, step, values, keys):
    """`state` on values that `pool` can hold."""
    number = tl.load(seed)
    key = _mix(_mix(number.to(tl.uint32)) + (number >> 32).to(tl.uint32))
    key = _mix(_mix(key + head.to(tl.uint32)) + tl.cast(step, tl.uint32))
    noise = _mix(key + (2 * values).to(tl.uint32)) ^ _mix(key + (2 * keys + 1).to(tl.uint32))
    if pool.ptr.dtype.element_ty == tl.bfloat16:
        nearby = _cut(state, noise, 16)
    else:
        # Subnormals are spaced like the least normal numbers, so they are rounded among those.
        lift = tl.where(tl.abs(state) < 2.0**-14, tl.where(state < 0, -(2.0**-14), 2.0**-14), 0.0)
        nearby = _cut(state + lift, noise, 13) - lift
    return tl.where(state == state, nearby, state)  # noise could carry out of a NaN's bits


@triton.jit
def rounded(state, pool, seed, head, step, values, keys):
    """Still fp32, and unchanged if `seed`, a pointer to an int64, is null."""
    if pool.ptr.dtype.element_ty != tl.float32:
        if present(seed):
            state = _stochastic(state, pool, seed, head, step, values, keys)
    return state


@triton.jit
def store_rounded(pool, offset, values, keys, state, mask, seed, head, step=0):
    """`store_state` of `rounded`. With a store in each branch, the plain one needs no more registers than alone."""
    if pool.ptr.dtype.element_ty == tl.float32 or ~present(seed):
        store_state(pool, offset, values, keys, state, mask)
    else:
        store_state(pool, offset, values, keys, _stochastic(state, pool, seed, head, step, values, keys), mask)
