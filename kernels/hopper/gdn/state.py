"""The state partition's step over a chunk, with tokens as columns. The vectors scale columns:

U^T = (V^T - (S k^T) entering) solve^T
O^T = (S q^T) entering + U^T aqk^T
S   = S decay + (U^T leaving) k
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma, warpgroup_mma_wait

from ...split.runs import D
from ..first_state import take_first_state
from ..layouts import INTO_STATE_32, INTO_STATE_64, INTO_STATE_128, STATE_32, STATE_64, STATE_128, C, split_columns
from ..packed import to_fp32
from ..state import carry_state
from ..stepwise import advance_stepwise
from ..sync import acquire, read_word, release
from ..work import for_each_run


@gluon.jit
def _for_columns(vector, FIRST: gl.constexpr):
    return vector.slice(FIRST, C).load(gl.SliceLayout(0, STATE_32))[None, :]


@gluon.jit
def _as_operand(x, LAYOUT: gl.constexpr):
    return gl.convert_layout(x.to(gl.bfloat16), LAYOUT, assert_trivial=True)


@gluon.jit
def _advance(state, ring, stage, previous, following, has_following):
    """Take the chunk in `stage`, and leave its output in place of its values.

    To hide their latency, it also releases the `previous` stage, if any, and acquires the `following` ring position.
    Returns the state, that position's stage, and whether it can be taken in the same way.
    """
    kq, values, squares = ring.kq.index(stage), ring.v.index(stage).permute((1, 0)), ring.squares.index(stage)
    entering, leaving = ring.entering.index(stage), ring.leaving.index(stage)
    rounded, zero = _as_operand(state, INTO_STATE_64), gl.zeros([D, 2 * C], gl.float32, STATE_64)
    release(ring.advanced, gl.maximum(previous, 0), previous >= 0)
    v, key_scales = values.load(STATE_32), _for_columns(entering, 0)
    recalled = warpgroup_mma(rounded, kq.permute((1, 0)), zero, use_acc=False, is_async=True)
    state *= leaving.slice(C, 1).load(gl.SliceLayout(0, STATE_128))[None, :]
    recalled, _ = warpgroup_mma_wait(0, deps=[recalled, rounded])

    predicted, o = split_columns(recalled, STATE_32)
    residual, zero = _as_operand(to_fp32(v) - predicted * key_scales, INTO_STATE_32), gl.zeros_like(o)
    update = warpgroup_mma(residual, squares.slice(0, C).permute((1, 0)), zero, use_acc=False, is_async=True)
    o, write_scales = o * _for_columns(entering, C), _for_columns(leaving, 0)
    update, _ = warpgroup_mma_wait(0, deps=[update, residual])

    read, written = _as_operand(update, INTO_STATE_32), _as_operand(update * write_scales, INTO_STATE_128)
    o = warpgroup_mma(read, squares.slice(C, C).permute((1, 0)), o, is_async=True)
    state = warpgroup_mma(written, kq.slice(0, C), state, is_async=True)
    o, _ = warpgroup_mma_wait(1, deps=[o, read])
    values.store(o.to(gl.bfloat16))
    next_stage = acquire(ring.solved, following, wanted=has_following)
    goes_on = has_following & (read_word(ring.stepwise.index(next_stage)) == 0)
    state, _ = warpgroup_mma_wait(0, deps=[state, written])
    return state, next_stage, goes_on


@gluon.jit
def _walk(state, arguments, run, head, place, begin, end, CONFIG: gl.constexpr):
    inputs, v, out, queries, ring = arguments
    position, last = place.chunks + begin, place.chunks + end - 1
    while tl.condition(position <= last, disable_licm=True):
        stage = acquire(ring.solved, position)
        if read_word(ring.stepwise.index(stage)) == 0:
            previous, goes_on = -1, True
            while tl.condition(goes_on, disable_licm=True):
                state, next_stage, goes_on = _advance(state, ring, stage, previous, position + 1, position < last)
                previous, stage, position = stage, next_stage, position + 1
            stage = previous
        else:
            state = advance_stepwise(state, inputs, v, out, queries, run, head, position - place.chunks, CONFIG)
            position += 1
        release(ring.advanced, stage)
    return state


@gluon.jit
def _state_run(arguments, run, head, place, CONFIG: gl.constexpr):
    inputs, v, out, queries, pools, ring = arguments
    state = take_first_state(ring.first_state, pools, run, place, CONFIG.keys_first)
    carry_state(state, (inputs, v, out, queries, ring), pools, run, head, place, _walk, CONFIG)


@gluon.jit
def state_partition(inputs, v, out, queries, pools, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _state_run, (inputs, v, out, queries, pools, ring), CONFIG)
