"""The second half of the portable prefill: carry the state through the chunks of one sequence and head.

With the factors from `prepare`, and S the [V, K] state entering a chunk:

    U^T = V^T solve^T + S erase^T
    O^T = S read^T + U^T aqk^T
    S   = S decay + U^T write

v, out: [tokens, heads, V]. A program owns BLOCK_V rows of S, in fp32. S is always the left operand, so it never
leaves the registers. A chunk that `prepare` marked as STEPWISE is taken a token at a time.
"""

import triton
import triton.language as tl

from ..common.checkpoints import checkpoint_offset, ends_at_checkpoint, last_piece, periodic_row, spare_chunks
from ..common.memory import (
    BF16,
    FP16,
    FP32,
    admit_next_kernel,
    await_inputs,
    load_float,
    row_offset,
    store_float,
    within,
)
from ..common.sequences import disjoint_range, find_slot, first_token, is_computed, zero_spare_tokens
from ..common.states import load_state, state_offset, store_state
from .constants import HISTORY_PERIOD
from .factors import AQK, ERASE, READ, SOLVE, WRITE, factor_cells, factor_rows
from .stepwise import STEPWISE, step_stored_token

HISTORY_TOKENS = tl.constexpr(HISTORY_PERIOD)


@triton.jit
def _history_rows_before(batch, n):
    rows = 0
    for first in range(0, n, 128):
        earlier = first + tl.arange(0, 128)
        lengths = tl.maximum(first_token(batch, earlier + 1) - first_token(batch, earlier), 0)
        rows += tl.sum(tl.where(earlier < n, tl.cdiv(lengths, HISTORY_TOKENS), 0))
    return rows


@triton.jit
def _record(history, first_row, tokens_done, head, tile, state, mask):
    row = first_row + tokens_done // HISTORY_TOKENS
    due = (tokens_done % HISTORY_TOKENS == 0) & (row < history.slots)
    store_state(history, state_offset(history, row, head), *tile, state, mask & due)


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
def prefill_scan(
    v, out, initial, final, checkpoints, history, factors, decays, batch, cuts, heads, in_place,
    K: tl.constexpr, V: tl.constexpr, HISTORY: tl.constexpr,
    BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, CHUNK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    OPERAND: tl.constexpr = factors.dtype.element_ty
    PERIODIC: tl.constexpr = cuts.series.periodic
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    # `prepare` admits this kernel only after its own wait, so all but the factors may be read while it still runs.
    if batch.tokens == 0:  # it was not launched
        await_inputs(DEPENDENT_LAUNCH)
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    tokens, keys, values = tl.arange(0, CHUNK), tl.arange(0, BLOCK_K), part * BLOCK_V + tl.arange(0, BLOCK_V)
    is_value = within(values, V, BLOCK_V)
    is_cell = is_value[:, None] & within(keys, K, BLOCK_K)[None, :]
    tile = values[:, None], keys[None, :]
    v_cells = tokens[:, None] * v.token + values[None, :] * v.channel
    out_cells = tokens[:, None] * out.token + values[None, :] * out.channel
    wide_cells, square_cells = factor_cells(CHUNK, BLOCK_K)

    start, end = disjoint_range(batch, n)
    slot, live, resumes = find_slot(batch, n, 0, initial.slots)
    cut = checkpoint_offset(cuts, batch, n, end - start)
    state = load_state(initial, state_offset(initial, slot, head), *tile, is_cell & resumes)
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    if n == batch.sequences:
        columns = row_offset(out, n, 0, head) + values * out.channel
        zero_spare_tokens(out, batch, columns[None, :], is_value[None, :], CHUNK)
    if not is_computed(batch, n, live):
        for first in range(start, end, CHUNK):
            is_output = (tokens < end - first)[:, None] & is_value[None, :]
            zeros = tl.zeros(out_cells.shape, tl.float32)
            store_float(out, row_offset(out, n, first, head) + out_cells, zeros, is_output)
        end = start
        cut = -1
    final_row = tl.where(in_place != 0, slot, n)
    keeps_final = tl.where(in_place != 0, live & ~(resumes & (end == start)), n < final.slots)
    if (end == start) & (cut < 0) & ~keeps_final:
        return

    if HISTORY:
        history_row = _history_rows_before(batch, n)
    place = start // CHUNK + spare_chunks(cuts) * n
    series, last = cuts.series, last_piece(cuts.series, cut, end - start, PERIODIC)
    for piece in range(tl.where(cut < 0, 1, 0), last + 1):
        at_cut = ends_at_checkpoint(piece, last, PERIODIC)
        begin = start + tl.where(piece == 0, 0, tl.maximum(cut, 0) + (piece - 1) * series.period)
        stop = tl.where(at_cut, start + cut + piece * series.period, end)
        while begin < stop:
            # Triton pipelines no loop with another inside it, so the chunked loop ends at each stepwise chunk.
            decay_row = decays + (place.to(tl.int64) * heads + head) * BLOCK_K
            chunks = _chunks_before_stepwise(decay_row, heads * BLOCK_K, tl.cdiv(stop - begin, CHUNK))
            pause = tl.minimum(begin + chunks * CHUNK, stop)
            # It pipelines only the loads that feed a dot, so the decay is fetched one chunk ahead by hand.
            next_decay = tl.load(decay_row + keys)
            for first in range(begin, pause, CHUNK):
                decay = next_decay
                decay_row += heads * BLOCK_K
                next_decay = tl.load(decay_row + keys, first + CHUNK < stop, 0.0)
                is_token = (tokens < stop - first)[:, None]
                rows = factor_rows(factors, batch, head, first, CHUNK, BLOCK_K)
                v_c = _load_values(v, row_offset(v, n, first, head), v_cells, is_token & is_value[None, :], OPERAND)
                solve = tl.load(rows + SOLVE * CHUNK + square_cells, is_token, 0.0)
                aqk = tl.load(rows + AQK * CHUNK + square_cells, is_token, 0.0)
                read = tl.load(rows + READ * BLOCK_K + wide_cells, is_token, 0.0)
                write = tl.load(rows + WRITE * BLOCK_K + wide_cells, is_token, 0.0)
                erase = tl.load(rows + ERASE * BLOCK_K + wide_cells, is_token, 0.0)
                if HISTORY:
                    _record(history, history_row, first - start, head, tile, state, is_cell)

                entering = state.to(OPERAND)
                update = tl.dot(entering, tl.trans(erase), tl.dot(tl.trans(v_c), tl.trans(solve))).to(OPERAND)
                o = tl.dot(entering, tl.trans(read))
                state = tl.dot(update, write, state * decay[None, :])
                o = tl.dot(update, tl.trans(aqk), o)
                _store_outputs(out, row_offset(out, n, first, head), out_cells, o, is_token & is_value[None, :])
            begin = tl.minimum(pause + CHUNK, stop)
            place += chunks + (pause < stop).to(tl.int32)
            if HISTORY:
                _record(history, history_row, pause - start, head, tile, state, is_cell & (pause < stop))
            for token in tl.range(pause, begin, num_stages=1, disable_licm=True):
                v_t = load_float(v, row_offset(v, n, token, head) + values * v.channel, is_value)
                state, o_t = step_stored_token(state, factor_rows(factors, batch, head, token, CHUNK, BLOCK_K), v_t)
                store_float(out, row_offset(out, n, token, head) + values * out.channel, o_t, is_value)
        if at_cut:
            if PERIODIC:
                row = periodic_row(series, n, piece, checkpoints.slots)
                store_state(checkpoints, state_offset(checkpoints, row, head), *tile, state, is_cell & (row >= 0))
            else:
                store_state(checkpoints, state_offset(checkpoints, n, head), *tile, state, is_cell)
    store_state(final, state_offset(final, final_row, head), *tile, state, is_cell & keeps_final)
