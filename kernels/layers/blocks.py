"""Dividing packed sequences into blocks of tokens, on the device."""

import triton
import triton.language as tl

from ..common.memory import present
from ..common.sequences import disjoint_range, find_owner


@triton.jit
def find_block(batch, place, size):
    """The sequence n that owns a place, its start and end, and the first token of the block at that place.

    There are tokens // size + sequences places, and with cu_seqlens two more. Every sequence has a block at its start,
    even if it is empty. The spare tokens before and after the sequences give n = `batch.sequences`. A place that nobody
    needs gives a first token past the end.
    """
    place -= present(batch.starts.ptr).to(tl.int32)
    owner = find_owner(batch, place, 1, size)
    start, end = disjoint_range(batch, tl.maximum(owner, 0))
    start, end = tl.where(owner < 0, 0, start), tl.where(owner < 0, start, end)
    end = tl.where(owner == batch.sequences, batch.tokens, end)
    block = place - owner - start // size
    needed = block <= tl.maximum(end - start - 1, 0) // size
    return tl.where(owner < 0, batch.sequences, owner), start, end, tl.where(needed, start + block * size, end + 1)
