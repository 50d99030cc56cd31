"""Asking L2 for what a program will soon read. NVIDIA only."""

import triton
import triton.language as tl

from ..common.memory import prefetch, present
from ..common.states import state_offset
from ..common.tables import table_cells
from .cursors import position


@triton.jit
def prefetch_rows(pool, offset, first, wanted, K: tl.constexpr, V: tl.constexpr, ROWS: tl.constexpr):
    """ROWS rows of a dense state."""
    LINE: tl.constexpr = 1024 // pool.ptr.dtype.element_ty.primitive_bitwidth  # elements in 128 bytes
    LINES: tl.constexpr = triton.next_power_of_2(triton.cdiv(ROWS * K, LINE))
    if wanted:
        prefetch(pool.ptr + offset + tl.minimum(first * K + tl.arange(0, LINES) * LINE, V * K - 1))


@triton.jit
def prefetch_early(pool, batch, n, head, first, K: tl.constexpr, V: tl.constexpr, ROWS: tl.constexpr):
    """The same before `await_inputs`. The previous kernel may yet change the slot, so it serves only this hint."""
    real = n < batch.sequences
    slot = tl.load(table_cells(batch.slots, n, 0), real & present(batch.slots.ptr), n, volatile=True)
    prefetch_rows(pool, state_offset(pool, slot, head), first, real & (slot >= 0) & (slot < pool.slots), K, V, ROWS)


@triton.jit
def _prefetch_part(base, records, ring, pending, first, CHANNELS: tl.constexpr):
    LINE: tl.constexpr = 1024 // base.dtype.element_ty.primitive_bitwidth
    LINES: tl.constexpr = triton.next_power_of_2(triton.cdiv(CHANNELS, LINE))
    lines = tl.arange(0, 16 * LINES)
    places = position(ring, pending, tl.minimum(lines // LINES, pending.count - 1))
    prefetch(base + places * records.record + first + tl.minimum(lines % LINES * LINE, CHANNELS - 1))


@triton.jit
def prefetch_records(ring, bases, pending, top, K: tl.constexpr, BLOCK_V: tl.constexpr, PER_HEAD: tl.constexpr):
    """The first 16 pending records, with the updates of BLOCK_V rows from `top` on."""
    if pending.count > 0:
        _prefetch_part(bases[0], ring.updates, ring, pending, top, BLOCK_V)
        _prefetch_part(bases[1], ring.keys, ring, pending, 0, K)
        _prefetch_part(bases[2], ring.gates, ring, pending, 0, 1 if PER_HEAD else K)
