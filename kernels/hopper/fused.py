"""Chunked prefill in one pass: only the inputs and the output cross device memory.

With the factors that `prefill.factors` defines, and S the [128, 128] state entering a chunk:

    U = solve (V - (k e^G) S^T)        O = read S^T + aqk U        S = S decay + U^T write

q, k, v, out: bf16 [tokens, heads, 128]    g: [tokens, heads, 128 or 1]    beta: [tokens, heads]

A block stays on its multiprocessor and draws runs, as `schedule` listed them, until none is left. Its warps have
five roles, which hand each chunk of 32 tokens round a ring in shared memory:

    load (2 warps) -> norm (1) -> factor (4 for even chunks, 4 for odd) -> solve (1) -> state (8) -> load

Every role loops over the same runs. In those loops, `done` counts the block's finished runs and `earlier` their chunks.

Each warp is bound by latency, not by any unit's throughput, so whatever can leave the factor roles has its own.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import admit_next_kernel, await_inputs
from .channel_gate import make_weights
from .factor_role import factor_role, make_triangles
from .load_role import load_role
from .norm_role import norm_role
from .pipeline import LOADER_WARPS, make_queue, make_ring, publish
from .solve_role import make_level_masks, solve_role
from .state_role import state_role

# For each thread. Of a budget of 96 they leave the state role 136; with fewer, ptxas serialises every matmul.
FACTOR_REGISTERS, SMALL_ROLE_REGISTERS = gl.constexpr(80), gl.constexpr(48)


@gluon.jit
def hopper_prefill(
    q, k, v, g, beta, out, queries, rule, initial, final, checkpoints, summaries, board, runs, heads, group,
    GATE: gl.constexpr, PER_HEAD: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    ring, queue = make_ring(g.ptr.dtype.element_ty, PER_HEAD), make_queue(board, runs, heads)
    triangles, masks = make_triangles(), make_level_masks()
    if PER_HEAD:
        weights = ()
    else:
        weights = make_weights()
    publish()
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    inputs, pools = (q, k, g, beta, rule, group), (final, checkpoints, summaries)
    gl.warp_specialize(
        [
            (state_role, (inputs, v, out, queries, initial, pools, queue, ring, GATE, PER_HEAD)),
            (factor_role, (g, rule, queue, ring, triangles, weights, gl.constexpr(0), GATE, PER_HEAD)),
            (factor_role, (g, rule, queue, ring, triangles, weights, gl.constexpr(1), GATE, PER_HEAD)),
            (load_role, ((q, k, v, g, initial, group), queue, ring, GATE, PER_HEAD)),
            (norm_role, (rule, queue, ring)),
            (solve_role, (beta, rule, queue, ring, masks)),
        ],
        [4, 4, LOADER_WARPS, 1, 1],
        [FACTOR_REGISTERS, FACTOR_REGISTERS, SMALL_ROLE_REGISTERS, SMALL_ROLE_REGISTERS, SMALL_ROLE_REGISTERS],
    )
