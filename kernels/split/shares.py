"""Deal the tiles of a prefill out in equal shares, one for each multiprocessor, as stream-K does for a matrix product.

The sequences are laid end to end, once for each team of neighbouring heads, and that line is cut into equal lengths.
A team's blocks take the same tokens, so they meet each other's keys in L2. A share that begins inside a sequence starts
early, from a zero state, where `warm_up` says that the past is forgotten; at worst from the sequence's own start.

Block b lists the runs of share b, and leaves their count in `share_runs[b]`. If it expects the queue of `schedule` to be
faster, as when the gates remember, it leaves -1.
"""

import triton
import triton.language as tl

from ..common.branches import warp_uniform
from ..common.memory import admit_next_kernel, await_inputs
from ..common.states import load_state, state_offset
from .constants import RUNS_IN_A_SHARE, SHARED_SEQUENCES
from .runs import FIRST_COPY, TILE, D, Run, store_record
from .survey import survey
from .warm_up import warm_up_tokens

SEQUENCES, MOST_RUNS = tl.constexpr(SHARED_SEQUENCES), tl.constexpr(RUNS_IN_A_SHARE)
# Lengths on the line are in tiles. Each sequence has one more, for the time that a run takes to start.
START = tl.constexpr(1)
LEAST_TILES = tl.constexpr(2)  # between a cut and either end of its sequence
CUT_COST = tl.constexpr(2)  # about: a start and a warm-up


@triton.jit
def _tiles_before(position, tiles, may_cut):
    """How many of a sequence's tiles lie before a position, which counts from that sequence's place on the line."""
    inside = position - START
    nearer_end = tl.where(2 * position >= tiles + START, tiles, 0)
    return tl.where(may_cut & (inside >= LEAST_TILES) & (inside <= tiles - LEAST_TILES), inside, nearer_end)


@triton.jit
def _boundary(length, number, teams):
    """length * number // teams, without the product's overflow."""
    return length // teams * number + length % teams * number // teams


@triton.jit
def _piece(run, tiles, begin, end, warm_up, head):
    """The run over tiles [begin, end) of a sequence. It takes the checkpoint, and the final state, if they fall to it."""
    skipped = tl.where(begin > 0, begin * TILE - warm_up, 0)
    has_cut = ((run.cut > begin * TILE) | (begin == 0)) & (run.cut <= end * TILE)
    return Run(
        run.role, run.n, run.first + skipped, tl.minimum(run.tokens, end * TILE) - skipped,
        tl.where(skipped == 0, run.source, -1), tl.where(end == tiles, run.sink, -1),
        tl.where(has_cut, run.cut - skipped, -1), run.cut_sink, head, tl.where(begin > 0, warm_up, 0),
    )  # fmt: skip


@triton.jit
def _copy_states(piece, is_exposed, initial, summaries, head):
    """Another block may overwrite the initial state of a cut sequence at any time, so its readers get copies.

    At most two runs of a share are pieces: its first, which has a warm-up, and its last. Returns the new sources.
    """
    numbers = 2 * tl.program_id(0) + (piece.warm_up == 0).to(tl.int32)
    values, keys = tl.arange(0, D)[:, None], tl.arange(0, D)[None, :]
    for number in range(2 * tl.program_id(0), 2 * tl.program_id(0) + 2):
        slot = warp_uniform(tl.max(tl.where(is_exposed & (numbers == number), piece.source, -1)))
        if slot >= 0:
            state = load_state(initial, state_offset(initial, slot, head), values, keys, True)
            tl.store(summaries.ptr + number * (D * D) + values * summaries.value + keys * summaries.key, state)
    return tl.where(is_exposed, FIRST_COPY - numbers, piece.source)


@triton.jit
def hopper_shares(
    v, g, out, rule, batch, cuts, initial, final, summaries, runs, share_runs, in_place, heads, team_size, processors,
    GATE: tl.constexpr, PER_HEAD: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    block, sharers = tl.program_id(0), tl.num_programs(0)
    team, member, teams, laps = block // team_size, block % team_size, sharers // team_size, heads // team_size
    await_inputs(DEPENDENT_LAUNCH)
    admit_next_kernel(DEPENDENT_LAUNCH)

    n, rows = tl.arange(0, SEQUENCES), (initial.slots, final.slots, in_place)
    run, tiles, needed = survey(batch, cuts, rows, n)
    lengths = tl.where(needed, tiles + START, 0)
    places, lap = tl.cumsum(lengths) - lengths, warp_uniform(tl.maximum(tl.sum(lengths), 1))
    low, high = _boundary(lap * laps, team, teams), _boundary(lap * laps, team + 1, teams)
    # The time that the queue takes with no split: its longest run, or so many waves of the mean run.
    count, share = tl.maximum(tl.sum(needed.to(tl.int32)), 1), tl.cdiv(lap * laps, teams)
    unsplit = tl.maximum(tl.max(lengths), tl.cdiv(tl.cdiv(count * heads, processors) * lap, count))
    # A warm-up reads values whose outputs another block writes, and only a pool that is updated in place is copied.
    is_aliased = v.ptr.to(tl.int64) == out.ptr.to(tl.int64)
    is_aliased |= (in_place == 0) & (final.slots > 0) & (final.ptr.to(tl.int64) == initial.ptr.to(tl.int64))
    may_cut = (share + CUT_COST < unsplit) & ~is_aliased

    # Only the sequence that holds `low` can be entered in its middle.
    begin = _tiles_before(low % lap - places, tiles, may_cut)
    is_entered = needed & (begin > 0) & (begin < tiles)
    entered = warp_uniform(tl.max(tl.where(is_entered, begin * SEQUENCES + n, 0)))
    warm_up = 0
    if entered > 0:
        before, head = entered // SEQUENCES * TILE, low // lap * team_size + member
        end = tl.sum(tl.where(is_entered, run.first, 0)) + before
        warm_up = warm_up_tokens(g, rule, entered % SEQUENCES, head, end, before, GATE, PER_HEAD)

    listed, time = 0, 0
    for number in range(low // lap, tl.cdiv(high, lap)):
        head, origins = number * team_size + member, number * lap + places
        begin, end = _tiles_before(low - origins, tiles, may_cut), _tiles_before(high - origins, tiles, may_cut)
        is_own = needed & (begin < end)
        piece = _piece(run, tiles, begin, end, warm_up, head)
        if (in_place != 0) & warp_uniform(may_cut).to(tl.int1):
            is_exposed = is_own & (piece.source >= 0) & (end - begin < tiles)
            source = _copy_states(piece, is_exposed, initial, summaries, head)
        else:
            source = piece.source
        order = listed + tl.cumsum(is_own.to(tl.int32)) - 1
        store_record(runs, order * sharers + block, piece[:4] + (source,) + piece[5:], is_own & (order < MOST_RUNS))
        listed += tl.sum(is_own.to(tl.int32))
        time += tl.sum(tl.where(is_own, tl.cdiv(piece.tokens, TILE) + START, 0))
    # The exact split takes about twice a share, and then joins its segments.
    is_faster = (time <= unsplit) & (time <= 2 * (share + CUT_COST))
    tl.store(share_runs + block, tl.where(is_faster & (listed <= MOST_RUNS), listed, -1))
