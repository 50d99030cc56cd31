"""Moving a tile of one recurrent state, between a pool and fp32 registers. `values` and `keys` broadcast to it."""

import triton
import triton.language as tl

from .memory import FP32, narrow, widen


@triton.jit
def state_offset(pool, slot, head):
    return slot.to(tl.int64) * pool.slot + head.to(tl.int64) * pool.head


@triton.jit
def cell_offsets(pool, values, keys):
    return values * pool.value + keys * pool.key


@triton.jit
def load_state(pool, offset, values, keys, mask):
    """Zero where masked."""
    if pool.ptr.dtype.element_ty != tl.int16:
        state = tl.load(pool.ptr + offset + cell_offsets(pool, values, keys), mask, 0.0).to(tl.float32)
    elif pool.kind == FP32:
        state = tl.load(pool.ptr.to(tl.pointer_type(tl.float32)) + offset + cell_offsets(pool, values, keys), mask, 0.0)
    else:
        state = widen(tl.load(pool.ptr + offset + cell_offsets(pool, values, keys), mask, 0), pool.kind)
    return state


@triton.jit
def store_state(pool, offset, values, keys, state, mask):
    store_cells(pool.ptr, pool.kind, offset, cell_offsets(pool, values, keys), state, mask)


@triton.jit
def store_cells(ptr, kind, offset, cells, state, mask):
    """`store_state` for a kernel that picks the pool at run time."""
    if ptr.dtype.element_ty != tl.int16:
        tl.store(ptr + offset + cells, state.to(ptr.dtype.element_ty), mask)
    elif kind == FP32:
        tl.store(ptr.to(tl.pointer_type(tl.float32)) + offset + cells, state, mask)
    else:
        tl.store(ptr + offset + cells, narrow(state, kind), mask)
