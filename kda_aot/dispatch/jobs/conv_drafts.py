"""Checking where a convolution keeps the window after each draft token, and the tree that the tokens form."""

from typing import NamedTuple

from torch import Tensor

from ...catalog.conv_update import TREE_STEPS, ConvDrafts
from ..batch import CheckedBatch
from ..call import Call
from ..declaration import READ, Use, reading, written_pool
from ..operand import Operand
from ..structures import as_conv_state, as_table

DRAFT_TENSORS = {
    "windows": written_pool("rows")._replace(may_overlap=True),
    "rows": READ,
    "parents": Use(lambda given, settings: "links[0]" in given),
    **reading("links[0]", "links[1]"),
}


class CheckedDrafts(NamedTuple):
    windows: Operand  # [rows, steps, channels, width - 1], cut to the steps that every table has
    rows: Operand | None
    parents: Operand | None
    first_child: Operand | None
    next_sibling: Operand | None

    def for_kernel(self) -> ConvDrafts:
        windows, *tables = self
        (rows, steps, *window), (row, step, *strides) = windows.shape, windows.strides
        first = as_conv_state(windows._replace(shape=(rows, *window), strides=(row, *strides)))
        return ConvDrafts._make((first, step, steps, *map(as_table, tables)))


def split_links(links: tuple[Tensor, Tensor] | None) -> tuple[Tensor | None, Tensor | None]:
    if links is None:
        return None, None
    if not isinstance(links, tuple) or len(links) != 2:
        raise TypeError("links must be a tuple of two tensors: first children and next siblings")
    return links


def check_drafts(call: Call, batch: CheckedBatch, state: Operand, width: int) -> CheckedDrafts | None:
    windows, rows, parents, first_child, next_sibling = map(call.optional, DRAFT_TENSORS)
    tables = [table for table in (parents, first_child, next_sibling) if table is not None]
    if windows is None:
        if rows or tables:
            raise ValueError("rows, parents and links all need windows, which is None")
        return None
    windows.require_dtype([state.dtype], " like state").require_shape(
        None if rows else batch.sequences, None, state.shape[1], width - 1, meaning="[rows, steps, channels, width - 1]"
    )
    _stored_cells(windows.require_near(3), is_tree=bool(tables)).require_writable()
    per_step = batch.check_steps(windows), *map(batch.per_step, tables)
    steps = min(batch.length, *(operand.shape[1] for operand in per_step))
    if first_child or next_sibling:
        call.required("links[0]"), call.required("links[1]"), call.required("parents")
    if tables and steps > TREE_STEPS:
        raise ValueError(f"parents describes trees of {steps} tokens, more than the limit of {TREE_STEPS}")
    kept = windows.narrow(1, 0, steps)
    return CheckedDrafts(kept, rows and batch.per_sequence(rows), parents, first_child, next_sibling)


def _stored_cells(windows: Operand, is_tree: bool) -> Operand:
    """The windows of a chain agree wherever they overlap, so they may slide over one row of columns."""
    (rows, steps, channels, columns), (row, step, channel, column) = windows.shape, windows.strides
    if is_tree or step != column or not step:
        return windows
    return windows._replace(shape=(rows, channels, steps + columns - 1), strides=(row, channel, column))
