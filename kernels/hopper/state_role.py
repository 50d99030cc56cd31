"""The role that carries the fp32 state in registers, loads v and stores the output. For each chunk:

U^T = (V^T - S erase^T) solve^T
O^T = S read^T + U^T aqk^T
S   = S decay + U^T write
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, mbarrier, warpgroup_mma, warpgroup_mma_wait

from ..common.memory import FP32, row_offset
from ..common.states import load_state, state_offset, store_cells
from .layouts import (
    INTO_STATE_32,
    INTO_STATE_64,
    INTO_STATE_128,
    STATE_32,
    STATE_64,
    STATE_128,
    C,
    indices,
    split_columns,
)
from .pipeline import STAGES, await_filled, barrier, chunk_count, chunk_tokens, chunks_before_cut, fetch, next_ticket
from .runs import CARRY, LOCAL, RUNS, WHOLE, D, load_run

VALUE_STAGES = gl.constexpr(3)


@gluon.jit
def _fetch_values(buffer, v, run, head, c, chunks):
    if c < chunks:
        first, count = chunk_tokens(run, c)
        fetch(buffer, v, run.n, first, head, gl.where(run.role == CARRY, 0, count))
    async_copy.commit_group()


@gluon.jit
def _advance(state, ring, stage, values):
    """Return the state after one chunk, and leave its output in `values`."""
    entering = gl.convert_layout(state.to(gl.bfloat16), INTO_STATE_64, assert_trivial=True)
    zero = gl.zeros([D, 2 * C], gl.float32, STATE_64)
    recalled = warpgroup_mma(entering, ring.erase_read.index(stage).permute((1, 0)), zero, use_acc=False, is_async=True)
    state *= ring.decay.index(stage).load(gl.SliceLayout(0, STATE_128))[None, :]
    recalled, _ = warpgroup_mma_wait(0, deps=[recalled, entering])
    known, o = split_columns(recalled, STATE_32)
    surprise = (values.permute((1, 0)).load(STATE_32).to(gl.float32) - known).to(gl.bfloat16)
    surprise = gl.convert_layout(surprise, INTO_STATE_32, assert_trivial=True)
    zero = gl.zeros([D, C], gl.float32, STATE_32)
    update = warpgroup_mma(surprise, ring.solve.index(stage).permute((1, 0)), zero, use_acc=False).to(gl.bfloat16)
    # Adding onto `o`, which is part of another accumulator, would make ptxas serialise every matmul.
    aqk = ring.aqk.index(stage).permute((1, 0))
    inside = warpgroup_mma(
        gl.convert_layout(update, INTO_STATE_32, assert_trivial=True), aqk, zero, use_acc=False, is_async=True
    )
    update = gl.convert_layout(update, INTO_STATE_128, assert_trivial=True)
    state = warpgroup_mma(update, ring.write.index(stage), state, is_async=True)
    values.permute((1, 0)).store((o + warpgroup_mma_wait(1, deps=[inside])).to(gl.bfloat16))
    state, _ = warpgroup_mma_wait(0, deps=[state, update])
    return state


@gluon.jit
def _store_output(values, out, queries, run, head, c):
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, 8], [2, 16], [8, 1], [1, 0])
    tokens, channels = indices(C, D, LAYOUT)
    first, count = chunk_tokens(run, c)
    if run.role == CARRY:
        start, stride = queries.ptr + row_offset(queries, run.n, first, head), queries.token
    else:
        start, stride = out.ptr + row_offset(out, run.n, first, head), out.token
    gl.store(start + (tokens * stride + channels), values.load(LAYOUT), tokens < count)


@gluon.jit
def _keep(state, pools, run, head, at_cut):
    """Store the state at the checkpoint or the end of a run, in the caller's pool or as a summary."""
    final, checkpoints, summaries = pools
    row = gl.where(at_cut, run.cut_sink, run.sink)
    if at_cut & (run.role < LOCAL):
        base, place, kind = checkpoints.ptr, state_offset(checkpoints, row, head), checkpoints.kind
    elif run.role == WHOLE:
        base, place, kind = final.ptr, state_offset(final, row, head), final.kind
    else:
        base, place, kind = summaries.ptr.to(final.ptr.dtype), state_offset(summaries, row, head), gl.to_tensor(FP32)
    if row >= 0:
        values, keys = indices(D, D, STATE_128)
        store_cells(base, kind, place, values * final.value + keys * final.key, state, None)


@gluon.jit
def state_role(inputs, pools, ring, value_ring):
    v, out, queries, initial, board, runs, heads = inputs
    ticket, tickets = gl.program_id(0), gl.load(board + RUNS) * heads
    done, earlier = 0, 0
    while tl.condition(ticket < tickets, disable_licm=True):
        run, head = load_run(runs, ticket // heads), ticket % heads
        chunks, before_cut = chunk_count(run), chunks_before_cut(run)
        barrier()
        for early in gl.static_range(VALUE_STAGES - 1):
            _fetch_values(value_ring.index(early), v, run, head, early, chunks)
        rows, keys = indices(D, D, STATE_128)
        if run.source >= 0:
            state = load_state(initial, state_offset(initial, run.source, head), rows, keys, True)
        elif run.role == CARRY:
            state = (rows == keys).to(gl.float32)
        else:
            state = gl.zeros([D, D], gl.float32, STATE_128)

        turn = 0
        # Piece 0 ends at the checkpoint, if there is one, and piece 1 at the end of the run.
        for piece in tl.range(gl.where(run.cut < 0, 1, 0), 2, disable_licm=True):
            for c in range(gl.where(piece == 0, 0, before_cut), gl.where(piece == 0, before_cut, chunks)):
                stage, values = (earlier + c) & (STAGES - 1), value_ring.index(turn)
                async_copy.wait_group(VALUE_STAGES - 2)
                barrier()
                spent = gl.where(turn == 0, VALUE_STAGES, turn) - 1
                _fetch_values(value_ring.index(spent), v, run, head, c + VALUE_STAGES - 1, chunks)
                await_filled(ring, earlier + c)
                state = _advance(state, ring, stage, values)
                barrier()
                mbarrier.arrive(ring.drained.index(stage))
                _store_output(values, out, queries, run, head, c)
                turn = gl.where(turn == VALUE_STAGES - 1, 0, turn + 1)
            _keep(state, pools, run, head, piece == 0)

        earlier += chunks
        ticket = next_ticket(ring, board, done, False)
        done += 1
