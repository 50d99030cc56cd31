"""Divide a prefill into runs, on the device: the host knows only upper bounds of the lengths.

Block 0 picks the segment length that it expects to finish first, and lists the runs, longest first. Each other
block zeroes the padded rows among TILE tokens of `out`: [tokens, heads, 128].
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs, row_offset
from ..common.sequences import find_slot, is_computed, token_range
from ..prefill.chunks import checkpoint_offset
from .runs import CARRY, LEAD, LEADS, LOCAL, LOCALS, NEXT_TICKET, RUNS, TILE, WHOLE, D, Run, Split, store_record

BLOCK = tl.constexpr(256)  # sequences
OPTIONS = tl.constexpr(16)  # the longest sequence is cut into at most this many segments
RANKS = tl.constexpr(16)  # runs are sorted into this many classes of length
LEAST_TILES = tl.constexpr(4)  # in a segment
# Costs, in the time of one tile of one run.
START_COST, CHAIN_COST, CORRECTION_COST = tl.constexpr(1.0), tl.constexpr(0.4), tl.constexpr(0.25)


@triton.jit
def _ceil_div(a, b):
    """Exact below 2^20, and far cheaper than an integer division."""
    return ((a + b - 0.5) / b).to(tl.int32)


@triton.jit
def _divide(tiles, limit):
    """Into how many segments of at most `limit` tiles, and of how many tiles each."""
    each = _ceil_div(tiles, _ceil_div(tiles, limit))
    return _ceil_div(tiles, each), each


@triton.jit
def _survey(batch, cuts, rows, n):
    """Each sequence as one run, its length in tiles, and whether there is anything to do for it."""
    initial_slots, final_slots, in_place = rows
    start, end = token_range(batch, n)
    slot, live, resumes = find_slot(batch, n, 0, initial_slots)
    computed = is_computed(batch, n, live)
    tokens = tl.where(computed, end - start, 0)
    cut = tl.where(computed, checkpoint_offset(cuts, batch, n, tokens), -1)
    keeps_final = tl.where(in_place != 0, live & ~(resumes & (tokens == 0)), n < final_slots)
    sink = tl.where(keeps_final, tl.where(in_place != 0, slot, n), -1)
    run = Run(n * 0 + WHOLE, n, start, tokens, tl.where(resumes, slot, -1), sink, cut, n)
    return run, tl.maximum(tl.cdiv(tokens, TILE), 1), (tokens > 0) | (cut >= 0) | keeps_final


@triton.jit
def _segment_limit(batch, cuts, rows, longest, heads, processors, most_locals):
    """The most tiles in a segment, by a model of the time that each choice takes."""
    option = tl.arange(0, OPTIONS)
    limits = tl.minimum(tl.maximum(_ceil_div(longest, option + 1), LEAST_TILES), longest)
    work, corrected = tl.zeros([OPTIONS], tl.float32), tl.zeros([OPTIONS], tl.float32)
    long_runs, local_runs = tl.zeros([OPTIONS], tl.int32), tl.zeros([OPTIONS], tl.int32)
    for first in range(0, batch.sequences, BLOCK):
        _, tiles, needed = _survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        segments, each = _divide(tiles[None, :], limits[:, None])
        runs = tl.where(needed[None, :], 2 * segments - 1, 0)
        work += tl.sum(runs * (each + START_COST), 1)
        corrected += tl.sum(tiles[None, :] - each, 1)
        long_runs += tl.sum(tl.where(2 * each > limits[:, None], runs, 0), 1)
        local_runs += tl.sum(segments - 1, 1)
    # No two long runs fit in the time of one, so they go in whole waves.
    waves = _ceil_div(long_runs * heads, processors) * (limits + START_COST)
    share = heads / processors
    cost = tl.maximum(work * share, waves) + corrected * share * CORRECTION_COST
    cost += tl.where(local_runs > 0, START_COST + CHAIN_COST * _ceil_div(longest, limits), 0.0)
    best = tl.argmin(tl.where(local_runs <= most_locals, cost, float("inf")), 0)
    return tl.sum(tl.where(option == best, limits, 0))


@triton.jit
def _ranked(tiles, needed, limit):
    """How many runs each sequence adds to each class of length, the longest class first."""
    segments, each = _divide(tiles, limit)
    rank = RANKS - _ceil_div(each * RANKS, limit)
    rank = tl.minimum(tl.maximum(rank, 0), RANKS - 1)
    return tl.where((tl.arange(0, RANKS)[:, None] == rank[None, :]) & needed[None, :], (2 * segments - 1)[None, :], 0)


@triton.jit
def _list_runs(tables, run, needed, segments, length, row, lead_row, local_row):
    runs, leads, local_runs = tables
    split = segments > 1
    base = 2 * local_row + 3 * lead_row
    cut_segment = tl.where(run.cut < 0, -1, tl.maximum(run.cut - 1, 0) // length)
    store_record(leads, lead_row, Split(run.n, segments, base, cut_segment, run.sink), split)
    first_run = Run(
        tl.where(split, LEAD, WHOLE), run.n, run.first, tl.minimum(run.tokens, length),
        run.source, tl.where(split, base, run.sink), tl.where(cut_segment == 0, run.cut, -1), run.n,
    )  # fmt: skip
    store_record(runs, row, first_run, needed)
    for segment in range(1, tl.max(segments)):
        skipped, exists = segment * length, segment < segments
        first, tokens = run.first + skipped, tl.minimum(run.tokens - skipped, length)
        cut = tl.where(cut_segment == segment, run.cut - skipped, -1)
        sink, cut_sink = base + 2 * segment - 1, base + 2 * segments - 1
        local = Run(LOCAL, run.n, first, tokens, -1, sink, cut, cut_sink)
        store_record(runs, row + 2 * segment - 1, local, exists)
        store_record(local_runs, local_row + segment - 1, local, exists)
        store_record(runs, row + 2 * segment, Run(CARRY, run.n, first, tokens, -1, sink + 1, cut, cut_sink + 1), exists)


@triton.jit
def _plan(board, tables, batch, cuts, rows, heads, processors, most_locals):
    longest = 1
    for first in range(0, batch.sequences, BLOCK):
        _, tiles, _ = _survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        longest = tl.maximum(longest, tl.max(tiles))
    limit = longest
    if (most_locals > 0) & (longest >= 2 * LEAST_TILES):
        limit = _segment_limit(batch, cuts, rows, longest, heads, processors, most_locals)

    totals = tl.zeros([RANKS], tl.int32)
    for first in range(0, batch.sequences, BLOCK):
        _, tiles, needed = _survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        totals += tl.sum(_ranked(tiles, needed, limit), 1)
    next_rows = tl.cumsum(totals) - totals
    lead_count, local_count = 0, 0
    for first in range(0, batch.sequences, BLOCK):
        run, tiles, needed = _survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        segments, each = _divide(tiles, limit)
        ranked = _ranked(tiles, needed, limit)
        row = tl.sum(tl.where(ranked > 0, next_rows[:, None] + tl.cumsum(ranked, 1) - ranked, 0), 0)
        is_lead, locals_each = (segments > 1).to(tl.int32), segments - 1
        lead_row = lead_count + tl.cumsum(is_lead) - is_lead
        local_row = local_count + tl.cumsum(locals_each) - locals_each
        _list_runs(tables, run, needed, segments, each * TILE, row, lead_row, local_row)
        next_rows += tl.sum(ranked, 1)
        lead_count += tl.sum(is_lead)
        local_count += tl.sum(locals_each)
    tl.store(board + NEXT_TICKET, 0)
    tl.store(board + RUNS, tl.sum(totals))
    tl.store(board + LEADS, lead_count)
    tl.store(board + LOCALS, local_count)


@triton.jit
def _zero_padded_rows(out, batch, initial_slots, heads, first):
    tokens = first + tl.arange(0, TILE)
    padded = tl.zeros([TILE], tl.int32)
    for block in range(0, batch.sequences + 1, BLOCK):
        n = block + tl.arange(0, BLOCK)
        start, end = token_range(batch, n)
        _, live, _ = find_slot(batch, n, 0, initial_slots)
        here = ~is_computed(batch, n, live) & (tl.maximum(start, first) < tl.minimum(end, first + TILE))
        if tl.max(here.to(tl.int32)) > 0:
            inside = here[None, :] & (start[None, :] <= tokens[:, None]) & (tokens[:, None] < end[None, :])
            padded += tl.sum(inside.to(tl.int32), 1)
    if tl.max(padded) > 0:
        for head in range(heads):
            starts = row_offset(out, tokens // batch.length, tokens, tl.cast(head, tl.int32))
            tl.store(out.ptr + starts[:, None] + tl.arange(0, D)[None, :], 0.0, padded[:, None] > 0)


@triton.jit
def hopper_schedule(
    out, batch, cuts, board, runs, leads, local_runs, initial_slots, final_slots, in_place, heads, processors,
    most_locals, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)
    if tl.program_id(0) == 0:
        rows = initial_slots, final_slots, in_place
        _plan(board, (runs, leads, local_runs), batch, cuts, rows, heads, processors, most_locals)
    else:
        _zero_padded_rows(out, batch, initial_slots, heads, (tl.program_id(0) - 1) * TILE)
