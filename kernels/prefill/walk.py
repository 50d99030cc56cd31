"""Carrying rows of a state through a stretch of chunks, by `step`.

A chunk that `prepare` marked as STEPWISE is taken a token at a time.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from ..common.memory import BF16, FP16, FP32, load_float, row_offset, store_float, within
from .factors import factor_cells, factor_rows
from .history import HISTORY_TOKENS, record_history
from .step import advance, advance_loading, load_factors
from .stepwise import STEPWISE, step_stored_token


class Band(NamedTuple):
    """The rows of a state that one program owns, and the offsets of their cells in a chunk's tensors."""

    tokens: tl.tensor
    keys: tl.tensor
    rows: tl.tensor  # of the state. Triton keeps the name `values` for itself
    is_value: tl.tensor
    is_cell: tl.tensor
    down: tl.tensor  # `rows` as a column
    across: tl.tensor  # `keys` as a row
    v_cells: tl.tensor
    out_cells: tl.tensor
    wide_cells: tl.tensor
    square_cells: tl.tensor


@triton.jit
def make_band(
    v, out, part, K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, CHUNK: tl.constexpr
):
    tokens, keys, values = tl.arange(0, CHUNK), tl.arange(0, BLOCK_K), part * BLOCK_V + tl.arange(0, BLOCK_V)
    is_value = within(values, V, BLOCK_V)
    is_cell = is_value[:, None] & within(keys, K, BLOCK_K)[None, :]
    down, across = values[:, None], keys[None, :]
    v_cells = tokens[:, None] * v.token + values[None, :] * v.channel
    out_cells = tokens[:, None] * out.token + values[None, :] * out.channel
    wide_cells, square_cells = factor_cells(CHUNK, BLOCK_K)
    return Band(tokens, keys, values, is_value, is_cell, down, across, v_cells, out_cells, wide_cells, square_cells)


@triton.jit
def _chunks_before_stepwise(decays, stride, chunks):
    """Each warp searches for itself, which needs no barrier and gives a count that is `warp_uniform`."""
    found, searched = chunks, 0
    while searched < found:
        earliest = tl.zeros([32], tl.int32) + chunks
        for _ in tl.static_range(8):
            chunk = searched + tl.arange(0, 32)
            marked = tl.load(decays + chunk.to(tl.int64) * stride, chunk < chunks, 0.0) == STEPWISE
            earliest = tl.minimum(earliest, tl.where(marked, chunk, chunks))
            searched += 32
        found = tl.min(earliest)
    return found


@triton.jit
def _load_values(v, row, cells, mask, OPERAND: tl.constexpr):
    """Triton pipelines a load only if it feeds a dot as it is."""
    if v.ptr.dtype.element_ty == OPERAND:
        return tl.load(v.ptr + row + cells, mask, 0.0)
    else:
        return load_float(v, row + cells, mask).to(OPERAND)


@triton.jit
def _store_outputs(out, row, cells, transposed, mask):
    """Rounding first halves what the transpose moves."""
    if out.ptr.dtype.element_ty == tl.int16:
        # Masks, since Triton 3.6 cannot pipeline a loop that branches on the dtype.
        o, at = tl.trans(transposed), row + cells
        tl.store(out.ptr.to(tl.pointer_type(tl.float32)) + at, o, mask & (out.kind == FP32))
        tl.store(out.ptr.to(tl.pointer_type(tl.bfloat16)) + at, o.to(tl.bfloat16), mask & (out.kind == BF16))
        tl.store(out.ptr.to(tl.pointer_type(tl.float16)) + at, o.to(tl.float16), mask & (out.kind == FP16))
    else:
        tl.store(out.ptr + row + cells, tl.trans(transposed.to(out.ptr.dtype.element_ty)), mask)


@triton.jit
def walk(
    state, band, v, out, history, factors, decays, batch, heads, n, head, start, begin, stop, place, history_row,
    OUTPUTS: tl.constexpr, HISTORY: tl.constexpr, LOADS_LATE: tl.constexpr, CRAMPED: tl.constexpr,
):  # fmt: skip
    """Take the tokens [begin, stop) of the sequence that begins at `start`. Their first chunk is at `place`.

    Returns the state, and the place after the last chunk. Where `band.is_value` is false, v counts as 0.
    LOADS_LATE picks the form of the step.
    """
    tokens, keys, values, is_value, is_cell, down, across, v_cells, out_cells, wide_cells, square_cells = band
    OPERAND: tl.constexpr = factors.dtype.element_ty
    CHUNK: tl.constexpr = tokens.shape[0]
    BLOCK_K: tl.constexpr = keys.shape[0]
    tile, last_stop = (down, across), stop
    while begin < last_stop:
        if HISTORY and CRAMPED:  # the chunked loop has no registers to spare for it, and ends at each entry instead
            record_history(history, history_row, begin - start, head, tile, state, is_cell, place, CRAMPED)
            stop = tl.minimum(
                begin + tl.cdiv(HISTORY_TOKENS - (begin - start) % HISTORY_TOKENS, CHUNK) * CHUNK, last_stop
            )
        # Triton pipelines no loop with another inside it, so the chunked loop ends at each stepwise chunk.
        decay_row = decays + (place.to(tl.int64) * heads + head) * BLOCK_K
        chunks = _chunks_before_stepwise(decay_row, heads * BLOCK_K, tl.cdiv(stop - begin, CHUNK))
        pause = tl.minimum(begin + chunks * CHUNK, stop)
        # It pipelines only the loads that feed a dot, so the decay is fetched one chunk ahead by hand.
        next_decay = tl.load(decay_row + keys)
        if LOADS_LATE:  # and so is v, which it does not pipeline for mma.sync
            is_first = (tokens < stop - begin)[:, None] & is_value[None, :]
            next_v = _load_values(v, row_offset(v, n, begin, head), v_cells, is_first, OPERAND)
        for first in range(begin, pause, CHUNK):
            decay = next_decay
            decay_row += heads * BLOCK_K
            next_decay = tl.load(decay_row + keys, first + CHUNK < stop, 0.0)
            is_token = (tokens < stop - first)[:, None]
            rows = factor_rows(factors, batch, head, first, CHUNK, BLOCK_K)
            if LOADS_LATE:
                v_c, is_next = next_v, (tokens < stop - first - CHUNK)[:, None] & is_value[None, :]
                next_v = _load_values(v, row_offset(v, n, first + CHUNK, head), v_cells, is_next, OPERAND)
            else:
                v_c = _load_values(v, row_offset(v, n, first, head), v_cells, is_token & is_value[None, :], OPERAND)
                loaded = load_factors(rows, wide_cells, square_cells, is_token)
            if HISTORY and not CRAMPED:
                record_history(history, history_row, first - start, head, tile, state, is_cell, place, CRAMPED)
            if LOADS_LATE:
                state, o = advance_loading(state, v_c, decay, rows, wide_cells, square_cells, is_token)
            else:
                state, o = advance(state, v_c, decay, *loaded)
            if OUTPUTS:
                _store_outputs(out, row_offset(out, n, first, head), out_cells, o, is_token & is_value[None, :])
        begin = tl.minimum(pause + CHUNK, stop)
        place += chunks + (pause < stop).to(tl.int32)
        if HISTORY and not CRAMPED:
            is_paused = is_cell & (pause < stop)
            record_history(history, history_row, pause - start, head, tile, state, is_paused, place, CRAMPED)
        for token in tl.range(pause, begin, num_stages=1, disable_licm=True):
            v_t = load_float(v, row_offset(v, n, token, head) + values * v.channel, is_value)
            state, o_t = step_stored_token(state, factor_rows(factors, batch, head, token, CHUNK, BLOCK_K), v_t)
            if OUTPUTS:
                store_float(out, row_offset(out, n, token, head) + values * out.channel, o_t, is_value)
    return state, place
