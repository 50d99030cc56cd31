"""The second half of the portable prefill: carry the state through the chunks of one sequence and head, by `walk`.

v, out: [tokens, heads, V]. A program owns BLOCK_V rows of the [V, K] state. With a SEGMENT it takes only one of the
sequence's `segments`, from the state that `chain` has left for it.
"""

import triton
import triton.language as tl

from ..common.checkpoints import checkpoint_offset, ends_at_checkpoint, last_piece, periodic_row, spare_chunks
from ..common.memory import admit_next_kernel, await_inputs, row_offset, store_float
from ..common.sequences import disjoint_range, find_slot, is_computed, zero_spare_tokens
from ..common.states import load_state, state_offset
from .history import history_rows_before
from .segments import entering_row, find_segment, stretch_of
from .storing import store_carried
from .walk import make_band, walk


@triton.jit
def prefill_scan(
    v, out, initial, final, checkpoints, history, factors, decays, batch, cuts, heads, in_place, summaries,
    K: tl.constexpr, V: tl.constexpr, HISTORY: tl.constexpr, SEGMENT: tl.constexpr, LOADS_LATE: tl.constexpr,
    CRAMPED: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, CHUNK: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    PERIODIC: tl.constexpr = cuts.series.periodic
    PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    # `prepare` admits this kernel only after its own wait, so all but the factors may be read while it still runs.
    if SEGMENT or batch.tokens == 0:  # the state is a summary, or `prepare` was not launched
        await_inputs(DEPENDENT_LAUNCH)
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    if SEGMENT:
        segment = find_segment(batch, n, initial.slots, summaries.slots > 0, SEGMENT)
        if (segment.number < 0) | (segment.number >= segment.count):
            return
        n = segment.n
    band = make_band(v, out, part, K, V, BLOCK_K, BLOCK_V, CHUNK)
    tokens, values, is_value, is_cell = band.tokens, band.rows, band.is_value, band.is_cell
    tile = band.down, band.across

    start, end = disjoint_range(batch, n)
    slot, live, resumes = find_slot(batch, n, 0, initial.slots)
    cut = checkpoint_offset(cuts, batch, n, end - start)
    if SEGMENT and segment.count > 1:
        state = load_state(summaries, state_offset(summaries, entering_row(segment), head), *tile, is_cell)
    else:
        state = load_state(initial, state_offset(initial, slot, head), *tile, is_cell & resumes)
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    if n == batch.sequences:
        columns = row_offset(out, n, 0, head) + values * out.channel
        zero_spare_tokens(out, batch, columns[None, :], is_value[None, :], CHUNK)
    if not is_computed(batch, n, live):
        for first in range(start, end, CHUNK):
            is_output = (tokens < end - first)[:, None] & is_value[None, :]
            zeros = tl.zeros(band.out_cells.shape, tl.float32)
            store_float(out, row_offset(out, n, first, head) + band.out_cells, zeros, is_output)
        end = start
        cut = -1
    final_row = tl.where(in_place != 0, slot, n)
    keeps_final = tl.where(in_place != 0, live & ~(resumes & (end == start)), n < final.slots)
    if (end == start) & (cut < 0) & ~keeps_final:
        return

    history_row = history_rows_before(batch, n) if HISTORY else 0
    place = start // CHUNK + spare_chunks(cuts) * n
    if SEGMENT:
        keeps_final &= segment.number == segment.count - 1
        start, end, cut, place = stretch_of(segment, start, end, cut, place, CHUNK)
    series, last = cuts.series, last_piece(cuts.series, cut, end - start, PERIODIC)
    for piece in range(tl.where(cut < 0, 1, 0), last + 1):
        at_cut = ends_at_checkpoint(piece, last, PERIODIC)
        begin = start + tl.where(piece == 0, 0, tl.maximum(cut, 0) + (piece - 1) * series.period)
        stop = tl.where(at_cut, start + cut + piece * series.period, end)
        state, place = walk(
            state, band, v, out, history, factors, decays, batch, heads, n, head, start, begin, stop, place,
            history_row, OUTPUTS=True, HISTORY=HISTORY, LOADS_LATE=LOADS_LATE, CRAMPED=CRAMPED,
        )  # fmt: skip
        if at_cut:
            row = periodic_row(series, n, piece, checkpoints.slots) if PERIODIC else n
            offset = state_offset(checkpoints, row, head)
            store_carried(
                checkpoints, offset, tile, state, is_cell & (row >= 0) if PERIODIC else is_cell, place, CRAMPED
            )
    store_carried(final, state_offset(final, final_row, head), tile, state, is_cell & keeps_final, place, CRAMPED)
