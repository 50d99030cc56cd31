"""How partitions wait for each other. A partition is a group of warps with code of its own.

A block numbers its chunks on through all of its runs. They take the stages of a ring in shared memory in turn, and
each stage has one mbarrier for each step that a chunk passes.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared, mbarrier

from .versions import ARRIVAL_HAS_BARRIER, barrier


@gluon.jit
def make_barriers(COUNT: gl.constexpr, ARRIVALS: gl.constexpr = 1):
    barriers = gl.allocate_shared_memory(gl.int64, [COUNT, 1], mbarrier.MBarrierLayout())
    for number in gl.static_range(COUNT):
        mbarrier.init(barriers.index(number), ARRIVALS)
    return barriers


@gluon.jit
def acquire(barriers, position, EARLIER_LAP: gl.constexpr = False, wanted=True):
    """Wait until the chunk at this position, or the last one in its stage, has passed `barriers`. Returns the stage."""
    STAGES: gl.constexpr = barriers.shape[0]
    stage, lap = (position.to(gl.uint32) % STAGES).to(gl.int32), (position.to(gl.uint32) // STAGES).to(gl.int32)
    mbarrier.wait(barriers.index(stage), (lap + 1 if EARLIER_LAP else lap) & 1, pred=wanted)
    return stage


@gluon.jit
def release(barriers, stage, wanted=True):
    """Pass a stage on, once every warp of the partition is here."""
    if not ARRIVAL_HAS_BARRIER:
        barrier()
    mbarrier.arrive(barriers.index(stage), pred=wanted)


@gluon.jit
def publish():
    """Let the other warps of this partition, and any tensor core, read what each has stored."""
    fence_async_shared()
    barrier()


@gluon.jit
def write_word(cell, value):
    cell.store(gl.zeros([1], gl.int32, gl.BlockedLayout([1], [32], [gl.num_warps()], [0])) + value)


@gluon.jit
def read_word(cell):
    return gl.max(cell.load(gl.BlockedLayout([1], [32], [gl.num_warps()], [0])), 0)
