"""Finding and writing the parts of a head's records."""

import triton
import triton.language as tl

from ..common.memory import narrow, present, widen
from ..common.states import store_cells
from .cursors import position


@triton.jit
def head_offset(records, pending, head):
    return pending.row.to(tl.int64) * records.row + head.to(tl.int64) * records.head


@triton.jit
def head_records(ring, pending, head, key_head):
    """The `bases` at which a head's updates, keys and gates begin, in a ring whose dtypes are compiled in."""
    return (
        ring.updates.ptr + head_offset(ring.updates, pending, head),
        ring.keys.ptr + head_offset(ring.keys, pending, key_head),
        ring.gates.ptr + head_offset(ring.gates, pending, head),
    )


@triton.jit
def cells(records, places, channels):
    return places * records.record + channels * records.channel


@triton.jit
def load_records(base, records, ring, pending, numbers, channels, mask):
    """As stored, and zero where masked. `numbers` count from the oldest."""
    return tl.load(base + cells(records, position(ring, pending, numbers), channels), mask, 0.0)


@triton.jit
def log(records, pending, head, places, channels, x, mask):
    offset = head_offset(records, pending, head)
    store_cells(records.ptr, records.kind, offset, cells(records, places, channels), x, mask)


@triton.jit
def log_parts(records, residuals, pending, head, places, channels, x, mask):
    """Any `residuals` take what rounding to the 16 bits of `records` loses."""
    log(records, pending, head, places, channels, x, mask)
    if present(residuals.ptr):
        lost = narrow(x - widen(narrow(x, records.kind), records.kind), records.kind)
        tl.store(residuals.ptr + head_offset(residuals, pending, head) + cells(residuals, places, channels), lost, mask)
