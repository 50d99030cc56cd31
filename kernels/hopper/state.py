"""What both state partitions do: carry the fp32 state through a run in registers, and store it."""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.checkpoints import ends_at_checkpoint, last_piece, periodic_row
from ..common.memory import FP32
from ..common.states import state_offset, store_cells
from ..split.runs import CARRY, LOCAL, WHOLE, D, scale_cells
from .chunks import chunk_count, chunks_before_cut
from .layouts import STATE_128, C, indices


class Pools(NamedTuple):
    initial: tuple
    final: tuple
    checkpoints: tuple
    summaries: tuple
    series: tuple  # of checkpoints


@gluon.jit
def _store_state(state, pools, run, head, piece, at_cut, CONFIG: gl.constexpr):
    """At a checkpoint or the end of a run, in the caller's pool or as a summary."""
    _, final, checkpoints, summaries, series = pools
    cut_sink = run.cut_sink
    if CONFIG.periodic:
        cut_sink = periodic_row(series, run.n, run.cut_sink - run.n + piece, checkpoints.slots)
    row = gl.where(at_cut, cut_sink, run.sink)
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
def carry_state(state, arguments, pools, run, head, place, WALK: gl.constexpr, CONFIG: gl.constexpr):
    """WALK(state, arguments, run, head, place, begin, end, CONFIG) returns the state after the chunks [begin, end)."""
    chunks, before_cut = chunk_count(run), chunks_before_cut(run)
    last, period = last_piece(pools.series, run.cut, run.tokens, CONFIG.periodic), pools.series.period // C
    for piece in tl.range(gl.where(run.cut < 0, 1, 0), last + 1, disable_licm=True):
        at_cut = ends_at_checkpoint(piece, last, CONFIG.periodic)
        begin = gl.where(piece == 0, 0, before_cut + (piece - 1) * period)
        end = gl.where(at_cut, before_cut + piece * period, chunks)
        state = WALK(state, arguments, run, head, place, begin, end, CONFIG)
        _store_state(state, pools, run, head, piece, at_cut, CONFIG)
