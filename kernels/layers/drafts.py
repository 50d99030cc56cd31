"""The window that a convolution keeps after each token of a draft, which may be a tree."""

import triton
import triton.language as tl

from ..common.memory import present
from ..common.tables import entry, table_cells
from .window import received_columns, request_history, store_history


@triton.jit
def read_tree(drafts, n, live, STEPS: tl.constexpr):
    """Each step's first child, next sibling and parent, as far as they are given."""
    steps = tl.arange(0, STEPS)
    listed = live & (steps < drafts.steps)
    first_child = entry(drafts.first_child, n, steps, listed, -1)
    next_sibling = entry(drafts.next_sibling, n, steps, listed, -1)
    return first_child, next_sibling, entry(drafts.parents, n, steps, listed & ~present(drafts.first_child.ptr), 0)


@triton.jit
def find_parent(drafts, tree, step):
    """The parent of a step, and the tree with that noted. A step that nothing links to hangs from the root."""
    first_child, next_sibling, parents = tree
    steps = tl.arange(0, parents.shape[0])
    linked = tl.where(first_child == step, steps, tl.where(next_sibling == step, parents, 0))
    if present(drafts.first_child.ptr):
        parent = tl.max(tl.where(steps < step, linked, 0))
    else:
        parent = tl.sum(tl.where(steps == step, parents, 0))
    return parent, (first_child, next_sibling, tl.where(steps == step, parent, parents))


@triton.jit
def write_parents(drafts, n, tree, length, mask):
    """Only if they were found from links. An int64 is written as two words."""
    parents = tree[2]
    steps = tl.arange(0, parents.shape[0])
    cells = table_cells(drafts.parents, n, steps)
    is_written = mask & present(drafts.first_child.ptr) & (steps < tl.minimum(length, drafts.steps))
    tl.store(cells, parents, is_written)
    tl.store(cells + 1, 0, is_written & (drafts.parents.wide != 0))


@triton.jit
def load_window(drafts, row, step, channels, mask, COLUMNS: tl.constexpr):
    tl.debug_barrier()  # another thread may have stored it
    bits = request_history(drafts.windows, row, channels, 0, mask, COLUMNS, step * drafts.step)
    return received_columns(bits, drafts.windows.kind)


@triton.jit
def store_window(drafts, row, step, channels, window, mask):
    store_history(drafts.windows, row, channels, 0, window, mask & (step < drafts.steps), step * drafts.step)
