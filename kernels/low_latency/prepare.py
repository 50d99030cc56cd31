"""The parallel half of the low-latency prefill: a block makes the factors of one chunk and head.

    factors[head, token], scales[place, head]        as `scratch` lays them out

q, k: bf16 [tokens, key heads, 128]    g: [tokens, heads, 128 or 1]    beta: [tokens, heads]

Each of its four warps holds 8 tokens of q and k, from their load to the store of their factors.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import admit_next_kernel, await_inputs
from ..hopper.layouts import WIDE, indices
from ..hopper.versions import barrier
from ..prefill.stepwise import STEPWISE
from .channel_gate import factors_by_channel
from .chunks import chunk_tokens, find_owner, read_sequence
from .head_gate import factors_by_head
from .inputs import Chunk, activate_beta, activate_gates, fetch_beta, fetch_gates, fetch_keys
from .layouts import BY_TOKEN, TILED, C, D
from .scratch import AQK, factor_rows, store_factor
from .solve import store_solve_and_erase


@gluon.jit
def low_latency_prepare(
    q, k, g, beta, rule, group, factors, scales, batch, cuts, heads,
    GATE: gl.constexpr, PER_HEAD: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    place, head = gl.program_id(0) // heads, gl.program_id(0) % heads
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)  # never before that wait: the scan relies on it
    sequence = read_sequence(batch, cuts, find_owner(batch, cuts, place))
    first, count = chunk_tokens(sequence, place - sequence.first_place)
    chunk = Chunk(sequence.n, head, first, gl.where(place < sequence.first_place, 0, count))
    raw_gates, raw_beta = fetch_gates(g, rule, chunk, PER_HEAD), fetch_beta(beta, chunk)
    k_c, q_c = fetch_keys(k, chunk, head // group), fetch_keys(q, chunk, head // group)
    # With a barrier and a branch here, ptxas issues all the loads first. Otherwise it delays some, to save registers.
    barrier()
    if chunk.count <= 0:
        return

    gates = activate_gates(g, raw_gates, rule, count, GATE, PER_HEAD)
    beta_c = activate_beta(beta, raw_beta, rule, count)
    rows, own_scales = factor_rows(factors, batch, head, first, PER_HEAD), scales + gl.program_id(0).to(gl.int64) * D
    keys_tile = gl.allocate_shared_memory(gl.float16, [C, D], WIDE)
    if PER_HEAD:
        akk, aqk = factors_by_head(q_c, k_c, gates, rule, own_scales, keys_tile)
    else:
        akk, aqk = factors_by_channel(q_c, k_c, gates, rule, rows, count, own_scales, keys_tile, GATE)

    i, j = indices(C, C, TILED)
    store_factor(rows, count, AQK, gl.convert_layout(gl.where(j <= i, aqk, 0.0).to(gl.bfloat16), BY_TOKEN))
    if store_solve_and_erase(rows, count, gl.where(j < i, akk, 0.0), beta_c, keys_tile):
        gl.store(own_scales, STEPWISE)
