"""The part of prefill that needs no state, for many chunks at once.

With G the running sum of log decays in a chunk, tokens i >= j interact through x_i . k_j e^(G_i - G_j). Where a
chunk decays mildly, that is the quotient of two running products. Where the quotient could overflow, it is formed from
the tokens between j and i alone. Neither way cancels, and a chunk's choice depends on nothing outside it.
"""

import math
from itertools import pairwise
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from .buffers import Buffers

# Far below fp32's resolution, yet the product of two such decays is no denormal, which many CPUs are slow on.
_NEGLIGIBLE = 2.0**-40
_LOG_FLOOR = math.log(_NEGLIGIBLE) - 1
_LOG_TINY = -80.0
# A chunk that decays by no more than this leaves half of fp32's range to q and k.
_LOG_MILD = -44.0


class Factors(NamedTuple):
    """Each is [chunks, sequences * heads, ...]; C is the chunk size."""

    reads: Tensor  # [2 C, K]: q e^G above k e^G
    writes: Tensor  # [C, K]: k e^(G_last - G)
    attention: Tensor  # [C, C]: the products of q and k
    solve: Tensor  # [C, C]: (I + beta * the products of k and k)^-1 beta
    decay: Tensor  # [1, K or 1]: e^G_last


def chunk_factors(qk: Tensor, g: Tensor, beta: Tensor, buffers: Buffers) -> Factors:
    """From activated fp32 inputs, whose leading axes are [chunks, sequences, key heads, heads in a group].
    qk and g are overwritten.

    qk: [..., 2, C, K], with one head in a group    g: [..., C, K or 1]    beta: [..., C, 1]
    """
    total = g.sum(-2, keepdim=True)
    if g.shape[-1] == 1:
        products, reads, writes = _decayed_per_head(qk, g, buffers)
    else:
        own_qk = _room_for_reads(qk, g, buffers).copy_(qk)  # nothing is copied if that is qk itself
        products, reads, writes = _decayed_per_channel(own_qk, g, total, buffers)
    attention, overlaps = products.unbind(-3)
    # Substitution stays accurate when keys repeat, which a power series does not.
    solve = torch.linalg.solve_triangular(
        overlaps * beta, torch.diag_embed(beta[..., 0]), upper=False, unitriangular=True
    )
    decay = _flush_(total.clamp_(min=_LOG_TINY - 1).exp_(), math.exp(_LOG_TINY))
    parts = reads.flatten(-3, -2), writes, attention, F.hardshrink(solve, _NEGLIGIBLE**2), decay
    return Factors._make(part.flatten(1, 3) for part in parts)


def _flush_(decays: Tensor, least: float = _NEGLIGIBLE) -> Tensor:
    return F.threshold(decays, least, 0.0, inplace=True)


def _exp_(logs: Tensor) -> Tensor:
    return _flush_(logs.clamp_(min=_LOG_FLOOR).exp_())


def _room_for_reads(qk: Tensor, g: Tensor, buffers: Buffers) -> Tensor:
    """qk itself, unless a group of heads shares it: they decay differently, so each needs its own."""
    return qk if g.shape[-3] == 1 else buffers.take("reads", *g.shape[:-2], *qk.shape[-3:])


def _decayed_per_head(qk: Tensor, g: Tensor, buffers: Buffers) -> tuple[Tensor, Tensor, Tensor]:
    """The products [..., 2, C, C], the reads and the writes, when one decay serves every channel."""
    # In fp64, and with a floor, a large gate cannot swallow the small ones after it.
    sums = g.clamp(min=_LOG_TINY).double().cumsum(-2)
    between = _exp_((sums - sums.mT).float().tril_()).tril_()
    products = (qk.flatten(-3, -2) @ qk[..., 1, :, :].mT).unflatten(-2, (2, -1))
    writes = buffers.take("writes", *g.shape[:-1], qk.shape[-1])
    torch.mul(qk[..., 1, :, :], between[..., -1:, :].mT, out=writes)
    reads = torch.mul(qk, _exp_(sums.float()).unsqueeze(-3), out=_room_for_reads(qk, g, buffers))
    return products * between.unsqueeze(-3), reads, writes


def _decayed_per_channel(qk: Tensor, g: Tensor, total: Tensor, buffers: Buffers) -> tuple[Tensor, Tensor, Tensor]:
    """The same for a decay per channel."""
    steep = total.amin((-2, -1)) < _LOG_MILD
    if not steep.any():
        return _decayed_by_quotients(qk, g, buffers)
    if steep.all():
        return _decayed_by_levels(qk, g, buffers)
    patches = _decayed_by_levels(qk[steep], g[steep], buffers)
    g[steep] = 0.0
    parts = _decayed_by_quotients(qk, g, buffers)
    for part, patch in zip(parts, patches, strict=True):
        part[steep] = patch
    return parts


def _decayed_by_quotients(qk: Tensor, g: Tensor, buffers: Buffers) -> tuple[Tensor, Tensor, Tensor]:
    from_start = g.exp_()
    # cumprod is not vectorised along this axis.
    for before, token in pairwise(from_start.unbind(-2)):
        token.mul_(before)
    undecayed = torch.div(qk[..., 1, :, :], from_start, out=buffers.take("writes", *g.shape))
    reads = qk.mul_(from_start.unsqueeze(-3))
    products = (reads.flatten(-3, -2) @ undecayed.mT).unflatten(-2, (2, -1)).tril_()
    return products, reads, undecayed.mul_(from_start[..., -1:, :])


def _decayed_by_levels(qk: Tensor, g: Tensor, buffers: Buffers) -> tuple[Tensor, Tensor, Tensor]:
    """Joins neighbouring blocks of 1, 2, 4... tokens.

    The decay from a token of the earlier block to one of the later block splits at their border.
    """
    chunk = g.shape[-2]
    from_start = _exp_(g)  # of each token's block
    to_end = buffers.take("to end", *g.shape).fill_(1.0)
    products = g.new_zeros(*g.shape[:-2], 2, chunk, chunk)
    products[..., 0, :, :].diagonal(0, -2, -1).copy_(torch.linalg.vecdot(*qk.unbind(-3)))
    late_rows, early_rows = buffers.take("late", g.numel()), buffers.take("early", g.numel() // 2)
    for size in (1 << level for level in range(chunk.bit_length() - 1)):
        pairs = (-1, 2, size)
        start_early, start_late = from_start.unflatten(-2, pairs).unbind(-3)
        end_early = to_end.unflatten(-2, pairs)[..., 0, :, :]
        blocks = qk.unflatten(-2, pairs)
        late, early = late_rows.view(*start_late.shape[:-2], 2, size, -1), early_rows.view(end_early.shape)
        torch.mul(blocks[..., 1, :, :].transpose(-4, -3), start_late.unsqueeze(-3), out=late)
        across = late.flatten(-3, -2) @ torch.mul(blocks[..., 1, :, 0, :, :], end_early, out=early).mT
        corners = products.unflatten(-1, pairs).unflatten(-4, pairs)[..., 1, :, :, 0, :].diagonal(0, -4, -2)
        corners.copy_(across.unflatten(-2, (2, size)).movedim(-4, -1))
        _flush_(end_early.mul_(start_late[..., -1:, :]))
        _flush_(start_late.mul_(start_early[..., -1:, :]))
    writes = to_end.mul_(qk[..., 1, :, :])
    return products, qk.mul_(from_start.unsqueeze(-3)), writes
