"""Copying listed rows between pools of any float dtypes, for every layer:

    sink[layer, sink_rows[n]] = source[layer, source_rows[n], steps[n]] if flags[n] and all three are in range

source: [layers, rows, steps, ...]    sink: [layers, rows, ...]    the tables: [N]

A DENSE row is copied in 16-byte vectors. Any other has two strided axes. `parts` programs share one layer's row, and
take its blocks in turn.
"""

import triton
import triton.language as tl

from ..common.memory import BF16, FP32, admit_next_kernel, await_inputs, store_float
from ..common.tables import entry, flag


@triton.jit
def _load_bulk(source, offsets, mask):
    """Branches on the dtype, where `load_float` issues a load for each width and selects."""
    if source.kind == FP32:
        x = tl.load(source.ptr.to(tl.pointer_type(tl.float32)) + offsets, mask)
    elif source.kind == BF16:
        x = tl.load(source.ptr.to(tl.pointer_type(tl.bfloat16)) + offsets, mask).to(tl.float32)
    else:
        x = tl.load(source.ptr.to(tl.pointer_type(tl.float16)) + offsets, mask).to(tl.float32)
    return x


@triton.jit
def _inside_row(pool, cells, inner_size, DENSE: tl.constexpr):
    if DENSE:
        return cells
    else:
        return cells // inner_size * pool.outer + cells % inner_size * pool.inner


@triton.jit
def copy_rows(
    source, sink, source_rows, steps, sink_rows, flags, step_count, pad_row, layers, parts, row_size, inner_size,
    DENSE: tl.constexpr, BLOCK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    part, place = tl.program_id(0) % parts, tl.program_id(0) // parts
    layer, n = (place % layers).to(tl.int64), place // layers
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    origin, step, target = (
        entry(source_rows, n, 0, True, n),
        entry(steps, n, 0, True, 0),
        entry(sink_rows, n, 0, True, -1),
    )
    readable = (origin >= 0) & (origin < source.rows) & (step >= 0) & (step < step_count)
    writable = (target >= 0) & (target < sink.rows) & (target != pad_row)
    if readable & writable & flag(flags, n, True):
        source_row = layer * source.layer + origin.to(tl.int64) * source.row + step.to(tl.int64) * source.step
        sink_row = layer * sink.layer + target.to(tl.int64) * sink.row
        for block in range(part, tl.cdiv(row_size, BLOCK), parts):
            cells = block * BLOCK + tl.arange(0, BLOCK)
            x = _load_bulk(source, source_row + _inside_row(source, cells, inner_size, DENSE), cells < row_size)
            store_float(sink, sink_row + _inside_row(sink, cells, inner_size, DENSE), x, cells < row_size)
