"""Copying rows out of a pool, bit for bit:

    out[n] = state[slots[n]] if resume[n] and that slot is in the pool, else 0

state: [slots, ...]    out: [sequences, ...]

A DENSE row is copied as 32-bit words. Any other is copied as bytes, along three strided axes and a dense one.
A program owns BLOCK of those units in one row.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs
from ..common.tables import entry, flag


@triton.jit
def _cells(rows, row, units, sizes, DENSE: tl.constexpr):
    first = rows.ptr + row.to(tl.int64) * rows.row
    if DENSE:
        return first + units
    else:
        runs = units // sizes.run
        lines = runs // sizes.inner
        outer, middle, inner = lines // sizes.middle, lines % sizes.middle, runs % sizes.inner
        return first + (outer * rows.outer + middle * rows.middle + inner * rows.inner + units % sizes.run)


@triton.jit
def gather(
    state, out, slots, resume, sizes, pool_slots,
    DENSE: tl.constexpr, BLOCK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = tl.cdiv(sizes.row, BLOCK)
    n, units = tl.program_id(0) // parts, tl.program_id(0) % parts * BLOCK + tl.arange(0, BLOCK)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    slot = entry(slots, n, 0, True, -1)
    wanted = (slot >= 0) & (slot < pool_slots) & flag(resume, n, True)
    content = tl.load(_cells(state, slot, units, sizes, DENSE), (units < sizes.row) & wanted, 0)
    tl.store(_cells(out, n, units, sizes, DENSE), content, units < sizes.row)
