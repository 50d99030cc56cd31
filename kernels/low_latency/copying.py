"""The partition that moves tokens: factors and values into the ring, and outputs out of it."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import async_copy, mbarrier

from ..common.memory import admit_next_kernel, await_inputs, row_offset
from ..common.sequences import first_token
from ..hopper.layouts import indices
from ..hopper.versions import async_load
from .chunks import chunk_tokens
from .layouts import C, D, copy_layout
from .ring import COPY_WARPS, STAGES, stage_of
from .scratch import ERASE, READ, SOLVE, WRITE, factor_cells, factor_rows


@gluon.jit
def _token_cells(rows, n, head, first_channel, first, count, CHANNELS: gl.constexpr):
    """Pointers to some channels of a chunk, and which of them are to its `count` tokens."""
    tokens, channels = indices(C, CHANNELS, copy_layout(CHANNELS, COPY_WARPS))
    corner = rows.ptr + row_offset(rows, n, first, head) + first_channel
    return corner + (tokens.to(gl.int64) * rows.token + channels), (tokens < count) & (channels >= 0)


@gluon.jit
def _zero_outputs(out, n, part, start, end, BLOCK_V: gl.constexpr):
    first = start
    while first < end:
        cells, is_token = _token_cells(out, n, part.head, part.first_value, first, end - first, BLOCK_V)
        gl.store(cells, 0.0, is_token)
        first += C


@gluon.jit
def _zero_padding(out, batch, sequence, part, BLOCK_V: gl.constexpr):
    """The blocks of the last sequence also take the spare tokens, after it and before the first."""
    is_last = sequence.n >= batch.sequences - 1
    start, end = gl.where(part.chunks > 0, sequence.end, sequence.start), gl.where(is_last, batch.tokens, sequence.end)
    _zero_outputs(out, sequence.n, part, start, end, BLOCK_V)
    if is_last:
        _zero_outputs(out, sequence.n, part, gl.to_tensor(0), first_token(batch, 0), BLOCK_V)


@gluon.jit
def _load_factor(tile, rows, count, FACTOR: gl.constexpr):
    """Rows from `count` on become zero."""
    COLUMNS: gl.constexpr = tile.shape[1]
    async_load(tile, *factor_cells(rows, count, FACTOR, COLUMNS, copy_layout(COLUMNS, COPY_WARPS)))


@gluon.jit
def copy_partition(
    inputs, v, out, scratch, batch, sequence, part, ring, PER_HEAD: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr
):
    BLOCK_V: gl.constexpr = ring.v.shape[2]
    q, k, _, _, _, group = inputs
    factors, scales, heads = scratch
    n, head = sequence.n, part.head
    _zero_padding(out, batch, sequence, part, BLOCK_V)
    key_head, each_scale = head // group, gl.arange(0, D, gl.BlockedLayout([1], [32], [COPY_WARPS], [0]))
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    # Each turn empties one stage and fills it again. The first lap has nothing to empty.
    for chunk in range(part.chunks + STAGES):
        stage, phase = stage_of(chunk)
        if chunk >= STAGES:
            first, count = chunk_tokens(sequence, chunk - STAGES)
            cells, is_token = _token_cells(out, n, head, part.first_value, first, count, BLOCK_V)
            mbarrier.wait(ring.done.index(stage), phase ^ 1)
            gl.store(cells, ring.outputs.index(stage).load(cells.type.layout), is_token)
        if chunk < part.chunks:
            first, count = chunk_tokens(sequence, chunk)
            rows = factor_rows(factors, batch, head, first, PER_HEAD)
            erase, read = ring.erase_read.index(stage).slice(0, C), ring.erase_read.index(stage).slice(C, C)
            async_load(ring.v.index(stage), *_token_cells(v, n, head, part.first_value, first, count, BLOCK_V))
            if PER_HEAD:
                async_load(read, *_token_cells(q, n, key_head, 0, first, count, D))
                async_load(ring.write.index(stage), *_token_cells(k, n, key_head, 0, first, count, D))
            else:
                _load_factor(read, rows, count, READ)
                _load_factor(ring.write.index(stage), rows, count, WRITE)
            _load_factor(erase, rows, count, ERASE)
            _load_factor(ring.squares.index(stage), rows, count, SOLVE)  # and aqk, which follows it
            place = (sequence.first_place + chunk).to(gl.int64)
            async_load(ring.scales.index(stage), scales + (place * heads + head) * D + each_scale)
            async_copy.mbarrier_arrive(ring.loaded.index(stage), increment_count=False)
