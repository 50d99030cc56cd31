"""The role that turns a chunk's q, k and gates into its factors, all but the inverse. Two take turns."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared

from ..common.activations import gate_parameters
from ..split.runs import D
from .channel_gate import factors_by_channel, make_desk
from .head_gate import ROW, factors_by_head, make_vectors
from .layouts import SQUARE, STACKED_32, C, indices
from .packed import keep_bits
from .pipeline import (
    barrier,
    chunk_count,
    chunk_tokens,
    fetch_per_token,
    hand_over,
    next_ticket,
    read_ticket,
    retire,
    ticket_count,
)

EACH = gl.constexpr(gl.BlockedLayout([1], [32], [4], [0]))


@gluon.jit
def make_triangles():
    """Bit masks for [akk; aqk]: the lower triangle, without and with the diagonal."""
    row, j = indices(2 * C, C, gl.BlockedLayout([1, 4], [4, 8], [gl.num_warps(), 1], [1, 0]))
    masks = gl.where(j < row % C + row // C, -1, 0).to(gl.int16)
    return gl.allocate_shared_memory(gl.int16, [2 * C, C], SQUARE, masks)


@gluon.jit
def factor_role(
    g, rule, queue, ring, triangles, weights, TURN: gl.constexpr, GATE: gl.constexpr, PER_HEAD: gl.constexpr
):
    """TURN is 0 for the block's even chunks, and 1 for its odd ones."""
    if PER_HEAD:
        desk = make_vectors()
    else:
        desk = make_desk()
    ticket, tickets, done, earlier = gl.program_id(0), ticket_count(queue), 0, 0
    # What would be hoisted out of these loops does not fit the registers.
    while tl.condition(ticket < tickets, disable_licm=True):
        run, head = read_ticket(queue, ticket)
        if PER_HEAD:
            rate, bias = gate_parameters(rule, head, 0, True)
        else:
            channels = gl.arange(0, D, EACH)
            rate, bias = gate_parameters(rule, head, channels, channels >= 0)
            desk.bias.store(bias)
            desk.rate.store(gl.zeros([1], gl.float32, EACH) + rate)
            barrier()
        own_first = (TURN - earlier) & 1
        if PER_HEAD:
            ahead = fetch_per_token(g, run, head, own_first, ROW)
        for c in tl.range(own_first, chunk_count(run), 2, disable_licm=True):
            if PER_HEAD:
                _, count = chunk_tokens(run, c)
                gates, ahead = ahead, fetch_per_token(g, run, head, c + 2, ROW)
                stage, squares = factors_by_head(ring, earlier + c, desk, g, gates, count, rate, bias, rule, GATE)
            else:
                stage, squares = factors_by_channel(ring, earlier + c, desk, weights, rule, GATE)
            # Above the diagonal they may hold anything, infinities too.
            ring.squares.index(stage).store(keep_bits(squares, triangles.load(STACKED_32)))
            fence_async_shared()
            hand_over(ring.factored.index(stage))
        earlier += chunk_count(run)
        ticket = next_ticket(queue, done)
        done += 1
    retire()
