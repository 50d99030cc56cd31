"""out[n] = state[slots[n]], or zeros: rows of 32-bit words, a whole row to a program."""

import triton
import triton.language as tl
from kda_aot.kernels.common.tables import entry, flag


@triton.jit
def gather_by_row(state, out, slots, resume, sizes, pool_slots, seen, BLOCK: tl.constexpr):
    n = tl.program_id(0)
    slot = entry(slots, n, 0, True, -1)
    live = (slot >= 0) & (slot < pool_slots) & flag(resume, n, True)
    tl.store(seen + n, slot)
    for first in range(0, sizes.row, BLOCK):
        words = first + tl.arange(0, BLOCK)
        row = tl.load(state.ptr + slot * state.row + words, live & (words < sizes.row), 0)
        tl.store(out.ptr + n * out.row + words, row, words < sizes.row)
