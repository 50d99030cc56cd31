"""The serial half of the low-latency prefill: carry the state through the chunks of one sequence and head.

With the factors from `prepare`, and S the [128, 128] state entering a chunk of 32 tokens:

    U^T = V^T solve^T + S erase^T
    O^T = (S read^T + U^T aqk^T) scale
    S   = S decay + U^T write

v, out: bf16 [tokens, heads, 128]. A block owns 16 rows of S for each warp of its state partition. Four more warps keep
a ring of chunks full and store the outputs, so that the state partition does not wait for device memory.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import await_inputs
from ..common.sequences import find_slot, is_computed
from .chunks import Part, chunk_count, read_sequence
from .constants import ROWS_PER_WARP
from .copying import copy_partition
from .layouts import D
from .ring import COPY_WARPS, make_ring
from .state import state_partition

WARP_ROWS = gl.constexpr(ROWS_PER_WARP)
COPY_REGISTERS = gl.constexpr(64)  # for each thread; the state partition gets the rest


@gluon.jit
def low_latency_scan(
    q, k, g, beta, rule, group, factors, scales, batch, cuts, heads, v, out, initial, final, checkpoints, in_place,
    GATE: gl.constexpr, PER_HEAD: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    BLOCK_V: gl.constexpr = WARP_ROWS * gl.num_warps()
    # `prepare` admits this kernel only after its own wait, so all but its results may be used while it still runs.
    if batch.tokens == 0:  # it was not launched
        await_inputs(DEPENDENT_LAUNCH)
    else:  # as that wait would, drop what this multiprocessor has cached
        gl.inline_asm_elementwise("fence.acq_rel.gpu;", "=r", [], gl.int32, False, 1)
    band, state_number = gl.program_id(0) % (D // BLOCK_V), gl.program_id(0) // (D // BLOCK_V)
    n, head = state_number // heads, state_number % heads
    slot, live, resumes = find_slot(batch, n, 0, initial.slots)
    sequence, ring = read_sequence(batch, cuts, n), make_ring(BLOCK_V)

    computed = is_computed(batch, n, live)
    part = Part(head, band * BLOCK_V, gl.where(computed, chunk_count(sequence), 0))
    if in_place != 0:
        final_row = gl.where(live & ~(resumes & (part.chunks == 0)), slot, -1)
    else:
        final_row = gl.where(n < final.slots, n, -1)
    rows = gl.where(resumes, slot, -1), gl.where(computed & (sequence.cut >= 0), n, -1), final_row
    inputs, scratch, pools = (q, k, g, beta, rule, group), (factors, scales, heads), (initial, checkpoints, final)
    gl.warp_specialize(
        [
            (state_partition, (inputs, v, pools, rows, cuts.series, sequence, part, ring, GATE, PER_HEAD)),
            (copy_partition, (inputs, v, out, scratch, batch, sequence, part, ring, PER_HEAD, DEPENDENT_LAUNCH)),
        ],
        [COPY_WARPS],
        [COPY_REGISTERS],
    )
