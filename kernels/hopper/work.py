"""The loop over a block's work items, which every partition runs. An item is a run and a head, as `split.runs` says.

The loading partition finds each next item, and the others read it from a small ring.
"""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..split.constants import MOST_SHARES
from ..split.runs import LEADS, LOCALS, NEXT_ITEM, RUNS, load_run
from .chunks import chunk_count
from .control import exit_partition
from .layouts import FLAT
from .sync import acquire, make_barriers, read_word, release, write_word

# Every run has a chunk, so the loading partition is ahead of the others by at most two runs more than a ring's stages.
ITEMS_AHEAD = gl.constexpr(16)
SHARES = gl.constexpr(MOST_SHARES)


class Work(NamedTuple):
    header: gl.tensor
    runs: gl.tensor
    heads: gl.tensor
    first: gl.tensor  # the block's first item
    end: gl.tensor  # an item from here on is none
    step: gl.tensor  # from one item of a share to the next, or 0 for the queue
    items: gl.shared_memory_descriptor
    found: gl.shared_memory_descriptor


@gluon.jit
def make_item_ring():
    return gl.allocate_shared_memory(gl.int32, [ITEMS_AHEAD, 1], FLAT), make_barriers(ITEMS_AHEAD)


@gluon.jit
def find_work(header, runs, share_counts, heads, sharers, first_share_row, item_ring):
    """Take the block's share if `schedule` refused none, and else the queue."""
    block, shares = (
        gl.program_id(0),
        gl.arange(0, SHARES, gl.BlockedLayout([SHARES // 32], [32], [gl.num_warps()], [0])),
    )
    counts, queued = gl.load(share_counts + shares, shares < sharers, 0), gl.load(header + RUNS)
    own = gl.load(share_counts + block, block < sharers, 0)
    is_shared = (sharers > 0) & (gl.min(counts, 0) >= 0)
    # The kernels that join the queue's segments then have none.
    gl.store(header + LEADS, 0, is_shared & (block == 0))
    gl.store(header + LOCALS, 0, is_shared & (block == 0))
    first = gl.where(is_shared, (first_share_row + block) * heads, block)
    step = gl.where(is_shared, sharers * heads, 0)
    return Work(header, runs, heads, first, gl.where(is_shared, first + own * step, queued * heads), step, *item_ring)


@gluon.jit
def _next_item(work, item, runs_done, FINDS: gl.constexpr):
    if FINDS:
        if work.step > 0:
            item += work.step
        else:
            item = gl.atomic_add(work.header + NEXT_ITEM, 1, sem="relaxed") + gl.num_programs(0)
        write_word(work.items.index(runs_done & (ITEMS_AHEAD - 1)), item)
        release(work.found, runs_done & (ITEMS_AHEAD - 1))
    else:
        item = read_word(work.items.index(acquire(work.found, runs_done)))
    return item


class Place(NamedTuple):
    """How far the block has come when a run starts."""

    runs: gl.tensor
    chunks: gl.tensor  # the ring position of the run's first


@gluon.jit
def for_each_run(work, BODY: gl.constexpr, arguments, CONFIG: gl.constexpr, FINDS: gl.constexpr = False):
    """Call BODY(arguments, run, head, place, CONFIG)."""
    item, runs_done, chunks_done = work.first, 0, 0
    # What would be hoisted out of this loop, or of those in BODY, does not fit the registers.
    while tl.condition(item < work.end, disable_licm=True):
        run = load_run(work.runs, item // work.heads)
        BODY(arguments, run, run.head + item % work.heads, Place(runs_done, chunks_done), CONFIG)
        chunks_done += chunk_count(run)
        item = _next_item(work, item, runs_done, FINDS)
        runs_done += 1
    exit_partition()
