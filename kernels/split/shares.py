"""Deal the tiles of a prefill out in equal shares, one for each multiprocessor, as stream-K does for a matrix product.

The sequences are laid end to end, once for each team of neighbouring heads, and that line is cut into equal lengths.
A team's blocks take the same tokens, so they meet each other's keys in L2. A share that begins inside a sequence starts
early, from a zero state, where `warm_up` says that the past is forgotten; at worst from the sequence's own start.
"""

import triton
import triton.language as tl

from ..common.branches import warp_uniform
from ..common.checkpoints import checkpoints_within
from ..common.states import load_state, state_offset
from .constants import RUNS_IN_A_SHARE
from .runs import FIRST_COPY, TILE, D, Run, store_record
from .survey import survey
from .warm_up import warm_up_tokens

MOST_RUNS = tl.constexpr(RUNS_IN_A_SHARE)
# Lengths on the line are in tiles. Each sequence has one more, for the time that a run takes to start.
START = tl.constexpr(1)
LEAST_TILES = tl.constexpr(2)  # between a cut and either end of its sequence
CUT_COST = tl.constexpr(2)  # about: a start and a warm-up
# Blocks that cannot take work from each other finish so much later than the mean load suggests.
SLOWDOWN = tl.constexpr(1.08)
EXACT_SPLIT_COST = tl.constexpr(1.35)  # the least that it takes, in usual shares


@triton.jit
def _tiles_before(position, tiles):
    """How many of a sequence's tiles lie before a position, which counts from that sequence's place on the line."""
    inside = position - START
    nearer_end = tl.where(2 * position >= tiles + START, tiles, 0)
    return tl.where((inside >= LEAST_TILES) & (inside <= tiles - LEAST_TILES), inside, nearer_end)


@triton.jit
def _boundary(length, number, teams):
    """length * number // teams, without the product's overflow."""
    return length // teams * number + length % teams * number // teams


@triton.jit
def _piece(run, series, tiles, begin, end, warm_up, head):
    """The run over tiles [begin, end) of a sequence. It takes the checkpoints and the final state that lie there."""
    skipped = tl.where(begin > 0, begin * TILE - warm_up, 0)
    if series.periodic:
        passed = tl.where(begin > 0, checkpoints_within(series, run.cut, begin * TILE), 0)
        has_cut = passed < checkpoints_within(series, run.cut, tl.minimum(run.tokens, end * TILE))
        cut, cut_sink = run.cut + passed * series.period, run.cut_sink + passed
    else:
        has_cut = ((run.cut > begin * TILE) | (begin == 0)) & (run.cut <= end * TILE)
        cut, cut_sink = run.cut, run.cut_sink
    return Run(
        run.role, run.n, run.first + skipped, tl.minimum(run.tokens, end * TILE) - skipped,
        tl.where(skipped == 0, run.source, -1), tl.where(end == tiles, run.sink, -1),
        tl.where(has_cut, cut - skipped, -1), cut_sink, head, tl.where(begin > 0, warm_up, 0),
    )  # fmt: skip


@triton.jit
def _copy_states(piece, is_exposed, initial, summaries, head, share):
    """Another block may overwrite the initial state of a cut sequence at any time, so its readers get copies.

    At most two runs of a share are pieces: its first, which has a warm-up, and its last. Returns the new sources.
    """
    numbers = 2 * share + (piece.warm_up == 0).to(tl.int32)
    values, keys = tl.arange(0, D)[:, None], tl.arange(0, D)[None, :]
    for number in range(2 * share, 2 * share + 2):
        slot = warp_uniform(tl.max(tl.where(is_exposed & (numbers == number), piece.source, -1)))
        if slot >= 0:
            state = load_state(initial, state_offset(initial, slot, head), values, keys, True)
            tl.store(summaries.ptr + number * (D * D) + values * summaries.value + keys * summaries.key, state)
    return tl.where(is_exposed, FIRST_COPY - numbers, piece.source)


@triton.jit
def list_share(
    table, share, sizes, g, rule, batch, cuts, rows, initial, summaries, may_cut,
    GATE: tl.constexpr, PER_HEAD: tl.constexpr, SEQUENCES: tl.constexpr,
):  # fmt: skip
    """Store a share's runs, and return their count. It is -1 if the queue should be faster, as when gates remember."""
    sharers, team_size, heads, processors = sizes
    team, member, teams, laps = share // team_size, share % team_size, sharers // team_size, heads // team_size
    n = tl.arange(0, SEQUENCES)
    run, tiles, needed = survey(batch, cuts, rows, n)
    lengths = tl.where(needed, tiles + START, 0)
    places, lap = tl.cumsum(lengths) - lengths, warp_uniform(tl.maximum(tl.sum(lengths), 1))
    low, high = _boundary(lap * laps, team, teams), _boundary(lap * laps, team + 1, teams)
    # With no split, the queue takes as long as its longest run, or its mean load rounded up to its shortest runs.
    shortest = tl.min(tl.where(needed, lengths, lap))
    unsplit = tl.maximum(tl.max(lengths), tl.ceil(lap * (heads / processors) / shortest) * shortest)
    usual = lap * laps / teams + CUT_COST

    listed = -1
    if warp_uniform(may_cut & (usual * SLOWDOWN < unsplit)) != 0:
        # Only the sequence that holds `low` can be entered in its middle.
        skipped = _tiles_before(low % lap - places, tiles)
        is_entered = needed & (skipped > 0) & (skipped < tiles)
        entered = warp_uniform(tl.max(tl.where(is_entered, skipped * SEQUENCES + n, 0)))
        before, first_head = entered // SEQUENCES * TILE, low // lap * team_size + member
        entry = tl.sum(tl.where(is_entered, run.first, 0)) + before
        warm_up = warm_up_tokens(g, rule, entered % SEQUENCES, first_head, entry, before, GATE, PER_HEAD)

        listed, time = 0, 0
        for number in range(low // lap, tl.cdiv(high, lap)):
            head, origins = number * team_size + member, number * lap + places
            begin, end = _tiles_before(low - origins, tiles), _tiles_before(high - origins, tiles)
            is_own = needed & (begin < end)
            piece = _piece(run, cuts.series, tiles, begin, end, warm_up, head)
            source = piece.source
            if rows[2] != 0:  # in place
                is_exposed = is_own & (source >= 0) & (end - begin < tiles)
                source = _copy_states(piece, is_exposed, initial, summaries, head, share)
            order = listed + tl.cumsum(is_own.to(tl.int32)) - 1
            record = piece[:4] + (source,) + piece[5:]
            store_record(table, order * sharers + share, record, is_own & (order < MOST_RUNS))
            listed += tl.sum(is_own.to(tl.int32))
            time += tl.sum(tl.where(is_own, tl.cdiv(piece.tokens, TILE) + START, 0))
        is_faster = (time * SLOWDOWN < unsplit) & (time <= usual * EXACT_SPLIT_COST + CUT_COST)
        listed = tl.where(is_faster & (listed <= MOST_RUNS), listed, -1)
    return listed
