"""What `prepare` leaves in scratch memory for `scan`. The factors are those of `prefill.factors`, with q unscaled.

| Gate        | factors[head, token], in bf16    | scales[place, head], 128 in fp32                       |
|-------------|----------------------------------|--------------------------------------------------------|
| Per channel | erase, solve, aqk, read, write   | The chunk's decay of each channel                      |
| Per head    | erase, solve, aqk                | Its decay; each token's read scale; its write scale    |

Under a gate per head, `read` and `write` are q and k times those scales, so the scan takes them from the inputs.
The first scale of an ill-conditioned chunk is STEPWISE.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..hopper.layouts import indices
from .constants import FACTORS_PER_CHANNEL_GATE, FACTORS_PER_HEAD_GATE
from .layouts import C, D

ERASE, SOLVE, AQK, READ, WRITE = (gl.constexpr(at) for at in (0, D, D + C, D + 2 * C, 2 * D + 2 * C))
READ_SCALES, WRITE_SCALES = C, gl.constexpr(2 * C)
_SHORT_ROW, _LONG_ROW = gl.constexpr(FACTORS_PER_HEAD_GATE), gl.constexpr(FACTORS_PER_CHANNEL_GATE)


@gluon.jit
def factor_rows(factors, batch, head, first, PER_HEAD: gl.constexpr):
    """A pointer to the factors of token `first`, and the stride between tokens."""
    ROW: gl.constexpr = _SHORT_ROW if PER_HEAD else _LONG_ROW
    return factors + (head.to(gl.int64) * batch.tokens + first) * ROW, ROW


@gluon.jit
def factor_cells(rows, count, FACTOR: gl.constexpr, COLUMNS: gl.constexpr, LAYOUT: gl.constexpr):
    """Pointers to one factor of a chunk, and which of them are to its `count` tokens."""
    tokens, columns = indices(C, COLUMNS, LAYOUT)
    return rows[0] + (tokens * rows[1] + columns) + FACTOR, (tokens < count) & (columns >= 0)


@gluon.jit
def store_factor(rows, count, FACTOR: gl.constexpr, x):
    LAYOUT: gl.constexpr = x.type.layout
    cells, is_token = factor_cells(rows, count, FACTOR, x.shape[1], LAYOUT)
    gl.store(cells, x, is_token)
