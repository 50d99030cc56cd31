"""The ring in shared memory through which the scan's two partitions pass chunks. Chunk c takes stage c % STAGES.

buffer                                   written by    ready at    free at
erase_read, write, squares, scales, v    copy          loaded      done
outputs                                  state         done        the next `loaded`
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..hopper.layouts import FLAT, WIDE
from ..hopper.sync import make_barriers
from .layouts import C, D

COPY_WARPS = gl.constexpr(4)
STAGES = gl.constexpr(4)  # three or six are slower


class Ring(NamedTuple):
    erase_read: gl.shared_memory_descriptor  # one above the other
    write: gl.shared_memory_descriptor
    squares: gl.shared_memory_descriptor  # solve and aqk, side by side
    scales: gl.shared_memory_descriptor
    v: gl.shared_memory_descriptor
    outputs: gl.shared_memory_descriptor
    loaded: gl.shared_memory_descriptor  # each thread of the copy partition arrives, once its copies have landed
    done: gl.shared_memory_descriptor  # one thread arrives for the state partition


@gluon.jit
def _tiles(COLUMNS: gl.constexpr):
    return gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, COLUMNS], WIDE)


@gluon.jit
def make_ring(BLOCK_V: gl.constexpr):
    return Ring(
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, D], WIDE),
        _tiles(D),
        _tiles(2 * C),
        gl.allocate_shared_memory(gl.float32, [STAGES, D], FLAT),
        _tiles(BLOCK_V),
        _tiles(BLOCK_V),
        make_barriers(STAGES, 32 * COPY_WARPS),
        make_barriers(STAGES),
    )


@gluon.jit
def stage_of(chunk):
    """And the phase of its barriers."""
    lap = (chunk.to(gl.uint32) // STAGES).to(gl.int32)
    return chunk - lap * STAGES, lap & 1
