"""The loop over a block's work items, which every partition runs. An item is a run and a head, as `split.runs` says.

The loading partition finds each next item, and the others read it from a small ring.
"""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..split.runs import NEXT_ITEM, RUNS, SHARE_STEP, load_run
from .chunks import chunk_count
from .control import exit_partition
from .layouts import FLAT
from .sync import acquire, make_barriers, read_word, release, write_word

# Every run has a chunk, so the loading partition is ahead of the others by at most two runs more than a ring's stages.
ITEMS_AHEAD = gl.constexpr(16)


class Work(NamedTuple):
    header: gl.tensor  # these three are the tables of `split.runs`
    runs: gl.tensor
    share_runs: gl.tensor
    heads: gl.tensor
    items: gl.shared_memory_descriptor
    found: gl.shared_memory_descriptor


@gluon.jit
def make_work(header, runs, share_runs, heads):
    items = gl.allocate_shared_memory(gl.int32, [ITEMS_AHEAD, 1], FLAT)
    return Work(header, runs, share_runs, heads, items, make_barriers(ITEMS_AHEAD))


@gluon.jit
def _item_range(work):
    """The block's first item, and one beyond its last."""
    step, queued = gl.load(work.header + SHARE_STEP), gl.load(work.header + RUNS) * work.heads
    block = gl.program_id(0)
    own = gl.load(work.share_runs + block, block * work.heads < step, 0) * step
    return gl.where(step > 0, block * work.heads, block), gl.where(step > 0, own, queued)


@gluon.jit
def _next_item(work, item, runs_done, LEADS: gl.constexpr):
    if LEADS:
        step = gl.load(work.header + SHARE_STEP)
        if step > 0:
            item += step
        else:
            item = gl.atomic_add(work.header + NEXT_ITEM, 1, sem="relaxed") + gl.num_programs(0)
        write_word(work.items.index(runs_done & (ITEMS_AHEAD - 1)), item)
        release(work.found, runs_done & (ITEMS_AHEAD - 1))
    else:
        item = read_word(work.items.index(acquire(work.found, runs_done)))
    return item


@gluon.jit
def for_each_run(work, BODY: gl.constexpr, arguments, CONFIG: gl.constexpr, LEADS: gl.constexpr = False):
    """Call BODY(arguments, run, head, base, CONFIG), where `base` is the ring position of the run's first chunk."""
    item, end = _item_range(work)
    runs_done, base = 0, 0
    # What would be hoisted out of this loop, or of those in BODY, does not fit the registers.
    while tl.condition(item < end, disable_licm=True):
        run = load_run(work.runs, item // work.heads)
        BODY(arguments, run, run.head + item % work.heads, base, CONFIG)
        base += chunk_count(run)
        item = _next_item(work, item, runs_done, LEADS)
        runs_done += 1
    exit_partition()
