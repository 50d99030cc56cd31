"""Summarise each segment that another follows: S' = S M + B, as `segments` stores them.

B is the walk from a zero state, and M that from S = I with v = 0. A program owns BLOCK_V rows of one of them.

Where a segment's last chunks erase the state, as `split.warm_up` explains, M is 0 and only those chunks are walked.
That is noted in erases: [summaries, heads].
"""

import triton
import triton.language as tl

from ..common.branches import warp_uniform
from ..common.checkpoints import checkpoint_offset, spare_chunks
from ..common.memory import admit_next_kernel, await_inputs, within
from ..common.sequences import disjoint_range, find_slot
from ..common.states import load_state, state_offset, store_state
from ..split.warm_up import FORGOTTEN
from .segments import chunk_count, find_segment, matrix_row, offset_row, stretch_of, tokens_before
from .stepwise import STEPWISE
from .walk import Band, make_band, walk

SEARCHED_CHUNKS = tl.constexpr(8)  # at a time


@triton.jit
def _erasing_chunks(decays, stride, chunks, keys, is_key):
    """How many of the last chunks erase the state in every channel, or 0. A stepwise chunk counts as no decay."""
    found, searched, sums = 0, 0, tl.zeros(keys.shape, tl.float32)
    while (found == 0) & (searched < chunks):
        taken = searched + 1 + tl.arange(0, SEARCHED_CHUNKS)
        cells = (chunks - taken).to(tl.int64)[:, None] * stride + keys[None, :]
        decay = tl.load(decays + cells, (taken <= chunks)[:, None], 1.0)
        logs = tl.log2(tl.where(decay == STEPWISE, 1.0, decay))
        remembers = is_key[None, :] & ~(sums[None, :] + tl.cumsum(logs, 0) <= FORGOTTEN)
        least = warp_uniform(tl.min(tl.where(tl.max(remembers.to(tl.int32), 1) > 0, chunks + 1, taken)))
        found = tl.where(least <= chunks, least, 0)
        sums += tl.sum(logs, 0)
        searched += SEARCHED_CHUNKS
    return found


@triton.jit
def prefill_summarise(
    v, initial, summaries, erases, factors, decays, batch, cuts, heads,
    K: tl.constexpr, V: tl.constexpr, SEGMENT: tl.constexpr, LOADS_LATE: tl.constexpr, CRAMPED: tl.constexpr,
    BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr, CHUNK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    OFFSET_PARTS: tl.constexpr = (V + BLOCK_V - 1) // BLOCK_V
    PARTS: tl.constexpr = OFFSET_PARTS + (K + BLOCK_V - 1) // BLOCK_V
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    part, state_number = tl.program_id(0) % PARTS, tl.program_id(0) // PARTS
    segment, head = find_segment(batch, state_number // heads, initial.slots, True, SEGMENT), state_number % heads
    n, is_matrix, is_first = segment.n, part >= OFFSET_PARTS, segment.number == 0
    if (segment.number < 0) | (segment.number >= segment.count - 1) | (is_matrix & is_first):
        return

    band = make_band(v, v, tl.where(is_matrix, part - OFFSET_PARTS, part), K, V, BLOCK_K, BLOCK_V, CHUNK)
    start, end = disjoint_range(batch, n)
    cut, place = checkpoint_offset(cuts, batch, n, end - start), start // CHUNK + spare_chunks(cuts) * n
    start, end, cut, place = stretch_of(segment, start, end, cut, place, CHUNK)
    chunks, is_key = chunk_count(end - start, cut, CHUNK), within(band.keys, K, BLOCK_K)
    first_decays = decays + (place.to(tl.int64) * heads + head) * BLOCK_K
    erasing = _erasing_chunks(first_decays, heads * BLOCK_K, chunks, band.keys, is_key)
    tl.store(erases + segment.summary * heads + head, erasing, part == 0)
    if is_matrix & (erasing > 0):
        return

    tile, is_cell = (band.down, band.across), (band.down < tl.where(is_matrix, K, V)) & is_key[None, :]
    slot, _, resumes = find_slot(batch, n, 0, initial.slots)
    state = load_state(initial, state_offset(initial, slot, head), *tile, is_cell & is_first & resumes)
    matrix = state_offset(summaries, matrix_row(segment.summary), head)
    store_state(summaries, matrix, *tile, state, is_cell & is_first)
    state = tl.where(erasing > 0, 0.0, state) + (is_matrix & is_cell & (band.down == band.across)).to(tl.float32)

    band = Band(band.tokens, band.keys, band.rows, band.is_value & ~is_matrix, is_cell, *band[5:])
    skipped = tl.where(erasing > 0, chunks - erasing, 0)
    begin, place = start + tokens_before(skipped, end - start, cut, CHUNK), place + skipped
    while begin < end:
        stop = tl.where(begin < start + cut, start + cut, end)
        state, place = walk(
            state, band, v, v, summaries, factors, decays, batch, heads, n, head, start, begin, stop, place, 0,
            OUTPUTS=False, HISTORY=False, LOADS_LATE=LOADS_LATE, CRAMPED=CRAMPED,
        )  # fmt: skip
        begin = stop
    result = tl.where(is_matrix, matrix, state_offset(summaries, offset_row(segment.summary), head))
    store_state(summaries, result, *tile, state, is_cell)
