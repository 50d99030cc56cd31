"""Chunked Gated DeltaNet prefill in one pass: only the inputs and the output cross device memory.

With akk, aqk and solve as `prefill.factors` defines them, and S the [128, 128] state entering a chunk:

    U = solve (V - e^G k S^T)        O = e^G q S^T + aqk U        S = S e^G_last + (e^(G_last - G) U)^T k

q, k: bf16 [tokens, key heads, 128]    v, out: bf16 [tokens, heads, 128]    g, beta: [tokens, heads]

A token's decay is one number, so q and k go from memory to the tensor cores untouched, and the decays and norms scale
the products. A block stays on its multiprocessor until it has no run left. Its partitions pass each chunk of 32 tokens
round `ring`:

    load (2 warps) and gate (1) -> norm (2) -> gram (4) -> solve (1 and 1, in turns) -> state (8) -> store (1)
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
from .gates import gate_partition
from .gram import GRAM_WARPS, gram_partition
from .loading import load_partition
from .norms import NORM_WARPS, norm_partition
from .ring import make_ring
from .state import state_partition
from .storing import store_partition

# Registers for each thread, alike in every four warps. Of a budget of 96 they leave the state partition 160.
MORE, FEWER = gl.constexpr(56), gl.constexpr(48)


@gluon.jit
def hopper_gdn(
    q, k, v, g, beta, out, queries, rule, initial, final, checkpoints, summaries, series, header, runs, share_counts,
    heads, group, sharers, first_share_row, GATE: gl.constexpr, PREFETCH: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    # Five stages and the staged state fill the shared memory.
    CONFIG: gl.constexpr = configure(
        GATE, per_head=True, stages=5, solvers=2, keys_first=initial.value == 1, periodic=series.periodic,
        prefetch=PREFETCH,
    )  # fmt: skip
    ring, item_ring, triangles, masks = make_ring(CONFIG.stages), make_item_ring(), make_triangles(), make_level_masks()
    publish()
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    work = find_work(header, runs, share_counts, heads, sharers, first_share_row, item_ring)
    inputs, pools = (q, k, g, beta, rule, group), Pools(initial, final, checkpoints, summaries, series)
    gl.warp_specialize(
        [
            (state_partition, (inputs, v, out, queries, pools, work, ring, CONFIG)),
            (gram_partition, (work, ring, triangles, CONFIG)),
            (load_partition, (q, k, v, pools, group, work, ring, CONFIG)),
            (norm_partition, (rule, work, ring, CONFIG)),
            (gate_partition, (g, rule, work, ring, CONFIG)),
            (store_partition, (out, queries, work, ring, CONFIG)),
            (solve_partition, (beta, rule, work, ring, masks, gl.constexpr(0), CONFIG)),
            (solve_partition, (beta, rule, work, ring, masks, gl.constexpr(1), CONFIG)),
        ],
        [GRAM_WARPS, LOADER_WARPS, NORM_WARPS, 1, 1, 1, 1],
        [MORE, FEWER, FEWER, MORE, MORE, MORE, MORE],
    )
