"""The partition that carries the fp32 state through a run, in registers. Each pipeline brings its step over a chunk."""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import FP32
from ..common.states import load_state, state_offset, store_cells
from ..split.runs import CARRY, FIRST_COPY, LOCAL, WHOLE, D, scale_cells
from .chunks import chunk_count, chunks_before_cut
from .layouts import STATE_128, indices
from .outputs import output_columns, store_output
from .stepwise import advance_stepwise
from .sync import acquire, read_word, release
from .versions import barrier


class Pools(NamedTuple):
    initial: tuple
    final: tuple
    checkpoints: tuple
    summaries: tuple


@gluon.jit
def _first_state(pools, run, head):
    values, keys = indices(D, D, STATE_128)
    if run.source >= 0:
        state = load_state(pools.initial, state_offset(pools.initial, run.source, head), values, keys, True)
    elif run.source <= FIRST_COPY:
        state = load_state(pools.summaries, (FIRST_COPY - run.source) * (D * D), values, keys, True)
    elif run.role == CARRY:
        state = (values == keys).to(gl.float32)
    else:
        state = gl.zeros([D, D], gl.float32, STATE_128)
    return state


@gluon.jit
def _store_state(state, pools, run, head, at_cut):
    """At the checkpoint or the end of a run, in the caller's pool or as a summary."""
    _, final, checkpoints, summaries = pools
    row = gl.where(at_cut, run.cut_sink, run.sink)
    if at_cut & (run.role < LOCAL):
        base, place, dtype = checkpoints.ptr, state_offset(checkpoints, row, head), checkpoints.kind
    elif run.role == WHOLE:
        base, place, dtype = final.ptr, state_offset(final, row, head), final.kind
    else:
        base = (summaries.ptr + state_offset(summaries, row, head)).to(final.ptr.dtype)
        place, dtype = gl.to_tensor(0).to(gl.int64), gl.to_tensor(FP32)
    if row >= 0:
        values, keys = indices(D, D, STATE_128)
        cells = values * final.value + keys * final.key
        if run.role == CARRY:
            scales = gl.maximum(gl.max(gl.abs(state), 1), 1e-30)
            gl.store(scale_cells(summaries, row, head, gl.arange(0, D, scales.type.layout)), scales)
            gl.store(base.to(gl.pointer_type(gl.float16)) + cells, (state * (1.0 / scales)[:, None]).to(gl.float16))
        else:
            store_cells(base, dtype, place, cells, state, None)


@gluon.jit
def carry_state(arguments, run, head, base, ADVANCE: gl.constexpr, STORES_OUTPUT: gl.constexpr, CONFIG: gl.constexpr):
    """ADVANCE(state, ring, stage) returns the state after one chunk, and leaves its output in place of its values."""
    inputs, v, out, queries, pools, ring = arguments
    chunks, before_cut = chunk_count(run), chunks_before_cut(run)
    if STORES_OUTPUT:
        columns, stride = output_columns(out, queries, run, head)
    state = _first_state(pools, run, head)
    # Part 0 ends at the checkpoint, if there is one, and part 1 at the end of the run.
    for part in tl.range(gl.where(run.cut < 0, 1, 0), 2, disable_licm=True):
        begin, end = gl.where(part == 0, 0, before_cut), gl.where(part == 0, before_cut, chunks)
        for c in tl.range(begin, end, disable_licm=True):
            stage = acquire(ring.solved, base + c)
            if read_word(ring.stepwise.index(stage)) == 0:
                state = ADVANCE(state, ring, stage)
                if STORES_OUTPUT:
                    barrier()
                    store_output(ring.v.index(stage), columns, stride, run, c)
            else:
                state = advance_stepwise(state, inputs, v, out, queries, run, head, c, CONFIG)
            release(ring.advanced, stage)
        _store_state(state, pools, run, head, part == 0)
