"""Dividing packed sequences into blocks of tokens, on the device."""

import triton
import triton.language as tl

from ..common.sequences import find_owner, first_token, token_range


@triton.jit
def find_block(batch, place, size):
    """The sequence n that owns a place, its start and end, and the first token of the block at that place.

    There are tokens // size + sequences + 1 places. Every sequence has a block at its start, even if it is empty,
    and so have the spare tokens. A place that nobody needs gives a first token past the end.
    """
    spare = place >= first_token(batch, batch.sequences) // size + batch.sequences
    n = tl.where(spare, batch.sequences, find_owner(batch, place, 1, size))
    start, end = token_range(batch, n)
    block = place - n - start // size
    needed = (block >= 0) & (block <= tl.maximum(end - start - 1, 0) // size)
    return n, start, end, tl.where(needed, start + block * size, end + 1)
