"""Where a sequence has checkpoints, and how it is cut into chunks.

Chunks restart at each sequence and at its first checkpoint, so a run resumed from that repeats the cold run. If there
is a `series`, more checkpoints follow at its period, which is a whole number of chunks.

The checkpoints divide a sequence into pieces. Piece 0 ends at the first checkpoint, and exists only if that does. The
last piece, which is never piece 0, ends with the sequence.
"""

import triton
import triton.language as tl

from .memory import present
from .tables import entry


@triton.jit
def checkpoint_offset(cuts, batch, n, length):
    """After how many of its tokens sequence n is first cut, or -1."""
    cut = length * 0 - 1
    if cuts.series.periodic:
        count = entry(cuts.offsets, n, 0, n < batch.sequences, 0)
        offset = tl.minimum(count, length // cuts.unit + 1) * cuts.unit
        allowed = (n < batch.sequences) & (count >= 0) & (offset % cuts.multiple == 0)
        offset = tl.where((count == 0) & (cuts.at_start == 0), cuts.series.period, offset)
        cut = tl.where(allowed & (offset < length + cuts.at_end), offset, cut)
    elif present(cuts.offsets.ptr):
        count = entry(cuts.offsets, n, 0, n < batch.sequences, -1)
        offset = tl.minimum(count, length // cuts.unit + 1) * cuts.unit
        allowed = (count >= 1 - cuts.at_start) & (offset < length + cuts.at_end) & (offset % cuts.multiple == 0)
        cut = tl.where(allowed, offset, -1)
    return cut


@triton.jit
def spare_chunks(cuts):
    """How many partial chunks a sequence can have."""
    return tl.where(present(cuts.offsets.ptr), 2, 1)


@triton.jit
def checkpoints_within(series, cut, tokens):
    """How many of a periodic series from `cut` on lie in so many tokens."""
    room = tokens + series.at_end - 1 - cut
    return tl.where((cut >= 0) & (room >= 0), tl.maximum(room, 0) // series.period + 1, 0)


@triton.jit
def last_piece(series, cut, tokens, PERIODIC: tl.constexpr):
    if PERIODIC:
        return tl.maximum(checkpoints_within(series, cut, tokens), 1)
    else:
        return 1


@triton.jit
def ends_at_checkpoint(piece, last, PERIODIC: tl.constexpr):
    if PERIODIC:
        return piece < last
    else:
        return piece == 0


@triton.jit
def periodic_row(series, n, number, pool_rows):
    """The row for sequence n's checkpoint of that number, or -1."""
    first_row = entry(series.first_rows, n, 0, True, -1)
    index = first_row + number  # negative if that overflows
    is_listed = (first_row >= 0) & (index >= 0) & (index < series.indices)
    row = entry(series.slots, index, 0, is_listed, index)
    return tl.where(is_listed & (row >= 0) & (row < pool_rows), row, -1)
