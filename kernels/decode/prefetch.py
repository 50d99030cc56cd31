"""Pulling a decode step's states into L2 while the previous kernel still runs, before `await_inputs`.

That kernel may yet change the slots, so they are read past L1 and trusted for nothing but these hints.
"""

import triton
import triton.language as tl

from ..common.memory import prefetch, present
from ..common.states import state_offset
from ..common.tables import table_cells
from ..layers.halves import high_halves
from ..layers.window import history_offsets


@triton.jit
def prefetch_state(pool, batch, n, head, part, PARTS: tl.constexpr, ELEMENTS: tl.constexpr):
    """One of PARTS parts of a dense state of ELEMENTS."""
    LINE: tl.constexpr = 1024 // pool.ptr.dtype.element_ty.primitive_bitwidth  # elements in 128 bytes
    LINES: tl.constexpr = triton.next_power_of_2(triton.cdiv(ELEMENTS, LINE * PARTS))
    lines = part * LINES + tl.arange(0, LINES)
    prefetch_cells(pool, batch, n, head, tl.minimum(lines * LINE, ELEMENTS - 1))


@triton.jit
def prefetch_cells(pool, batch, n, head, cells):
    """The lines that hold these cells of sequence n's state."""
    listed = present(batch.slots.ptr) & (n < batch.sequences)
    slot = tl.load(table_cells(batch.slots, n, 0), listed, n, volatile=True)
    if (n < batch.sequences) & (slot >= 0) & (slot < pool.slots):
        prefetch(pool.ptr + state_offset(pool, slot, head) + cells)


@triton.jit
def prefetch_conv(weights, state, batch, n, filters, channels, WIDTH: tl.constexpr):
    """These rows of the weights, and these channels of the conv state."""
    for tap in tl.static_range(WIDTH):
        prefetch(high_halves(weights, filters * weights.row + tap * weights.column))
    slot = tl.load(table_cells(batch.slots, n, 0), present(batch.slots.ptr), n, volatile=True)
    if (slot >= 0) & (slot < state.slots):
        for column in tl.static_range(WIDTH - 1):
            prefetch(high_halves(state, history_offsets(state, slot, channels, column)))
