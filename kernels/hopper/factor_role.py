"""The role that loads q, k, g and beta, and turns them into the factors of a chunk. Two take turns."""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, mbarrier

from ..common.activations import LOG2E, gate_parameters, log_decay, write_strength
from ..common.memory import decode_float, fetch_float, row_offset
from ..prefill.factors import NO_MEMORY
from .channel_gate import activate_gates, factors_about_middle, factors_by_blocks
from .head_gate import decay_by_head, raw_products
from .keys import key_gains
from .layouts import CHANNELS, FLAT, HALF, TOKENS_32, WIDE, WIDE_FP32, C
from .pipeline import stage_of, await_drained, barrier, chunk_count, chunk_tokens, fetch, head_columns, next_ticket, publish
from .runs import RUNS, D, load_run
from .solve import store_products, store_solve


class Desk(NamedTuple):
    """The shared memory that one factor role has to itself."""

    raw_gates: gl.shared_memory_descriptor
    gates: gl.shared_memory_descriptor
    restore: gl.shared_memory_descriptor
    rights: tuple
    betas: gl.shared_memory_descriptor
    vectors: tuple


@gluon.jit
def _vector():
    return gl.allocate_shared_memory(gl.float32, [C], FLAT)


@gluon.jit
def make_desk(g):
    RAW: gl.constexpr = g.ptr.dtype.element_ty
    return Desk(
        gl.allocate_shared_memory(RAW, [C, D], WIDE_FP32 if RAW == gl.float32 else WIDE),
        gl.allocate_shared_memory(gl.float16, [C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [D], FLAT),
        (
            gl.allocate_shared_memory(gl.bfloat16, [C, HALF], WIDE),
            gl.allocate_shared_memory(gl.bfloat16, [C, HALF], WIDE),
        ),
        _vector(),
        (_vector(), _vector(), _vector()),
    )


@gluon.jit
def _fetch_gates(desk, gates, stride, first, count, wanted):
    if wanted:
        fetch(desk.raw_gates, gates, stride, first, count)
    async_copy.commit_group()


@gluon.jit
def _fetch_keys(ring, chunk, columns, strides, first, count, wanted):
    if wanted:
        await_drained(ring, chunk)
        stage = ring.erase_read.index(stage_of(ring, chunk))
        fetch(stage.slice(0, C), columns[0], strides[0], first, count)
        fetch(stage.slice(C, C), columns[1], strides[1], first, count)
    async_copy.commit_group()


@gluon.jit
def _fetch_per_token(rows, head_offset, first, count):
    tokens = gl.arange(0, C, gl.SliceLayout(1, TOKENS_32))
    return fetch_float(rows, head_offset + (first + tokens).to(gl.int64) * rows.token.to(gl.int64), tokens < count)


@gluon.jit
def factor_role(inputs, ring, desk, weights, masks, TURN: gl.constexpr, GATE: gl.constexpr, PER_HEAD: gl.constexpr):
    q, k, g, beta, rule, board, runs, heads, group = inputs
    ticket, tickets = gl.program_id(0), gl.load(board + RUNS) * heads
    done, earlier = 0, 0
    # What would be hoisted out of these loops does not fit the registers.
    while tl.condition(ticket < tickets, disable_licm=True):
        run, head = load_run(runs, ticket // heads), ticket % heads
        chunks, own_first = chunk_count(run), (TURN - earlier) & 1
        keys, strides = (head_columns(k, run.n, head // group), head_columns(q, run.n, head // group)), (k.token, q.token)
        first, count = chunk_tokens(run, own_first)
        if PER_HEAD:
            gates = row_offset(g, run.n, 0, head)
            rate, bias = gate_parameters(rule, head, 0, True)
        else:
            gates = head_columns(g, run.n, head)
            _fetch_gates(desk, gates, g.token, first, count, own_first < chunks)
        _fetch_keys(ring, earlier + own_first, keys, strides, first, count, own_first < chunks)
        if not PER_HEAD:
            channels = gl.arange(0, D, gl.SliceLayout(0, CHANNELS))
            rate, bias = gate_parameters(rule, head, channels, channels >= 0)
        betas = row_offset(beta, run.n, 0, head)

        for c in tl.range(own_first, chunks, 2, disable_licm=True):
            stage = stage_of(ring, earlier + c)
            erase_read, write, decay = ring.erase_read.index(stage), ring.write.index(stage), ring.decay.index(stage)
            next_first, next_count = chunk_tokens(run, c + 2)
            if PER_HEAD:
                fetched_beta = _fetch_per_token(beta, betas, first, count)
                fetched_gates = _fetch_per_token(g, gates, first, count)
                async_copy.wait_group(0)
                publish()
                gains = key_gains(erase_read, rule)
                akk, aqk = raw_products(erase_read)
                to_base_2 = gl.where(gl.arange(0, C, gl.SliceLayout(1, TOKENS_32)) < count, LOG2E, 0.0)
                g_c = gl.maximum(log_decay(decode_float(g, fetched_gates), rate, bias, rule, GATE, to_base_2), NO_MEMORY)
                akk, aqk = decay_by_head(erase_read, write, decay, desk.vectors, g_c, gains, akk, aqk)
            else:
                async_copy.wait_group(1)
                barrier()
                references, fits = activate_gates(desk, decay, count, rate, bias, rule, GATE)
                async_copy.wait_group(0)
                publish()
                fetched_beta = _fetch_per_token(beta, betas, first, count)
                _fetch_gates(desk, gates, g.token, next_first, next_count, c + 2 < chunks)
                gains = key_gains(erase_read, rule)
                if fits:
                    akk, aqk = factors_about_middle(erase_read, write, desk, references, weights, gains)
                else:
                    akk, aqk = factors_by_blocks(erase_read, write, desk, weights, gains)
            strength = write_strength(decode_float(beta, fetched_beta), rule)
            desk.betas.store(strength)
            a = store_products(ring.aqk.index(stage), akk, aqk, strength, masks)
            first, count = next_first, next_count
            _fetch_keys(ring, earlier + c + 2, keys, strides, first, count, c + 2 < chunks)
            barrier()
            store_solve(ring.solve.index(stage), a, desk.betas, masks)
            publish()
            mbarrier.arrive(ring.filled.index(stage))

        earlier += chunks
        ticket = next_ticket(ring, board, done, TURN == 0)
        done += 1
