"""Fill the queue: pick the segment length that should finish first, and list the runs, longest first."""

import triton
import triton.language as tl

from ..common.branches import warp_uniform
from .runs import CARRY, LEAD, LOCAL, TILE, WHOLE, Run, Split, store_record
from .survey import survey

RANKS = tl.constexpr(16)  # runs are sorted into this many classes of length
# The lengths tried for a first segment fall from the longest sequence's in steps of 2^(-1/15), to an 18th of it.
LIMITS, STEPS_PER_HALVING = tl.constexpr(64), tl.constexpr(15)
LEAST_TILES = tl.constexpr(4)  # in a first segment
# Nanoseconds to start a run, to chain a segment and to correct a tile. The model counts time in tiles, of TILE_NS each.
START_NS, CHAIN_NS, CORRECTION_NS = tl.constexpr(3280), tl.constexpr(2870), tl.constexpr(1150)


@triton.jit
def _ceil_div(a, b):
    """Exact below 2^20, and far cheaper than an integer division."""
    return ((a + b - 0.5) / b).to(tl.int32)


@triton.jit
def _divide(tiles, limit, later_limit):
    """The tiles of the first segment, how many segments follow it, and the tiles of each of those.

    A later segment is run twice and then corrected, so the first takes all that it may.
    """
    lead = tl.minimum(tiles, limit)
    each = tl.maximum(_ceil_div(tiles - lead, tl.maximum(_ceil_div(tiles - lead, later_limit), 1)), 1)
    return lead, _ceil_div(tiles - lead, each), each


@triton.jit
def _segment_limits(
    batch, cuts, rows, longest, heads, processors, most_locals, BLOCK: tl.constexpr, TILE_NS: tl.constexpr
):
    """The most tiles in a first segment and in a later one, by a model of the time that each choice takes."""
    FEW: tl.constexpr = min(BLOCK // 4, 16)  # sequences at a time
    START_COST: tl.constexpr = START_NS / TILE_NS
    option = tl.arange(0, 2 * LIMITS)
    fraction = tl.exp2((option // 2) * (-1.0 / STEPS_PER_HALVING))
    limits = tl.maximum((longest * fraction + 0.5).to(tl.int32), LEAST_TILES)
    later_limits = limits >> (option % 2)
    span = limits[:, None] + START_COST
    work, occupancy = tl.zeros([2 * LIMITS, FEW], tl.float32), tl.zeros([2 * LIMITS, FEW], tl.float32)
    runs, later, corrected = work, work, work
    for first in range(0, batch.sequences, FEW):
        _, tiles, needed = survey(batch, cuts, rows, first + tl.arange(0, FEW))
        lead, locals_, each = _divide(tiles[None, :], limits[:, None], later_limits[:, None])
        leads = needed[None, :].to(tl.float32)
        work += leads * (lead + START_COST) + 2 * locals_ * (each + START_COST)
        # How much of a multiprocessor each run takes, if all are to end with the longest.
        occupancy += leads / tl.floor(span / (lead + START_COST) + 0.1)
        occupancy += 2 * locals_ / tl.floor(span / (each + START_COST) + 0.1)
        runs += leads + 2 * locals_
        later += locals_
        corrected += tiles[None, :] - lead
    share, total, local_runs = heads / processors, tl.sum(work, 1), tl.sum(later, 1)
    # If the runs need more multiprocessors than there are, some wait, and the last end about 0.4 runs after the mean.
    crowded = total * share + 0.4 * total / tl.sum(runs, 1)
    cost = tl.maximum(limits + START_COST, tl.where(tl.sum(occupancy, 1) * share <= 1.0, 0.0, crowded))
    cost += tl.sum(corrected, 1) * share * (CORRECTION_NS / TILE_NS)
    cost += tl.where(local_runs > 0, tl.max(later, 1) * (CHAIN_NS / TILE_NS) + START_COST, 0.0)
    best = option == tl.argmin(tl.where(local_runs <= most_locals, cost, float("inf")), 0)
    return tl.sum(tl.where(best, limits, 0)), tl.sum(tl.where(best, later_limits, 0))


@triton.jit
def _ranked(tiles, runs, limit):
    """[RANKS, sequences]: each sequence's `runs` of this length, in their class. The longest class is first."""
    rank = tl.minimum(tl.maximum(-_ceil_div(tiles * RANKS, limit) + RANKS, 0), RANKS - 1)
    return tl.where(tl.arange(0, RANKS)[:, None] == rank[None, :], runs[None, :], 0)


@triton.jit
def _list_runs(tables, run, needed, lengths, later, run_rows, lead_row, local_row):
    """Store each sequence's first run, and a LOCAL and a CARRY for each of its `later` segments."""
    runs, leads, local_runs = tables
    lead_tokens, each = lengths
    split = later > 0
    base = 2 * local_row + 3 * lead_row
    cut_segment = tl.where(run.cut <= lead_tokens, tl.minimum(run.cut, 0), tl.cdiv(run.cut - lead_tokens, each))
    store_record(leads, lead_row, Split(run.n, later + 1, base, cut_segment, run.sink), split)
    first_run = Run(
        tl.where(split, LEAD, WHOLE), run.n, run.first, tl.minimum(run.tokens, lead_tokens),
        run.source, tl.where(split, base, run.sink), tl.where(cut_segment == 0, run.cut, -1), run.n, 0, 0,
    )  # fmt: skip
    store_record(runs, run_rows[0], first_run, needed)
    for number in range(warp_uniform(tl.max(later))):
        skipped, exists, row = lead_tokens + number * each, number < later, run_rows[1] + 2 * number
        first, tokens = run.first + skipped, tl.minimum(run.tokens - skipped, each)
        cut = tl.where(cut_segment == number + 1, run.cut - skipped, -1)
        sink, cut_sink = base + 2 * number + 1, base + 2 * later + 1
        local = Run(LOCAL, run.n, first, tokens, -1, sink, cut, cut_sink, 0, 0)
        store_record(runs, row, local, exists)
        store_record(local_runs, local_row + number, local, exists)
        store_record(runs, row + 1, Run(CARRY, run.n, first, tokens, -1, sink + 1, cut, cut_sink + 1, 0, 0), exists)


@triton.jit
def _list_whole(header, runs, run, tiles, needed, longest):
    """For a batch that has been surveyed at once, and is not split."""
    ranked = _ranked(tiles, needed.to(tl.int32), longest)
    totals = tl.sum(ranked, 1)
    rows = (tl.cumsum(totals) - totals - 1)[:, None] + tl.cumsum(ranked, 1)
    store_record(runs, tl.sum(ranked * rows, 0), run, needed)
    store_record(header, 0, (0, tl.sum(totals), 0, 0), True)


@triton.jit
def _list_segments(header, tables, batch, cuts, rows, limit, later_limit, BLOCK: tl.constexpr):
    """Two passes, BLOCK sequences at a time: to count each class of runs, and to list them."""
    totals = tl.zeros([RANKS], tl.int32)
    for first in range(0, batch.sequences, BLOCK):
        _, tiles, needed = survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        lead, later, each = _divide(tiles, limit, later_limit)
        totals += tl.sum(_ranked(lead, needed.to(tl.int32), limit) + _ranked(each, 2 * later, limit), 1)
    next_rows = tl.cumsum(totals) - totals
    lead_count, local_count = 0, 0
    for first in range(0, batch.sequences, BLOCK):
        run, tiles, needed = survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        lead, later, each = _divide(tiles, limit, later_limit)
        leading, following = _ranked(lead, needed.to(tl.int32), limit), _ranked(each, 2 * later, limit)
        ends = next_rows[:, None] + tl.cumsum(leading + following, 1)
        lead_place = tl.sum(tl.where(leading > 0, ends - following - 1, 0), 0)
        later_place = tl.sum(tl.where(following > 0, ends - following, 0), 0)
        is_split = (later > 0).to(tl.int32)
        lead_row, local_row = lead_count + tl.cumsum(is_split) - is_split, local_count + tl.cumsum(later) - later
        _list_runs(
            tables, run, needed, (lead * TILE, each * TILE), later, (lead_place, later_place), lead_row, local_row
        )
        next_rows = tl.max(ends, 1)
        lead_count += tl.sum(is_split)
        local_count += tl.sum(later)
    store_record(header, 0, (0, tl.sum(totals), lead_count, local_count), True)


@triton.jit
def _extent(tiles, needed, TILE_NS: tl.constexpr):
    """The longest of these sequences, and their work."""
    return tl.max(tiles), tl.sum(tl.where(needed, tiles + START_NS / TILE_NS, 0.0))


@triton.jit
def fill_queue(
    header, tables, batch, cuts, rows, heads, processors, most_locals, BLOCK: tl.constexpr, TILE_NS: tl.constexpr
):
    """The first BLOCK sequences are surveyed only once if they are all, and none is split."""
    run, tiles, needed = survey(batch, cuts, rows, tl.arange(0, BLOCK))
    longest, work = _extent(tiles, needed, TILE_NS)
    for first in range(BLOCK, batch.sequences, BLOCK):
        _, more_tiles, more_needed = survey(batch, cuts, rows, first + tl.arange(0, BLOCK))
        more = _extent(more_tiles, more_needed, TILE_NS)
        longest, work = tl.maximum(longest, more[0]), work + more[1]
    # Splitting can pay only if the longest sequence outlasts an even share of all the work.
    is_uneven = (longest >= 2 * LEAST_TILES) & (longest * processors > work * heads)
    may_pay = warp_uniform((most_locals > 0) & is_uneven) != 0
    if ~may_pay & (batch.sequences <= BLOCK):
        _list_whole(header, tables[0], run, tiles, needed, longest)
    else:
        limit, later_limit = longest, longest
        if may_pay:
            limit, later_limit = _segment_limits(
                batch, cuts, rows, longest, heads, processors, most_locals, BLOCK, TILE_NS
            )
        _list_segments(header, tables, batch, cuts, rows, limit, later_limit, BLOCK)
