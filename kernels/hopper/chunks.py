"""Where the chunks of a run lie in device memory."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.memory import fetch_float, row_offset
from ..split.runs import D
from .layouts import C, indices


@gluon.jit
def chunks_before_cut(run):
    return (gl.maximum(run.cut, 0) + (C - 1)) >> 5


@gluon.jit
def chunk_count(run):
    """Chunks restart at the checkpoint. A run with no tokens still has one chunk, which changes nothing."""
    return gl.maximum(chunks_before_cut(run) + ((run.tokens - gl.maximum(run.cut, 0) + (C - 1)) >> 5), 1)


@gluon.jit
def chunk_tokens(run, c):
    """The first token of a run's chunk c, and how many tokens are left before the checkpoint or the end."""
    cut = gl.maximum(run.cut, 0)
    past_cut = c - chunks_before_cut(run)
    skipped = gl.where(past_cut < 0, c * C, cut + past_cut * C)
    return run.first + skipped, gl.where(past_cut < 0, cut, run.tokens) - skipped


@gluon.jit
def has_output(run, c):
    return c * C >= run.warm_up


@gluon.jit
def token_offsets(rows, run, head, c, tokens):
    """Of one value for each of these `tokens` of a run's chunk c, and which of them the run has."""
    first, count = chunk_tokens(run, c)
    return row_offset(rows, run.n, first, head) + tokens * rows.token, tokens < count


@gluon.jit
def fetch_per_token(rows, run, head, c, tokens):
    """Start loading those values. The chunk may lie past the run's end."""
    return fetch_float(rows, *token_offsets(rows, run, head, c, tokens))


@gluon.jit
def head_columns(rows, n, head):
    """Pointers to one head's channels in token 0, 16 bytes to a thread."""
    WIDTH: gl.constexpr = 128 // rows.ptr.dtype.element_ty.primitive_bitwidth
    LAYOUT: gl.constexpr = gl.BlockedLayout([1, WIDTH], [WIDTH // 4, 128 // WIDTH], [gl.num_warps(), 1], [1, 0])
    return rows.ptr + row_offset(rows, n, 0, head) + indices(C, D, LAYOUT)[1]


@gluon.jit
def chunk_cells(columns, stride, first, count, ROWS: gl.constexpr = C):
    """Pointers to ROWS tokens, and which of them are to the first `count`."""
    LAYOUT: gl.constexpr = columns.type.layout
    tokens, channels = indices(ROWS, D, LAYOUT)
    return columns + (first + tokens).to(gl.int64) * stride.to(gl.int64), (tokens < count) & (channels >= 0)
