"""Chunked KDA prefill in one pass: only the inputs and the output cross device memory.

With the factors that `prefill.factors` defines, and S the [128, 128] state entering a chunk:

    U = solve (V - (k e^G) S^T)        O = read S^T + aqk U        S = S decay + U^T write

q, k, v, out: bf16 [tokens, heads, 128]    g: [tokens, heads, 128]    beta: [tokens, heads]

A block stays on its multiprocessor until it has no run left. Its partitions pass each chunk of 32 tokens round `ring`:

    load (2 warps) -> norm (1) -> factor (4 for even chunks, 4 for odd) -> solve (1) -> state (8) -> load

Each warp is bound by latency, not by any unit's throughput, so whatever can leave the factor partitions has its own.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...common.memory import admit_next_kernel, await_inputs
from ..config import configure
from ..loading import LOADER_WARPS
from ..solving import make_level_masks, make_triangles, solve_partition
from ..state import Pools
from ..sync import publish
from ..work import find_work, make_item_ring
from .factoring import factor_partition
from .gates import make_weights
from .loading import load_partition
from .norms import norm_partition
from .ring import make_ring
from .state import state_partition

# For each thread. Of a budget of 96 they leave the state partition 136; with fewer, ptxas serialises every matmul.
FACTOR_REGISTERS, OTHER_REGISTERS = gl.constexpr(80), gl.constexpr(48)


@gluon.jit
def hopper_prefill(
    q, k, v, g, beta, out, queries, rule, initial, final, checkpoints, summaries, series, header, runs, share_counts,
    heads, group, sharers, first_share_row, GATE: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    GATE_DTYPE: gl.constexpr = g.ptr.dtype.element_ty
    # A fifth stage takes the L1 cache's memory, and is slower.
    STAGES: gl.constexpr = 4 if gl.bfloat16 == GATE_DTYPE else 3
    CONFIG: gl.constexpr = configure(
        GATE, per_head=False, stages=STAGES, solvers=1, keys_first=initial.value == 1, periodic=series.periodic
    )
    # Made after the ring, these cost its barriers 350 more instructions.
    triangles, masks, weights = make_triangles(), make_level_masks(), make_weights()
    ring, item_ring = make_ring(GATE_DTYPE, CONFIG.stages), make_item_ring()
    publish()
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    work = find_work(header, runs, share_counts, heads, sharers, first_share_row, item_ring)
    inputs, pools = (q, k, g, beta, rule, group), Pools(initial, final, checkpoints, summaries, series)
    gl.warp_specialize(
        [
            (state_partition, (inputs, v, out, queries, pools, work, ring, CONFIG)),
            (factor_partition, (rule, work, ring, triangles, weights, gl.constexpr(0), CONFIG)),
            (factor_partition, (rule, work, ring, triangles, weights, gl.constexpr(1), CONFIG)),
            (load_partition, (q, k, v, g, pools, group, work, ring, CONFIG)),
            (norm_partition, (rule, work, ring, CONFIG)),
            (solve_partition, (beta, rule, work, ring, masks, gl.constexpr(0), CONFIG)),
        ],
        [4, 4, LOADER_WARPS, 1, 1],
        [FACTOR_REGISTERS, FACTOR_REGISTERS, OTHER_REGISTERS, OTHER_REGISTERS, OTHER_REGISTERS],
    )
