"""The state partition's step over a chunk, with tokens as columns:

    U^T = (V^T - S erase^T) solve^T
    O^T = S read^T + U^T aqk^T
    S   = S decay + U^T write

Here erase = k 2^G, without the `solve` that the portable prefill folds into it.
"""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import warpgroup_mma, warpgroup_mma_wait

from ...split.runs import D
from ..first_state import load_first_state
from ..layouts import (
    INTO_STATE_32,
    INTO_STATE_64,
    INTO_STATE_128,
    STATE_32,
    STATE_64,
    STATE_128,
    C,
    join_columns,
    split_columns,
)
from ..outputs import output_columns, store_output
from ..packed import to_fp32
from ..state import carry_state
from ..stepwise import advance_stepwise
from ..sync import acquire, read_word, release
from ..versions import barrier
from ..work import for_each_run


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
        keys = ring.kq.index(stage).slice(32 * quarter, 32, dim=1).permute((1, 0))
        decay = ring.decay.index(stage).slice(32 * quarter, 32).load(gl.SliceLayout(0, STATE_32))
        recalled = warpgroup_mma(entering, keys, recalled, use_acc=quarter > 0, is_async=True)
        decayed += (quarters[quarter] * decay[None, :],)
        recalled, _ = warpgroup_mma_wait(0, deps=[recalled, entering])
    state = join_columns(join_columns(*decayed[:2], STATE_64), join_columns(*decayed[2:], STATE_64), STATE_128)
    predicted, o = split_columns(recalled, STATE_32)
    residual = (to_fp32(values.permute((1, 0)).load(STATE_32)) - predicted).to(gl.bfloat16)
    residual = gl.convert_layout(residual, INTO_STATE_32, assert_trivial=True)
    zero = gl.zeros([D, C], gl.float32, STATE_32)
    solve = ring.squares.index(stage).slice(0, C).permute((1, 0))
    update = warpgroup_mma(residual, solve, zero, use_acc=False).to(gl.bfloat16)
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
def _walk(state, arguments, run, head, place, begin, end, CONFIG: gl.constexpr):
    inputs, v, out, queries, ring, columns, stride = arguments
    for c in tl.range(begin, end, disable_licm=True):
        stage = acquire(ring.solved, place.chunks + c)
        if read_word(ring.stepwise.index(stage)) == 0:
            state = _advance(state, ring, stage)
            barrier()
            store_output(ring.v.index(stage), columns, stride, run, c)
        else:
            state = advance_stepwise(state, inputs, v, out, queries, run, head, c, CONFIG)
        release(ring.drained, stage)
    return state


@gluon.jit
def _state_run(arguments, run, head, place, CONFIG: gl.constexpr):
    inputs, v, out, queries, pools, ring = arguments
    columns, stride = output_columns(out, queries, run, head)
    state = load_first_state(pools, run, head)
    carry_state(state, (inputs, v, out, queries, ring, columns, stride), pools, run, head, place, _walk, CONFIG)


@gluon.jit
def state_partition(inputs, v, out, queries, pools, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _state_run, (inputs, v, out, queries, pools, ring), CONFIG)
