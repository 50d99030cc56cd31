"""Running sums inside chunks of tokens, and the table of those chunks."""

import torch
from torch import Tensor

from .sequences import count_through, count_to, token_bounds


def _count_chunks(lengths: Tensor, chunk: int) -> Tensor:
    return -(-lengths // chunk)


def chunk_indices(cu_seqlens: Tensor, chunk: int, out: Tensor, unused_chunk: int) -> None:
    # Nothing bounds the lengths, so only the chunks that `out` has room for are listed.
    lengths, rises = cu_seqlens.long().diff(), cu_seqlens[1:] > cu_seqlens[:-1]
    lengths = lengths.where(lengths > 0, len(out) * chunk) * rises  # a rise of 2^63 or more has wrapped round
    ends = _count_chunks(lengths, chunk).clamp(max=len(out)).cumsum(0).clamp(max=len(out))
    table = torch.stack(count_through(ends.diff(prepend=ends.new_zeros(1))), 1)
    out[: len(table)] = table
    out[len(table) :] = table.new_tensor([0, unused_chunk])


def chunk_cumsum(g: Tensor, chunk: int, cu_seqlens: Tensor | None, reverse: bool) -> Tensor:
    """g: dense [batch, tokens, ...]. Chunks of one length are summed together."""
    bounds, rows = token_bounds(cu_seqlens, g), g.flatten(0, 1)
    owners, numbers = count_through(_count_chunks(bounds.diff(), chunk))
    firsts = bounds[owners] + numbers * chunk
    lengths, sums = (bounds[owners + 1] - firsts).clamp(max=chunk), torch.zeros_like(rows)
    for length in lengths.unique().tolist():
        steps = count_to(length)
        tokens = firsts[lengths == length, None] + (steps.flip(0) if reverse else steps)
        sums[tokens] = rows[tokens].cumsum_(1)
    return sums.view_as(g)
