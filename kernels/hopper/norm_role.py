"""The role, of one warp, that finds what each token's k and q are multiplied by."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.activations import inverse_norm
from .keys import tile_of
from .layouts import HALF, C
from .packed import sum_of_squares, to_fp32
from .pipeline import (
    await_stage,
    chunk_count,
    hand_over,
    next_ticket,
    read_ticket,
    retire,
    rolled,
    ticket_count,
)

BY_LANE = gl.constexpr(gl.BlockedLayout([1, 8], [32, 1], [1, 1], [1, 0]))


@gluon.jit
def _squared_norms(erase_read, which):
    """Of k (0) or q (1); a lane has a row.

    Sums of four squares are rounded to bf16, and over a row those errors average out. Tensor cores would be exact,
    but each use of them here queues behind the state role's.
    """
    total = gl.zeros([C, 8], gl.float32, BY_LANE)
    for half in tl.range(rolled(2), disable_licm=True):
        rows = tile_of(erase_read, 2 * half + which, C)
        for first in gl.static_range(0, HALF, 32):
            pieces = ()
            for piece in gl.static_range(first, first + 32, 8):
                pieces += (rows.slice(piece, 8, dim=1).load(BY_LANE),)
            total += to_fp32(sum_of_squares(*pieces))
    return gl.sum(total, 1)


@gluon.jit
def norm_role(rule, queue, ring):
    ticket, tickets, done, earlier = gl.program_id(0), ticket_count(queue), 0, 0
    while tl.condition(ticket < tickets, disable_licm=True):
        run, _ = read_ticket(queue, ticket)
        for c in tl.range(chunk_count(run), disable_licm=True):
            stage = await_stage(ring.loaded, earlier + c)
            for which in tl.range(rolled(2), disable_licm=True):
                gain = inverse_norm(_squared_norms(ring.erase_read.index(stage), which), rule)
                ring.gains.index(2 * stage + which).store(gl.where(which == 0, gain, gain * rule.scale))
            hand_over(ring.normed.index(stage))
        earlier += chunk_count(run)
        ticket = next_ticket(queue, done)
        done += 1
    retire()
