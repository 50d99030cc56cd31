"""Reading tables of indices or flags, whose width is known only at run time."""

import triton
import triton.language as tl

from .memory import present

INT32_MAX = tl.constexpr(2**31 - 1)


@triton.jit
def table_cells(table, row, column):
    return table.ptr + (tl.cast(row, tl.int64) * table.row + tl.cast(column, tl.int64) * table.column)


@triton.jit
def _words(table, row, column, mask, otherwise):
    """An entry's low word, its high word, and whether it has one."""
    cells, listed = table_cells(table, row, column), mask & present(table.ptr)
    wide = listed & (table.wide != 0)
    return tl.load(cells, listed, otherwise), tl.load(cells + 1, wide, 0), wide


@triton.jit
def entry(table, row, column, mask, otherwise):
    """table[row, column] as int32, or `otherwise` if it is absent or masked.

    An int64 that does not fit becomes the nearest int32, which lies outside every pool and batch as well.
    """
    low, high, wide = _words(table, row, column, mask, otherwise)
    return tl.where(wide & (high != low >> 31), (high >> 31) ^ INT32_MAX, low)


@triton.jit
def wide_entry(table, row, mask):
    """table[row] as int64, or 0 if it is masked."""
    low, high, wide = _words(table, row, 0, mask, 0)
    return tl.where(wide, high.to(tl.int64) << 32 | low.to(tl.uint32).to(tl.int64), low.to(tl.int64))


@triton.jit
def flag(table, row, mask):
    """table[row], or true if it is absent or masked."""
    return tl.load(table_cells(table, row, 0), mask & present(table.ptr), 1) != 0
