"""Chunked prefill in one pass: only the inputs and the output cross device memory.

q, k, v, out: bf16 [tokens, heads, 128]    g: [tokens, heads, 128 or 1]    beta: [tokens, heads]

A block stays on its multiprocessor and draws runs, as `schedule` listed them, until none is left. Its 16 warps have
three roles. Two groups of 4 make the factors of alternate chunks, and 8 warps carry the state through them:

    factor_role (even chunks) --+
                                +--filled--> ring --> state_role --drained--+
    factor_role (odd chunks)  --+             ^-----------------------------+
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import await_inputs
from .channel_gate import make_weights
from .factor_role import factor_role, make_desk
from .layouts import WIDE, C
from .pipeline import make_ring, publish
from .runs import D
from .solve import make_masks
from .state_role import VALUE_STAGES, state_role

# For each thread of a factor role. That leaves the state role 144; with fewer, ptxas serialises its matmuls.
FACTOR_REGISTERS = gl.constexpr(112)


@gluon.jit
def hopper_prefill(
    q, k, v, g, beta, out, queries, rule, initial, final, checkpoints, summaries, board, runs, heads, group,
    GATE: gl.constexpr, PER_HEAD: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    # A gate in fp32 takes the shared memory of one stage.
    STAGES: gl.constexpr = 3 if g.ptr.dtype.element_ty == gl.float32 else 4
    ring, even_desk, odd_desk = make_ring(STAGES), make_desk(g), make_desk(g)
    value_ring = gl.allocate_shared_memory(gl.bfloat16, [VALUE_STAGES, C, D], WIDE)
    weights, masks = make_weights(), make_masks()
    publish()
    await_inputs(DEPENDENT_LAUNCH)

    keys = q, k, g, beta, rule, board, runs, heads, group
    values = v, out, queries, initial, board, runs, heads
    gl.warp_specialize(
        [
            (state_role, (values, (final, checkpoints, summaries), ring, value_ring)),
            (factor_role, (keys, ring, even_desk, weights, masks, gl.constexpr(0), GATE, PER_HEAD)),
            (factor_role, (keys, ring, odd_desk, weights, masks, gl.constexpr(1), GATE, PER_HEAD)),
        ],
        [4, 4],
        [FACTOR_REGISTERS, FACTOR_REGISTERS],
    )
