"""A chunk's tiles in shared memory, half of the channels at a time.

The halves are chosen at run time, so that loops over them stay rolled: all the roles share one instruction cache,
and their loops together barely fit it.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from .layouts import HALF, STACKED_64, TOKENS_64, C, stack

# Renamed after Triton 3.8.
reinterpret = getattr(gl.shared_memory_descriptor, "reinterpret", None) or gl.shared_memory_descriptor._reinterpret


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


@gluon.jit
def load_keys(erase_read, half, LAYOUT: gl.constexpr = STACKED_64):
    k, q = gl.split(gl.permute(gl.reshape(half_of(erase_read, half).load(LAYOUT), [2, C, HALF]), [1, 2, 0]))
    return gl.convert_layout(k, TOKENS_64, assert_trivial=True), gl.convert_layout(q, TOKENS_64, assert_trivial=True)


@gluon.jit
def store_keys(erase_read, half, k, q):
    half_of(erase_read, half).store(stack(k, q, STACKED_64))


@gluon.jit
def load_gains(ring, stage, WHICH: gl.constexpr, LAYOUT: gl.constexpr):
    """What k (0) or q (1) is multiplied by."""
    return ring.gains.index(2 * stage + WHICH).load(LAYOUT)
