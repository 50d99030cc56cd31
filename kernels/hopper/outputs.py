"""Storing a chunk's output, which the state partition leaves in the ring in place of its values."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..split.runs import CARRY
from .chunks import chunk_cells, chunk_tokens, has_output, head_columns
from .layouts import C


@gluon.jit
def output_columns(out, queries, run, head):
    """Pointers to the channels of token 0, and the stride of a token."""
    if run.role == CARRY:
        columns, stride = head_columns(queries, run.n, head), queries.token
    else:
        columns, stride = head_columns(out, run.n, head), out.token
    return columns, stride


@gluon.jit
def store_output(output, columns, stride, run, c, ROWS: gl.constexpr = C):
    """ROWS tokens pass through the registers at a time."""
    first, count = chunk_tokens(run, c)
    count = gl.where(has_output(run, c), count, 0)
    for row in gl.static_range(0, C, ROWS):
        cells, is_token = chunk_cells(columns, stride, first + row, count - row, ROWS)
        gl.store(cells, output.slice(row, ROWS).load(columns.type.layout), is_token)
