"""How the roles of the fused kernel pass work to each other.

Chunks are numbered on through all the runs of a block. Chunk c uses stage c % STAGES of a ring in shared memory.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, fence_async_shared, mbarrier

from ..common.memory import row_offset
from .layouts import FLAT, SQUARE, WIDE, C, indices
from .runs import NEXT_TICKET, D

# Renamed after Triton 3.6.
barrier = getattr(gl, "barrier", None) or gl.thread_barrier
async_load = getattr(async_copy, "async_load", None) or async_copy.async_copy_global_to_shared

# The ring keeps the role that draws tickets within 8 runs of the others, since every run has a chunk.
TICKETS = gl.constexpr(16)


class Ring(NamedTuple):
    """The factors are those of `prefill.factors`, except that `solve` is not folded into `erase`."""

    erase_read: gl.shared_memory_descriptor  # raw [k; q], rewritten as [k 2^G; q 2^G]
    write: gl.shared_memory_descriptor
    solve: gl.shared_memory_descriptor
    aqk: gl.shared_memory_descriptor
    decay: gl.shared_memory_descriptor
    filled: gl.shared_memory_descriptor
    drained: gl.shared_memory_descriptor
    tickets: gl.shared_memory_descriptor
    drawn: gl.shared_memory_descriptor


@gluon.jit
def _barriers(COUNT: gl.constexpr):
    barriers = gl.allocate_shared_memory(gl.int64, [COUNT, 1], mbarrier.MBarrierLayout())
    for number in gl.static_range(COUNT):
        mbarrier.init(barriers.index(number), 1)
    return barriers


@gluon.jit
def make_ring(STAGES: gl.constexpr):
    return Ring(
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, C], SQUARE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, C], SQUARE),
        gl.allocate_shared_memory(gl.float32, [STAGES, D], FLAT),
        _barriers(STAGES),
        _barriers(STAGES),
        gl.allocate_shared_memory(gl.int32, [TICKETS, 1], FLAT),
        _barriers(TICKETS),
    )


@gluon.jit
def publish():
    """Let the other warps of this role, and their tensor cores, read what each has stored."""
    fence_async_shared()
    barrier()


@gluon.jit
def stage_of(ring, chunk):
    return (chunk.to(gl.uint32) % ring.write.shape[0]).to(gl.int32)


@gluon.jit
def _lap(ring, chunk):
    return (chunk.to(gl.uint32) // ring.write.shape[0]).to(gl.int32)


@gluon.jit
def await_drained(ring, chunk):
    mbarrier.wait(ring.drained.index(stage_of(ring, chunk)), (_lap(ring, chunk) + 1) & 1)


@gluon.jit
def await_filled(ring, chunk):
    mbarrier.wait(ring.filled.index(stage_of(ring, chunk)), _lap(ring, chunk) & 1)


@gluon.jit
def next_ticket(ring, board, done, DRAWS: gl.constexpr):
    """The run and head that follow a block's first `done` + 1. One role draws it, and the others read it."""
    ONE: gl.constexpr = gl.BlockedLayout([1], [32], [gl.num_warps()], [0])
    place = done & (TICKETS - 1)
    if DRAWS:
        ticket = gl.atomic_add(board + NEXT_TICKET, 1, sem="relaxed") + gl.num_programs(0)
        ring.tickets.index(place).store(gl.zeros([1], gl.int32, ONE) + ticket)
        barrier()
        mbarrier.arrive(ring.drawn.index(place))
    else:
        mbarrier.wait(ring.drawn.index(place), (done // TICKETS) & 1)
        ticket = gl.max(ring.tickets.index(place).load(ONE), 0)
    return ticket


@gluon.jit
def chunks_before_cut(run):
    return (gl.maximum(run.cut, 0) + (C - 1)) >> 5


@gluon.jit
def chunk_count(run):
    """Chunks restart at the checkpoint. A run with no tokens still has one chunk, which changes nothing."""
    return gl.maximum(chunks_before_cut(run) + ((run.tokens - gl.maximum(run.cut, 0) + (C - 1)) >> 5), 1)


@gluon.jit
def chunk_tokens(run, c):
    """The first token of a run's chunk c, and how many tokens are left before the checkpoint or the end."""
    cut = gl.maximum(run.cut, 0)
    past_cut = c - chunks_before_cut(run)
    skipped = gl.where(past_cut < 0, c * C, cut + past_cut * C)
    return run.first + skipped, gl.where(past_cut < 0, cut, run.tokens) - skipped


@gluon.jit
def head_columns(rows, n, head):
    """Pointers to one head's channels in token 0, 16 bytes to a thread."""
    WIDTH: gl.constexpr = 128 // rows.ptr.dtype.element_ty.primitive_bitwidth
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, WIDTH], [WIDTH // 4, 128 // WIDTH], [gl.num_warps(), 1], [1, 0])
    return rows.ptr + row_offset(rows, n, 0, head) + indices(C, D, LAYOUT)[1]


@gluon.jit
def chunk_cells(columns, stride, first, count):
    """Pointers to a chunk, and which of them are to its `count` tokens."""
    LAYOUT: gl.constexpr = columns.type.layout
    tokens, channels = indices(C, D, LAYOUT)
    return columns + (first + tokens).to(gl.int64) * stride.to(gl.int64), (tokens < count) & (channels >= 0)


@gluon.jit
def fetch(buffer, columns, stride, first, count):
    """Start copying a chunk into shared memory. Rows from `count` on become zero."""
    async_load(buffer, *chunk_cells(columns, stride, first, count))
