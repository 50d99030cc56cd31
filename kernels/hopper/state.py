"""The partition that carries the fp32 state through a run, in registers. Each pipeline brings its step over a chunk."""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import FP32
from ..common.states import state_offset, store_cells
from ..split.runs import CARRY, LOCAL, WHOLE, D, scale_cells
from .chunks import chunk_count, chunks_before_cut
from .first_state import load_first_state, take_first_state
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
def _store_state(state, pools, run, head, at_cut):
    """At the checkpoint or the end of a run, in the caller's pool or as a summary."""
    _, final, checkpoints, summaries = pools
    row = gl.where(at_cut, run.cut_sink, run.sink)
    if at_cut & (run.role < LOCAL):
        base, offset, dtype = checkpoints.ptr, state_offset(checkpoints, row, head), checkpoints.kind
    elif run.role == WHOLE:
        base, offset, dtype = final.ptr, state_offset(final, row, head), final.kind
    else:
        base = (summaries.ptr + state_offset(summaries, row, head)).to(final.ptr.dtype)
        offset, dtype = gl.to_tensor(0).to(gl.int64), gl.to_tensor(FP32)
    if row >= 0:
        values, keys = indices(D, D, STATE_128)
        cells = values * final.value + keys * final.key
        if run.role == CARRY:
            scales = gl.maximum(gl.max(gl.abs(state), 1), 1e-30)
            gl.store(scale_cells(summaries, row, head, gl.arange(0, D, scales.type.layout)), scales)
            gl.store(base.to(gl.pointer_type(gl.float16)) + cells, (state * (1.0 / scales)[:, None]).to(gl.float16))
        else:
            store_cells(base, dtype, offset, cells, state, None)


@gluon.jit
def carry_state(arguments, run, head, place, ADVANCE: gl.constexpr, STORES_OUTPUT: gl.constexpr, CONFIG: gl.constexpr):
    """ADVANCE(state, ring, stage) returns the state after one chunk, and leaves its output in place of its values."""
    inputs, v, out, queries, pools, ring = arguments
    chunks, before_cut = chunk_count(run), chunks_before_cut(run)
    if STORES_OUTPUT:
        columns, stride = output_columns(out, queries, run, head)
    if CONFIG.stages_state:
        state = take_first_state(ring.first_state, pools, run, place, CONFIG.keys_first)
    else:
        state = load_first_state(pools, run, head)
    # Part 0 ends at the checkpoint, if there is one, and part 1 at the end of the run.
    for part in tl.range(gl.where(run.cut < 0, 1, 0), 2, disable_licm=True):
        begin, end = gl.where(part == 0, 0, before_cut), gl.where(part == 0, before_cut, chunks)
        for c in tl.range(begin, end, disable_licm=True):
            stage = acquire(ring.solved, place.chunks + c)
            if read_word(ring.stepwise.index(stage)) == 0:
                state = ADVANCE(state, ring, stage)
                if STORES_OUTPUT:
                    barrier()
                    store_output(ring.v.index(stage), columns, stride, run, c)
            else:
                state = advance_stepwise(state, inputs, v, out, queries, run, head, c, CONFIG)
            release(ring.advanced, stage)
        _store_state(state, pools, run, head, part == 0)
