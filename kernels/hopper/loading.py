"""What both loading partitions do: copy a chunk's rows into the ring, with no register in between."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy

from .chunks import chunk_cells
from .versions import async_load

LOADER_WARPS = gl.constexpr(2)


@gluon.jit
def copy_rows(buffer, columns, stride, first, count):
    """Rows from `count` on become zero."""
    async_load(buffer, *chunk_cells(columns, stride, first, count))


@gluon.jit
def release_when_copied(barriers, stage):
    """Each thread arrives once all of its copies so far have landed."""
    async_copy.mbarrier_arrive(barriers.index(stage), increment_count=False)
