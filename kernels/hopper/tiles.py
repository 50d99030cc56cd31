"""A chunk's tiles in shared memory, half of the channels at a time.

The halves are chosen at run time, so that loops over them stay rolled: all the partitions share one instruction cache,
and their loops together barely fit it.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from .layouts import HALF
from .versions import reinterpret


@gluon.jit
def tile_of(buffer, number, ROWS: gl.constexpr):
    """A buffer of 128 channels lies in memory as all rows of the first 64, then all of the second."""
    TILES: gl.constexpr = 2 * buffer.shape[0] // ROWS
    return reinterpret(buffer, buffer.dtype, [TILES, ROWS, HALF], buffer.layout).index(number)


@gluon.jit
def half_of(buffer, half):
    return tile_of(buffer, half, buffer.shape[0])


@gluon.jit
def half_of_vector(buffer, half):
    return reinterpret(buffer, buffer.dtype, [2, HALF], buffer.layout).index(half)
