"""Zeroing the output of the tokens that lie in no computed sequence. out: [tokens, heads, 128]."""

import triton
import triton.language as tl

from ..common.branches import warp_uniform
from ..common.memory import row_offset
from ..common.sequences import find_slot, is_computed, token_range
from .runs import TILE, D


@triton.jit
def zero_padded_rows(out, batch, initial_slots, heads, first, BLOCK: tl.constexpr):
    """Among the TILE tokens from `first` on."""
    tokens = first + tl.arange(0, TILE)
    owners = tl.zeros([TILE], tl.int32)
    for block in range(0, batch.sequences, BLOCK):
        n = block + tl.arange(0, BLOCK)
        start, end = token_range(batch, n)
        _, live, _ = find_slot(batch, n, 0, initial_slots)
        here = is_computed(batch, n, live) & (tl.maximum(start, first) < tl.minimum(end, first + TILE))
        if warp_uniform(tl.max(here.to(tl.int32))) > 0:
            inside = here[None, :] & (start[None, :] <= tokens[:, None]) & (tokens[:, None] < end[None, :])
            owners += tl.sum(inside.to(tl.int32), 1)
    padded = ((owners == 0) & (tokens < batch.tokens)).to(tl.int32)
    if warp_uniform(tl.max(padded)) > 0:
        for head in range(heads):
            starts = row_offset(out, tokens // batch.length, tokens, tl.cast(head, tl.int32))
            tl.store(out.ptr + starts[:, None] + tl.arange(0, D)[None, :], 0.0, padded[:, None] > 0)
