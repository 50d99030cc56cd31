"""How the roles of the fused kernel pass work to each other.

Chunks are numbered on through all the runs of a block, and take the stages of a ring in shared memory in turn.
"""

from typing import NamedTuple

import triton
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared, mbarrier

from ..common.memory import fetch_float, row_offset
from ..split.runs import NEXT_TICKET, RUNS, D, load_run
from .layouts import FLAT, SQUARE, WIDE, WIDE_FP32, C, indices

barrier = getattr(gl, "barrier", None) or gl.thread_barrier  # renamed after Triton 3.6
# This release puts a barrier before each arrival. It is undocumented, so no other release is trusted to.
ARRIVAL_HAS_BARRIER = gl.constexpr(triton.__version__.startswith("3.8."))

LOADER_WARPS = gl.constexpr(2)
# The role that draws tickets is at most a ring's length of runs ahead of the others, since every run has a chunk.
TICKETS = gl.constexpr(8)


class Ring(NamedTuple):
    """The factors are those of `prefill.factors`, except that `solve` is not folded into `erase`."""

    erase_read: gl.shared_memory_descriptor  # raw [k; q], then [k 2^G; q 2^G]
    raw_gates: gl.shared_memory_descriptor  # in bf16, the same memory as `write`
    write: gl.shared_memory_descriptor
    v: gl.shared_memory_descriptor  # then the output
    squares: gl.shared_memory_descriptor  # [akk as fp16 bits; aqk], then [solve; aqk]
    decay: gl.shared_memory_descriptor
    gains: gl.shared_memory_descriptor
    stepwise: gl.shared_memory_descriptor  # whether the chunk is ill-conditioned
    loaded: gl.shared_memory_descriptor
    normed: gl.shared_memory_descriptor
    factored: gl.shared_memory_descriptor
    solved: gl.shared_memory_descriptor
    drained: gl.shared_memory_descriptor


class Queue(NamedTuple):
    """A ticket is a run and a head. One role draws the block's tickets, and the others read them."""

    board: gl.tensor  # the counts that `runs` names, in device memory
    runs: gl.tensor
    heads: gl.tensor
    tickets: gl.shared_memory_descriptor
    drawn: gl.shared_memory_descriptor


@gluon.jit
def _barriers(COUNT: gl.constexpr, ARRIVALS: gl.constexpr):
    barriers = gl.allocate_shared_memory(gl.int64, [COUNT, 1], mbarrier.MBarrierLayout())
    for number in gl.static_range(COUNT):
        mbarrier.init(barriers.index(number), ARRIVALS)
    return barriers


@gluon.jit
def make_ring(GATE_DTYPE: gl.constexpr, PER_HEAD: gl.constexpr):
    OWN_GATES: gl.constexpr = not PER_HEAD and gl.bfloat16 != GATE_DTYPE
    STAGES: gl.constexpr = 3 if OWN_GATES else 4  # a fifth takes the L1 cache's memory, and is slower
    write = gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, D], WIDE)
    if OWN_GATES:
        raw_gates = gl.allocate_shared_memory(
            GATE_DTYPE, [STAGES, C, D], WIDE_FP32 if gl.float32 == GATE_DTYPE else WIDE
        )
    else:
        raw_gates = write
    return Ring(
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, D], WIDE),
        raw_gates,
        write,
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, C], SQUARE),
        gl.allocate_shared_memory(gl.float32, [STAGES, D], FLAT),
        gl.allocate_shared_memory(gl.float32, [2 * STAGES, C], FLAT),
        gl.allocate_shared_memory(gl.int32, [STAGES, 1], FLAT),
        _barriers(STAGES, 32 * LOADER_WARPS),
        _barriers(STAGES, 1),
        _barriers(STAGES, 1),
        _barriers(STAGES, 1),
        _barriers(STAGES, 1),
    )


@gluon.jit
def make_queue(board, runs, heads):
    return Queue(board, runs, heads, gl.allocate_shared_memory(gl.int32, [TICKETS, 1], FLAT), _barriers(TICKETS, 1))


@gluon.jit
def publish():
    """Let the other warps of this role, and any tensor core, read what each has stored."""
    fence_async_shared()
    barrier()


@gluon.jit
def hand_over(done):
    """Arrive at this mbarrier, once every warp of the role is here."""
    if not ARRIVAL_HAS_BARRIER:
        barrier()
    mbarrier.arrive(done)


@gluon.jit
def write_word(cell, value):
    cell.store(gl.zeros([1], gl.int32, gl.BlockedLayout([1], [32], [gl.num_warps()], [0])) + value)


@gluon.jit
def read_word(cell):
    return gl.max(cell.load(gl.BlockedLayout([1], [32], [gl.num_warps()], [0])), 0)


@gluon.jit
def rolled(COUNT: gl.constexpr):
    """A loop count that neither LLVM nor ptxas can see through, and so cannot unroll."""
    return gl.num_programs(1) * COUNT  # the grid has one axis


@gluon.jit
def in_every_lane(condition):
    """A condition made `warp_uniform`, in Gluon. Otherwise each thread keeps the addresses behind the branch."""
    ASM: gl.constexpr = "{ .reg .pred p; setp.ne.u32 p, $1, 0; vote.sync.all.pred p, p, -1; selp.u32 $0, 1, 0, p; }"
    return gl.inline_asm_elementwise(ASM, "=r,r", [condition.to(gl.int32)], gl.int32, False, 1) != 0


@gluon.jit
def retire():
    """End a role's warps. Triton would loop back for another role, which keeps every role's values live in all.

    Every role must do so, since one that returned would wait for the others.
    """
    gl.inline_asm_elementwise("cp.async.wait_all; exit;", "=r", [], gl.int32, False, 1)


@gluon.jit
def await_stage(barriers, chunk, EARLIER_LAP: gl.constexpr = False):
    """Wait until this chunk, or the last one in its stage, has passed `barriers`. Returns the stage."""
    STAGES: gl.constexpr = barriers.shape[0]
    stage, lap = (chunk.to(gl.uint32) % STAGES).to(gl.int32), (chunk.to(gl.uint32) // STAGES).to(gl.int32)
    mbarrier.wait(barriers.index(stage), (lap + 1 if EARLIER_LAP else lap) & 1)
    return stage


@gluon.jit
def ticket_count(queue):
    return gl.load(queue.board + RUNS) * queue.heads


@gluon.jit
def read_ticket(queue, ticket):
    return load_run(queue.runs, ticket // queue.heads), ticket % queue.heads


@gluon.jit
def next_ticket(queue, done, DRAWS: gl.constexpr = False):
    """The ticket that follows a block's first `done` + 1. Its very first is its own number."""
    place = done & (TICKETS - 1)
    if DRAWS:
        ticket = gl.atomic_add(queue.board + NEXT_TICKET, 1, sem="relaxed") + gl.num_programs(0)
        write_word(queue.tickets.index(place), ticket)
        hand_over(queue.drawn.index(place))
    else:
        mbarrier.wait(queue.drawn.index(place), (done // TICKETS) & 1)
        ticket = read_word(queue.tickets.index(place))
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
def fetch_per_token(rows, run, head, c, LAYOUT: gl.constexpr):
    """Start loading one value for each token of a run's chunk c, which may lie past its end."""
    first, count = chunk_tokens(run, c)
    tokens = gl.arange(0, C, LAYOUT)
    return fetch_float(rows, row_offset(rows, run.n, first, head) + tokens * rows.token, tokens < count)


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
