"""The state that a run starts from.

Read by the state partition itself, it would stall the block at each new run. So where shared memory has room, the
loading partition copies it there beforehand, as it lies in the pool. Elsewhere it only asks for it into L2.
"""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy

from ..common.memory import FP32, prefetch, widen
from ..common.states import load_state, state_offset
from ..split.runs import CARRY, FIRST_COPY, D
from .layouts import STATE_128, indices
from .sync import acquire, make_barriers, release
from .versions import async_load, reinterpret

STAGED = gl.constexpr(gl.SwizzledSharedLayout(8, 1, 8, [1, 0]))


class Staging(NamedTuple):
    state: gl.shared_memory_descriptor  # in fp32, or its first half in 16 bits
    filled: gl.shared_memory_descriptor  # each run passes these two barriers, with a state to read or not
    taken: gl.shared_memory_descriptor


@gluon.jit
def make_state_staging(LOADERS: gl.constexpr):
    return Staging(gl.allocate_shared_memory(gl.float32, [D, D], STAGED), make_barriers(1, LOADERS), make_barriers(1))


@gluon.jit
def _source(pools, run, head):
    """Where the state lies, as 16-bit words, and whether it is fp32."""
    initial, is_copy = pools.initial, run.source <= FIRST_COPY
    if is_copy:
        start = (pools.summaries.ptr + (FIRST_COPY - run.source) * (D * D)).to(initial.ptr.dtype)
    else:
        start = initial.ptr + state_offset(initial, run.source, head) * gl.where(initial.kind == FP32, 2, 1)
    return start, is_copy | (initial.kind == FP32)


@gluon.jit
def prefetch_first_state(pools, run, head):
    THREADS: gl.constexpr = 32 * gl.num_warps()
    if run.source != -1:
        start, is_wide = _source(pools, run, head)
        lines = gl.arange(0, THREADS, gl.BlockedLayout([1], [32], [gl.num_warps()], [0])) * 64
        for first in range(0, gl.where(is_wide, 2 * D * D, D * D), THREADS * 64):
            prefetch(start + (first + lines))


@gluon.jit
def _as_bands(buffer, DTYPE: gl.constexpr):
    """[bands, 16 rows, 128]; in 16 bits the state takes the first half of them."""
    return reinterpret(buffer, DTYPE, [D // 16 * 32 // DTYPE.primitive_bitwidth, 16, D], STAGED)


@gluon.jit
def _copy_bands(buffer, start, DTYPE: gl.constexpr):
    WIDTH: gl.constexpr = 128 // DTYPE.primitive_bitwidth
    rows, columns = indices(
        16, D, gl.BlockedLayout([1, WIDTH], [WIDTH // 4, 128 // WIDTH], [gl.num_warps(), 1], [1, 0])
    )
    cells = start.to(gl.pointer_type(DTYPE)) + (rows * D + columns)
    for band in tl.range(D // 16, disable_licm=True):
        async_load(_as_bands(buffer, DTYPE).index(band), cells + band * (16 * D))


@gluon.jit
def stage_first_state(staging, pools, run, head, place):
    acquire(staging.taken, place.runs, EARLIER_LAP=True)
    if run.source != -1:
        start, is_wide = _source(pools, run, head)
        if is_wide:
            _copy_bands(staging.state, start, gl.float32)
        else:
            _copy_bands(staging.state, start, gl.int16)
    async_copy.mbarrier_arrive(staging.filled.index(0), increment_count=False)


@gluon.jit
def _blank_state(run):
    values, keys = indices(D, D, STATE_128)
    return ((values == keys) & (run.role == CARRY)).to(gl.float32)


@gluon.jit
def _read_staged(buffer, TRANSPOSED: gl.constexpr):
    if TRANSPOSED:
        return buffer.permute((1, 0)).load(STATE_128)
    else:
        return buffer.load(STATE_128)


@gluon.jit
def take_first_state(staging, pools, run, place, TRANSPOSED: gl.constexpr):
    acquire(staging.filled, place.runs)
    if run.source == -1:
        state = _blank_state(run)
    elif (run.source <= FIRST_COPY) | (pools.initial.kind == FP32):
        state = _read_staged(staging.state, TRANSPOSED)
    else:
        bits = _read_staged(reinterpret(staging.state, gl.int16, [2, D, D], STAGED).index(0), TRANSPOSED)
        state = widen(bits, pools.initial.kind)
    release(staging.taken, 0)
    return state


@gluon.jit
def load_first_state(pools, run, head):
    values, keys = indices(D, D, STATE_128)
    if run.source >= 0:
        state = load_state(pools.initial, state_offset(pools.initial, run.source, head), values, keys, True)
    elif run.source <= FIRST_COPY:
        state = load_state(pools.summaries, (FIRST_COPY - run.source) * (D * D), values, keys, True)
    else:
        state = _blank_state(run)
    return state
