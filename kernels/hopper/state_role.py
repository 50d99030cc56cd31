"""The role that carries the fp32 state in registers, loads v and stores the output. For each chunk:

U^T = (V^T - S erase^T) solve^T
O^T = S read^T + U^T aqk^T
S   = S decay + U^T write
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, mbarrier, warpgroup_mma, warpgroup_mma_wait

from ..common.memory import FP32
from ..common.states import load_state, state_offset, store_cells
from .keys import half_of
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
from .packed import to_fp32
from .pipeline import stage_of, await_filled, barrier, chunk_cells, head_columns, chunk_count, chunk_tokens, chunks_before_cut, fetch, next_ticket
from .runs import CARRY, LOCAL, RUNS, WHOLE, D, load_run

VALUE_STAGES = gl.constexpr(3)
OUTPUT = gl.constexpr(gl.BlockedLayout([1, 8], [2, 16], [8, 1], [1, 0]))


@gluon.jit
def _fetch_values(buffer, columns, stride, run, c, chunks):
    if c < chunks:
        first, count = chunk_tokens(run, c)
        fetch(buffer, columns, stride, first, gl.where(run.role == CARRY, 0, count))
    async_copy.commit_group()


@gluon.jit
def _advance(state, ring, stage, values):
    """Return the state after one chunk, and leave its output in `values`."""
    recalled = gl.zeros([D, 2 * C], gl.float32, STATE_64)
    # Half of the keys at a time: all of the state in bf16 would not fit beside it.
    halves = split_columns(state, STATE_64)
    for half in gl.static_range(2):
        entering = gl.convert_layout(halves[half].to(gl.bfloat16), INTO_STATE_64, assert_trivial=True)
        keys = half_of(ring.erase_read.index(stage), half).permute((1, 0))
        recalled = warpgroup_mma(entering, keys, recalled, use_acc=half == 1)
    known, o = split_columns(recalled, STATE_32)
    surprise = (to_fp32(values.permute((1, 0)).load(STATE_32)) - known).to(gl.bfloat16)
    surprise = gl.convert_layout(surprise, INTO_STATE_32, assert_trivial=True)
    zero = gl.zeros([D, C], gl.float32, STATE_32)
    update = warpgroup_mma(surprise, ring.solve.index(stage).permute((1, 0)), zero, use_acc=False, is_async=True)
    state *= ring.decay.index(stage).load(gl.SliceLayout(0, STATE_128))[None, :]
    update, _ = warpgroup_mma_wait(0, deps=[update, surprise])
    update = update.to(gl.bfloat16)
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
def state_role(arguments, pools, ring, value_ring):
    v, out, queries, initial, board, runs, heads = arguments
    ticket, tickets = gl.program_id(0), gl.load(board + RUNS) * heads
    done, earlier = 0, 0
    while tl.condition(ticket < tickets, disable_licm=True):
        run, head = load_run(runs, ticket // heads), ticket % heads
        chunks, before_cut = chunk_count(run), chunks_before_cut(run)
        inputs = head_columns(v, run.n, head)
        if run.role == CARRY:
            outputs, stride = head_columns(queries, run.n, head), queries.token
        else:
            outputs, stride = head_columns(out, run.n, head), out.token
        barrier()
        for early in gl.static_range(VALUE_STAGES - 1):
            _fetch_values(value_ring.index(early), inputs, v.token, run, early, chunks)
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
                stage, values = stage_of(ring, earlier + c), value_ring.index(turn)
                async_copy.wait_group(VALUE_STAGES - 2)
                barrier()
                spent = gl.where(turn == 0, VALUE_STAGES, turn) - 1
                _fetch_values(value_ring.index(spent), inputs, v.token, run, c + VALUE_STAGES - 1, chunks)
                await_filled(ring, earlier + c)
                state = _advance(state, ring, stage, values)
                barrier()
                mbarrier.arrive(ring.drained.index(stage))
                cells, is_token = chunk_cells(outputs, stride, *chunk_tokens(run, c))
                gl.store(cells, values.load(OUTPUT), is_token)
                turn = gl.where(turn == VALUE_STAGES - 1, 0, turn + 1)
            _keep(state, pools, run, head, piece == 0)

        earlier += chunks
        ticket = next_ticket(ring, board, done, False)
        done += 1
