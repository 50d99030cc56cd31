"""Which tokens and which slot belong to a sequence. Every index read from memory is checked before it is used.

cu_seqlens should rise from 0, but no host has looked. Tokens before its first entry or after its greatest are spare,
and their output is padding.
"""

import triton
import triton.language as tl

from .memory import present, store_float
from .tables import entry, flag

# Each warp searches cu_seqlens for itself, which needs no barrier and gives a result that is `warp_uniform`. The
# searches end on what they read, which also keeps the assembler from unrolling them at a cost in registers.
LANES = tl.constexpr(32)


@triton.jit
def first_token(batch, n):
    """From `batch.sequences` on, where the last sequence ends."""
    n = tl.minimum(n, batch.sequences)
    return tl.minimum(tl.maximum(entry(batch.starts, n, 0, True, n * batch.length), 0), batch.tokens)


@triton.jit
def token_range(batch, n):
    """Sequence n's first token and the one after its last, counted through the whole batch. Past the last, empty."""
    start = tl.maximum(first_token(batch, n), first_token(batch, 0))  # another program zeroes the tokens before that
    return start, tl.maximum(first_token(batch, n + 1), start)


@triton.jit
def disjoint_range(batch, n):
    """`token_range` without the tokens that an earlier entry has passed, for kernels whose sequences share scratch."""
    start, end = token_range(batch, n)
    first = 0
    while present(batch.starts.ptr) & (first < n) & (start < batch.tokens):
        start = tl.maximum(start, tl.max(first_token(batch, tl.minimum(tl.arange(0, LANES) + first, n))))
        first += LANES
    return start, tl.maximum(end, start)


@triton.jit
def zero_spare_tokens(out, batch, columns, is_column, BLOCK_T: tl.constexpr):
    """`columns`: [1, channels], the offsets of this program's part of a token of `out`."""
    last_end, _ = disjoint_range(batch, batch.sequences)
    spare = batch.tokens - last_end + first_token(batch, 0)
    for first in range(0, spare, BLOCK_T):
        steps = first + tl.arange(0, BLOCK_T)[:, None]
        # From the last sequence's end, round to the first one's start.
        tokens = tl.where(steps < batch.tokens - last_end, last_end + steps, steps - (batch.tokens - last_end))
        cells = tokens.to(tl.int64) * out.token + columns
        store_float(out, cells, tl.zeros(cells.shape, tl.float32), (steps < spare) & is_column)


@triton.jit
def find_slot(batch, n, column, pool_slots):
    """Sequence n's slot, whether that is a real one, and whether its content is the state to start from.

    These are `slot, live, resumes`. A sequence that is not live is padding. Without `batch.slots` each one is live and
    has slot n, even with no pool.
    """
    real = n < batch.sequences
    slot = entry(batch.slots, n, column, real, n)
    listed = (slot >= 0) & (slot < pool_slots) & (slot != batch.pad_slot)
    live = real & (listed | ~present(batch.slots.ptr))
    return slot, live, live & (slot < pool_slots) & flag(batch.resume, n, real)


@triton.jit
def is_computed(batch, n, live):
    """A padded sequence gives zeros, unless the caller wants it computed from a zero state."""
    return live | ((batch.compute_padded != 0) & (n < batch.sequences))


@triton.jit
def find_owner(batch, place, spare, BLOCK: tl.constexpr):
    """The sequence that owns a block of tokens, found with no help from the host.

    With `start` from `disjoint_range`, sequence n owns the places from start // BLOCK + spare * n onwards, which leaves
    it room for its whole blocks and `spare` partial ones. The places after the last give `batch.sequences`, and those
    before the first give -1.
    """
    owner = batch.sequences
    if present(batch.starts.ptr):
        # An entry bounds the start of its own sequence and of every later one. So it rules those out, from the first
        # whose places would begin after this one.
        first = 0
        while first <= tl.maximum(owner, 0):
            n = tl.arange(0, LANES) + first
            room = place - first_token(batch, n) // BLOCK
            owner = tl.minimum(owner, tl.min(tl.maximum(tl.where(room < 0, -1, room // spare), n - 1)))
            first += LANES
    else:
        reach = (tl.cast(place, tl.int64) + 1) * BLOCK - 1
        owner = tl.minimum(reach // (tl.cast(spare, tl.int64) * BLOCK + batch.length), owner).to(tl.int32)
    return owner
