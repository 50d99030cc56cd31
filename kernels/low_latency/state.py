"""The partition that carries the state through the chunks, in wgmma accumulators."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import (
    fence_async_shared,
    warpgroup_mma,
    warpgroup_mma_wait,
)

from ..common.activations import exp
from ..common.checkpoints import ends_at_checkpoint, last_piece, periodic_row
from ..common.memory import row_offset
from ..common.states import load_state, state_offset, store_cells
from ..hopper.layouts import indices, split_columns
from ..hopper.sync import acquire, release
from ..prefill.stepwise import STEPWISE, activated_token
from .chunks import chunk_tokens, chunks_before_cut
from .layouts import C, D, accumulator_layout, left_operand, relabel
from .ring import stage_of
from .scratch import READ_SCALES, WRITE_SCALES


@gluon.jit
def _await_chunk(ring, chunk, chunks):
    """Wait for its factors, if there is such a chunk. Returns its first scale: a decay, or STEPWISE."""
    stage = acquire(ring.loaded, chunk, wanted=chunk < chunks)
    fence_async_shared()  # wgmma reads through another proxy than the copies wrote
    return gl.max(ring.scales.index(stage).slice(0, 1).load(gl.BlockedLayout([1], [32], [gl.num_warps()], [0])), 0)


@gluon.jit
def _start_product(left, right):
    """left right^T"""
    ROWS: gl.constexpr = left.shape[0]
    COLUMNS: gl.constexpr = right.shape[0]
    zero = gl.zeros([ROWS, COLUMNS], gl.float32, accumulator_layout(COLUMNS, gl.num_warps()))
    return warpgroup_mma(left, right.permute((1, 0)), zero, use_acc=False, is_async=True)


@gluon.jit
def _column_scales(scales, FIRST: gl.constexpr, COLUMNS: gl.constexpr):
    return scales.slice(FIRST, COLUMNS).load(gl.SliceLayout(0, accumulator_layout(COLUMNS, gl.num_warps())))[None, :]


@gluon.jit
def _advance(state, first_scale, ring, chunk, chunks, q_scale, PER_HEAD: gl.constexpr):
    """Take one chunk, in two rounds of products. The wait for the next chunk and the output overlap the second."""
    stage, _ = stage_of(chunk)
    squares, scales = ring.squares.index(stage), ring.scales.index(stage)
    entering = left_operand(state.to(gl.bfloat16), 2 * C)
    from_state = _start_product(entering, ring.erase_read.index(stage))
    from_values = _start_product(ring.v.index(stage).permute((1, 0)), squares.slice(0, C, dim=1))
    if PER_HEAD:
        state *= first_scale
        write_scales = _column_scales(scales, WRITE_SCALES, C)
    else:
        state *= _column_scales(scales, 0, D)
    # Each wait lists the operands too, which must keep their registers until then.
    from_values, from_state, _ = warpgroup_mma_wait(0, deps=[from_values, from_state, entering])
    erased, recalled = split_columns(from_state, accumulator_layout(C, gl.num_warps()))
    update = from_values + erased

    for_output = left_operand(update.to(gl.bfloat16), C)
    for_state = left_operand((update * write_scales if PER_HEAD else update).to(gl.bfloat16), D)
    from_chunk = _start_product(for_output, squares.slice(C, C, dim=1))
    state = warpgroup_mma(for_state, ring.write.index(stage), state, is_async=True)
    next_scale = _await_chunk(ring, chunk + 1, chunks)
    from_chunk, _ = warpgroup_mma_wait(1, deps=[from_chunk, for_output])
    if PER_HEAD:
        recalled *= _column_scales(scales, READ_SCALES, C)
    ring.outputs.index(stage).permute((1, 0)).store(((recalled + from_chunk) * q_scale).to(gl.bfloat16))
    state, _ = warpgroup_mma_wait(0, deps=[state, for_state])
    return state, next_scale


@gluon.jit
def _advance_stepwise(state, inputs, v, sequence, part, ring, chunk, GATE: gl.constexpr, PER_HEAD: gl.constexpr):
    """An ill-conditioned chunk, as `prefill.stepwise` describes it. Its tokens come straight from the inputs."""
    BLOCK_V: gl.constexpr = state.shape[0]
    OUTPUTS: gl.constexpr = accumulator_layout(C, gl.num_warps())
    KEYS: gl.constexpr = gl.SliceLayout(0, state.type.layout)
    keys = gl.arange(0, D, gl.BlockedLayout([4], [32], [gl.num_warps()], [0]))
    values = part.first_value + gl.arange(0, BLOCK_V, gl.SliceLayout(1, state.type.layout))
    first, count = chunk_tokens(sequence, chunk)
    o = gl.zeros([BLOCK_V, C], gl.float32, OUTPUTS)
    for token in tl.range(first, first + gl.minimum(count, C), disable_licm=True):
        v_t = gl.load(v.ptr + row_offset(v, sequence.n, token, part.head) + values).to(gl.float32)
        q, k, g, beta = activated_token(inputs, sequence.n, token, part.head, keys, keys >= 0, GATE, PER_HEAD)
        state *= gl.convert_layout(exp(g), KEYS)[None, :]
        key = gl.convert_layout(k, KEYS)[None, :]
        state += (beta * (v_t - gl.sum(state * key, 1)))[:, None] * key
        o_t = relabel(gl.sum(state * gl.convert_layout(q, KEYS)[None, :], 1), gl.SliceLayout(1, OUTPUTS))
        o = gl.where(indices(BLOCK_V, C, OUTPUTS)[1] == token - first, o_t[:, None], o)
    ring.outputs.index(stage_of(chunk)[0]).permute((1, 0)).store(o.to(gl.bfloat16))
    return state


@gluon.jit
def state_partition(inputs, v, pools, rows, series, sequence, part, ring, GATE: gl.constexpr, PER_HEAD: gl.constexpr):
    """`rows` are the sequence's in the initial, checkpoint and final `pools`, or -1."""
    BLOCK_V: gl.constexpr = ring.v.shape[2]
    PERIODIC: gl.constexpr = series.periodic
    LAYOUT: gl.constexpr = accumulator_layout(D, gl.num_warps())
    initial, checkpoints, final = pools
    _, _, _, _, rule, _ = inputs
    values, keys = indices(BLOCK_V, D, LAYOUT)
    values += part.first_value
    state = gl.zeros([BLOCK_V, D], gl.float32, LAYOUT)
    if rows[0] >= 0:
        state = load_state(initial, state_offset(initial, rows[0], part.head), values, keys, True)

    first_scale = _await_chunk(ring, gl.to_tensor(0), part.chunks)
    before_cut = gl.where(rows[1] >= 0, chunks_before_cut(sequence), 0)
    last = last_piece(series, gl.where(rows[1] >= 0, sequence.cut, -1), sequence.end - sequence.start, PERIODIC)
    for piece in tl.range(gl.where(rows[1] >= 0, 0, 1), last + 1, disable_licm=True):
        at_cut, period = ends_at_checkpoint(piece, last, PERIODIC), series.period // C
        begin = gl.where(piece == 0, 0, before_cut + (piece - 1) * period)
        for chunk in range(begin, gl.where(at_cut, before_cut + piece * period, part.chunks)):
            if first_scale != STEPWISE:
                state, first_scale = _advance(state, first_scale, ring, chunk, part.chunks, rule.scale, PER_HEAD)
            else:
                state = _advance_stepwise(state, inputs, v, sequence, part, ring, chunk, GATE, PER_HEAD)
                first_scale = _await_chunk(ring, chunk + 1, part.chunks)
            release(ring.done, stage_of(chunk)[0])
        if at_cut:
            pool, kind, row = checkpoints.ptr, checkpoints.kind, rows[1]
            if PERIODIC:
                row = periodic_row(series, sequence.n, piece, checkpoints.slots)
            offset = state_offset(checkpoints, row, part.head)
        else:
            pool, kind, row = final.ptr, final.kind, rows[2]
            offset = state_offset(final, row, part.head)
        if row >= 0:
            store_cells(pool, kind, offset, values * final.value + keys * final.key, state, None)
