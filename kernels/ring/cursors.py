"""Where a sequence's records lie in the ring. Every index read from memory is checked before it is used."""

from typing import Any, NamedTuple

import triton
import triton.language as tl

from ..common.memory import present
from ..common.sequences import find_slot
from ..common.tables import entry, table_cells


class Pending(NamedTuple):
    """The records that a sequence's state in the pool lacks."""

    row: Any
    start: Any  # the position of the oldest
    count: Any


@triton.jit
def _is_set(table, row, mask):
    """A flag of one byte, or of four if the table is wide. False if it is absent."""
    cells, listed = table_cells(table, row, 0), mask & present(table.ptr)
    byte = tl.load(cells, listed, 0)
    word = tl.load(cells.to(tl.pointer_type(tl.int32)), listed & (table.wide != 0), 0)
    return (byte != 0) | (word != 0)


@triton.jit
def find_pending(batch, cursor, ring, n, pool_slots):
    """`slot, live, resumes` as from `find_slot`, the `Pending` records, and whether a flush is asked for."""
    row = entry(cursor.rows, n, 0, True, n)
    has_row = (row >= 0) & (row < ring.rows)
    # None of these loads waits for the slot.
    index, listed = tl.where(cursor.by_row != 0, row, n), has_row | (cursor.by_row == 0)
    start, count = entry(cursor.start, index, 0, listed, 0), entry(cursor.count, index, 0, listed, 0)
    flush = _is_set(cursor.flush, index, listed)
    slot, live, resumes = find_slot(batch, n, 0, pool_slots)
    row = tl.where(cursor.at_slot != 0, slot, row)
    live &= (row >= 0) & (row < ring.rows)
    resumes &= live
    start = tl.minimum(tl.maximum(start, 0), ring.length - 1)
    count = tl.where(resumes, tl.minimum(tl.maximum(count, 0), ring.length), 0)
    return slot, live, resumes, Pending(row, start, count), flush & live


@triton.jit
def position(ring, pending, number):
    """Of the record that follows `number` others, which must be fewer than the ring's length."""
    place = pending.start + number
    return tl.where(place >= ring.length, place - ring.length, place)
