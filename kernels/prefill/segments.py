"""Dividing a sequence into equal segments of at most about SEGMENT tokens, which the scan takes side by side.

A segment maps the state that enters it affinely: S' = S M + B. Each segment but a sequence's last has a summary,
which is two rows of the pool `summaries`:

    offset row    B, from `summarise`. `chain` turns it into S', from which the next segment starts.
    matrix row    M. The first segment starts from the true state, so its B is S' already and it needs no M. It keeps
                  that state here instead, since the last segment may overwrite it at any time.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from ..common.sequences import disjoint_range, find_owner, find_slot, is_computed


class Segment(NamedTuple):
    n: tl.tensor
    number: tl.tensor  # among those of its sequence
    count: tl.tensor  # of those
    summary: tl.tensor


@triton.jit
def first_segment(batch, n, pool_slots, may_split, SEGMENT: tl.constexpr):
    """Sequences lie apart by at least SEGMENT tokens for each summary, so no two have the same one."""
    start, end = disjoint_range(batch, n)
    _, live, _ = find_slot(batch, n, 0, pool_slots)
    count = tl.where(may_split & is_computed(batch, n, live), tl.maximum(end - start - 1, 0) // SEGMENT + 1, 1)
    return Segment(n, n * 0, count, start // SEGMENT)


@triton.jit
def find_segment(batch, place, pool_slots, may_split, SEGMENT: tl.constexpr):
    """`find_owner` says which places a sequence has. At those left over, `number` lies outside [0, count)."""
    first = first_segment(batch, tl.maximum(find_owner(batch, place, 1, SEGMENT), 0), pool_slots, may_split, SEGMENT)
    number = place - first.summary - first.n
    return Segment(first.n, number, first.count, first.summary + number)


@triton.jit
def offset_row(summary):
    return 2 * summary


@triton.jit
def matrix_row(summary):
    return 2 * summary + 1


@triton.jit
def entering_row(segment):
    return tl.where(segment.number == 0, matrix_row(segment.summary), offset_row(segment.summary - 1))


@triton.jit
def chunk_count(tokens, cut, CHUNK: tl.constexpr):
    return tl.cdiv(tl.maximum(cut, 0), CHUNK) + tl.cdiv(tokens - tl.maximum(cut, 0), CHUNK)


@triton.jit
def tokens_before(chunk, tokens, cut, CHUNK: tl.constexpr):
    past_cut = chunk - tl.cdiv(tl.maximum(cut, 0), CHUNK)
    return tl.minimum(tl.where(past_cut < 0, chunk * CHUNK, tl.maximum(cut, 0) + past_cut * CHUNK), tokens)


@triton.jit
def stretch_of(segment, start, end, cut, place, CHUNK: tl.constexpr):
    """A sequence's tokens, checkpoint and first chunk's place, narrowed to those of the segment."""
    chunks = chunk_count(end - start, cut, CHUNK)
    each, longer = chunks // segment.count, chunks % segment.count
    first = segment.number * each + tl.minimum(segment.number, longer)
    low = tokens_before(first, end - start, cut, CHUNK)
    high = tokens_before(first + each + (segment.number < longer).to(tl.int32), end - start, cut, CHUNK)
    has_cut = ((cut > low) | (segment.number == 0)) & (cut <= high)
    return start + low, start + high, tl.where(has_cut, cut - low, -1), place + first
