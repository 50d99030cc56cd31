"""Where the state after each draft token is kept. `kda_aot.catalog.recurrent.Steps` describes `steps`."""

import triton
import triton.language as tl

from ..common.states import state_offset
from ..common.tables import entry


@triton.jit
def accepted_column(batch, n):
    """The column of `batch.slots` that holds the state after the last accepted token."""
    return tl.minimum(tl.maximum(entry(batch.accepted, n, 0, True, 1), 1), batch.slot_columns) - 1


@triton.jit
def step_row(sink, steps, n, start, step):
    """The row of `sink` for the state after this step. It is negative if that is not kept."""
    in_range = (step >= 0) & (step < steps.limit)
    row = entry(steps.rows, n, step, in_range, tl.where(steps.by_token != 0, start + step, n))
    return tl.where(in_range & (row < sink.slots) & (row != steps.pad_row), row, -1)


@triton.jit
def step_offset(sink, steps, row, head, step):
    return state_offset(sink, row, head) + tl.cast(step, tl.int64) * steps.stride


@triton.jit
def parent_state(sink, steps, n, head, start, step):
    """The offset of the state that this token of a tree goes on from, and whether it has one."""
    parent = entry(steps.parents, n, step, step < steps.limit, -1)
    row = step_row(sink, steps, n, start, tl.where(parent < step, parent, -1))
    return step_offset(sink, steps, row, head, parent), row >= 0
