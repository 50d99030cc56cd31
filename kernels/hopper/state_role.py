"""The role that carries the fp32 state in registers, and stores the output. For each chunk:

U^T = (V^T - S erase^T) solve^T
O^T = S read^T + U^T aqk^T
S   = S decay + U^T write

Here erase = k 2^G, without the `solve` that the portable prefill folds into it.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import (
    warpgroup_mma,
    warpgroup_mma_wait,
)

from ..common.memory import FP16, FP32
from ..common.states import load_state, state_offset, store_cells
from ..split.runs import CARRY, LOCAL, WHOLE, D
from .layouts import (
    INTO_STATE_32,
    INTO_STATE_64,
    INTO_STATE_128,
    STATE_32,
    STATE_64,
    STATE_128,
    C,
    indices,
    join_columns,
    split_columns,
)
from .packed import to_fp32
from .pipeline import (
    await_stage,
    barrier,
    chunk_cells,
    chunk_count,
    chunk_tokens,
    chunks_before_cut,
    hand_over,
    head_columns,
    next_ticket,
    read_ticket,
    read_word,
    retire,
    ticket_count,
)
from .stepwise import advance_stepwise

OUTPUT = gl.constexpr(gl.BlockedLayout([1, 8], [2, 16], [8, 1], [1, 0]))


@gluon.jit
def _advance(state, ring, stage):
    """Return the state after one chunk, and leave its output in place of its values."""
    values, recalled = ring.v.index(stage), gl.zeros([D, 2 * C], gl.float32, STATE_64)
    # A quarter of the keys at a time: more of the state in bf16 would not fit beside it. Each decays meanwhile.
    halves = split_columns(state, STATE_64)
    quarters = split_columns(halves[0], STATE_32) + split_columns(halves[1], STATE_32)
    decayed = ()
    for quarter in gl.static_range(4):
        entering = gl.convert_layout(quarters[quarter].to(gl.bfloat16), INTO_STATE_64, assert_trivial=True)
        keys = ring.erase_read.index(stage).slice(32 * quarter, 32, dim=1).permute((1, 0))
        decay = ring.decay.index(stage).slice(32 * quarter, 32).load(gl.SliceLayout(0, STATE_32))
        recalled = warpgroup_mma(entering, keys, recalled, use_acc=quarter > 0, is_async=True)
        decayed += (quarters[quarter] * decay[None, :],)
        recalled, _ = warpgroup_mma_wait(0, deps=[recalled, entering])
    state = join_columns(join_columns(*decayed[:2], STATE_64), join_columns(*decayed[2:], STATE_64), STATE_128)
    known, o = split_columns(recalled, STATE_32)
    surprise = (to_fp32(values.permute((1, 0)).load(STATE_32)) - known).to(gl.bfloat16)
    surprise = gl.convert_layout(surprise, INTO_STATE_32, assert_trivial=True)
    zero = gl.zeros([D, C], gl.float32, STATE_32)
    solve = ring.squares.index(stage).slice(0, C).permute((1, 0))
    update = warpgroup_mma(surprise, solve, zero, use_acc=False).to(gl.bfloat16)
    # Adding onto `o`, which is part of another accumulator, would make ptxas serialise every matmul.
    aqk = ring.squares.index(stage).slice(C, C).permute((1, 0))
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
        base = (summaries.ptr + state_offset(summaries, row, head)).to(final.ptr.dtype)
        place, kind = gl.to_tensor(0).to(gl.int64), gl.where(run.role == CARRY, FP16, FP32)
    if row >= 0:
        values, keys = indices(D, D, STATE_128)
        store_cells(base, kind, place, values * final.value + keys * final.key, state, None)


@gluon.jit
def state_role(inputs, v, out, queries, initial, pools, queue, ring, GATE: gl.constexpr, PER_HEAD: gl.constexpr):
    ticket, tickets, done, earlier = gl.program_id(0), ticket_count(queue), 0, 0
    while tl.condition(ticket < tickets, disable_licm=True):
        run, head = read_ticket(queue, ticket)
        chunks, before_cut = chunk_count(run), chunks_before_cut(run)
        if run.role == CARRY:
            outputs, stride = head_columns(queries, run.n, head), queries.token
        else:
            outputs, stride = head_columns(out, run.n, head), out.token
        rows, keys = indices(D, D, STATE_128)
        if run.source >= 0:
            state = load_state(initial, state_offset(initial, run.source, head), rows, keys, True)
        elif run.role == CARRY:
            state = (rows == keys).to(gl.float32)
        else:
            state = gl.zeros([D, D], gl.float32, STATE_128)

        # Piece 0 ends at the checkpoint, if there is one, and piece 1 at the end of the run.
        for piece in tl.range(gl.where(run.cut < 0, 1, 0), 2, disable_licm=True):
            begin, end = gl.where(piece == 0, 0, before_cut), gl.where(piece == 0, before_cut, chunks)
            for c in tl.range(begin, end, disable_licm=True):
                stage = await_stage(ring.solved, earlier + c)
                if read_word(ring.stepwise.index(stage)) == 0:
                    state = _advance(state, ring, stage)
                    barrier()
                    output = ring.v.index(stage).load(OUTPUT)
                    cells, is_token = chunk_cells(outputs, stride, *chunk_tokens(run, c))
                    gl.store(cells, output, is_token)
                else:
                    state = advance_stepwise(state, inputs, v, out, queries, run, head, c, GATE, PER_HEAD)
                hand_over(ring.drained.index(stage))
            _keep(state, pools, run, head, piece == 0)
        earlier += chunks
        ticket = next_ticket(queue, done)
        done += 1
    retire()
