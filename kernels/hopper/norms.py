"""The squared lengths of rows of q or k."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from .layouts import HALF
from .packed import sum_of_squares, to_fp32


@gluon.jit
def add_squares(total, rows):
    """Add those of [tokens, 64] in shared memory to `total`, [tokens, 8], of which a thread has one row.

    Sums of four squares are rounded to bf16, and over a row those errors average out. Tensor cores would be exact,
    but each use of them here queues behind the state partition's.
    """
    for first in gl.static_range(0, HALF, 32):
        pieces = ()
        for piece in gl.static_range(first, first + 32, 8):
            pieces += (rows.slice(piece, 8, dim=1).load(total.type.layout),)
        total += to_fp32(sum_of_squares(*pieces))
    return total
