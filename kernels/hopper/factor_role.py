"""The role that loads q, k, g and beta, and turns them into the factors of a chunk. Two take turns."""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, mbarrier

from ..common.activations import LOG2E, gate_parameters, log_decay, write_strength
from ..common.memory import decode_float, fetch_float, row_offset
from ..prefill.factors import NO_MEMORY
from .channel_gate import activate_gates, decay_keys, fits_one_reference, key_gains, products_by_blocks
from .head_gate import decay_by_head, raw_products
from .layouts import CHANNELS, FLAT, HALF, SQUARE, TOKENS_32, WIDE, WIDE_FP32, C
from .pipeline import STAGES, await_drained, barrier, chunk_count, chunk_tokens, fetch, next_ticket, publish
from .runs import RUNS, D, load_run
from .solve import store_products, store_solve


class Desk(NamedTuple):
    """The shared memory that one factor role has to itself."""

    raw_gates: gl.shared_memory_descriptor
    gates: gl.shared_memory_descriptor
    rights: tuple
    a: gl.shared_memory_descriptor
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
        (
            gl.allocate_shared_memory(gl.bfloat16, [C, HALF], WIDE),
            gl.allocate_shared_memory(gl.bfloat16, [C, HALF], WIDE),
        ),
        gl.allocate_shared_memory(gl.float16, [C, C], SQUARE),
        _vector(),
        (_vector(), _vector(), _vector()),
    )


@gluon.jit
def _fetch_gates(desk, g, run, head, c, chunks, PER_HEAD: gl.constexpr):
    if not PER_HEAD:
        if c < chunks:
            first, count = chunk_tokens(run, c)
            fetch(desk.raw_gates, g, run.n, first, head, count)
        async_copy.commit_group()


@gluon.jit
def _fetch_keys(ring, q, k, run, key_head, c, chunks, earlier):
    if c < chunks:
        first, count = chunk_tokens(run, c)
        await_drained(ring, earlier + c)
        stage = ring.erase_read.index((earlier + c) & (STAGES - 1))
        fetch(stage.slice(0, C), k, run.n, first, key_head, count)
        fetch(stage.slice(C, C), q, run.n, first, key_head, count)
    async_copy.commit_group()


@gluon.jit
def _fetch_per_token(rows, run, first, head, count):
    tokens = gl.arange(0, C, gl.SliceLayout(1, TOKENS_32))
    return fetch_float(rows, row_offset(rows, run.n, first, head) + tokens * rows.token, tokens < count)


@gluon.jit
def _keep_products(desk, masks, aqk_buffer, akk, aqk, beta, fetched_beta, rule):
    strength = write_strength(decode_float(beta, fetched_beta), rule)
    desk.betas.store(strength)
    store_products(desk.a, aqk_buffer, akk, aqk, strength, masks)


@gluon.jit
def factor_role(inputs, ring, desk, weights, masks, TURN: gl.constexpr, GATE: gl.constexpr, PER_HEAD: gl.constexpr):
    q, k, g, beta, rule, board, runs, heads, group = inputs
    ticket, tickets = gl.program_id(0), gl.load(board + RUNS) * heads
    done, earlier = 0, 0
    while tl.condition(ticket < tickets, disable_licm=True):
        run, head = load_run(runs, ticket // heads), ticket % heads
        chunks, key_head, own_first = chunk_count(run), head // group, (TURN - earlier) & 1
        _fetch_gates(desk, g, run, head, own_first, chunks, PER_HEAD)
        _fetch_keys(ring, q, k, run, key_head, own_first, chunks, earlier)
        if PER_HEAD:
            rate, bias = gate_parameters(rule, head, 0, True)
        else:
            channels = gl.arange(0, D, gl.SliceLayout(0, CHANNELS))
            rate, bias = gate_parameters(rule, head, channels, channels >= 0)

        for c in tl.range(own_first, chunks, 2, disable_licm=True):
            first, count = chunk_tokens(run, c)
            stage = (earlier + c) & (STAGES - 1)
            erase_read, write, aqk_buffer = ring.erase_read.index(stage), ring.write.index(stage), ring.aqk.index(stage)
            fetched_beta = _fetch_per_token(beta, run, first, head, count)
            if PER_HEAD:
                fetched_gates = _fetch_per_token(g, run, first, head, count)
                async_copy.wait_group(0)
                publish()
                gains = key_gains(erase_read, rule)
                akk, aqk = raw_products(erase_read)
                to_base_2 = gl.where(gl.arange(0, C, gl.SliceLayout(1, TOKENS_32)) < count, LOG2E, 0.0)
                gates = gl.maximum(
                    log_decay(decode_float(g, fetched_gates), rate, bias, rule, GATE, to_base_2), NO_MEMORY
                )
                akk, aqk = decay_by_head(
                    erase_read, write, ring.decay.index(stage), desk.vectors, gates, gains, akk, aqk
                )
                _keep_products(desk, masks, aqk_buffer, akk, aqk, beta, fetched_beta, rule)
            else:
                async_copy.wait_group(1)
                barrier()
                total = activate_gates(
                    desk.gates, ring.decay.index(stage), desk.raw_gates, count, rate, bias, rule, GATE
                )
                fits = fits_one_reference(total, rule, GATE)
                async_copy.wait_group(0)
                publish()
                _fetch_gates(desk, g, run, head, c + 2, chunks, PER_HEAD)
                gains = key_gains(erase_read, rule)
                if not fits:
                    any_akk, any_aqk = products_by_blocks(erase_read, desk.gates, desk.rights, weights, gains)
                    _keep_products(desk, masks, aqk_buffer, any_akk, any_aqk, beta, fetched_beta, rule)
                akk, aqk = decay_keys(erase_read, write, desk.gates, desk.rights, weights, gains)
                if fits:
                    _keep_products(desk, masks, aqk_buffer, akk, aqk, beta, fetched_beta, rule)
            _fetch_keys(ring, q, k, run, key_head, c + 2, chunks, earlier)
            barrier()
            store_solve(ring.solve.index(stage), desk.a, desk.betas, masks)
            publish()
            mbarrier.arrive(ring.filled.index(stage))

        earlier += chunks
        ticket = next_ticket(ring, board, done, TURN == 0)
        done += 1
