"""A layer's whole decode step: convolution, recurrence and gated norm, with fp32 between them."""

from typing import NamedTuple

import torch
from torch import Tensor

from ..options import Batch, Rule
from .conv import causal_conv
from .decode import decode
from .norm import normalize
from .sequences import find_sequences, zero_padding


class Convolution(NamedTuple):
    state: Tensor
    q_weight: Tensor
    k_weight: Tensor
    v_weight: Tensor
    bias: Tensor | None


class OutputNorm(NamedTuple):
    gate: Tensor | None  # without it there is no norm
    weight: Tensor | None
    eps: float
    silu: bool


def decode_fused(
    qkv: Tensor,
    g: Tensor,
    beta: Tensor,
    out: Tensor,
    state: Tensor,
    conv: Convolution,
    norm: OutputNorm,
    rule: Rule,
    batch: Batch,
    seed: Tensor | None,
) -> None:
    """qkv: [sequences, channels]. g, beta, out and the norm's gate: [sequences, 1, heads, channels]."""
    slots = min(len(state), len(conv.state))
    x, weights = qkv[:, None], (conv.q_weight, conv.k_weight, conv.v_weight)
    mixed, o = (torch.empty_like(like, dtype=torch.float32) for like in (x, out))
    weight = torch.cat([part.float() for part in weights])
    causal_conv(x, weight, conv.bias, conv.state[:slots], mixed, batch=batch, silu=True, zero_padded=True)
    q, k, v = mixed.split([len(part) for part in weights], -1)
    values, keys = state.shape[2:]
    q, k, v = q.unflatten(-1, (-1, keys)), k.unflatten(-1, (-1, keys)), v.unflatten(-1, (-1, values))
    decode(q, k, v, g, beta, o, state[:slots], None, None, True, rule, batch, seed)
    if norm.gate is not None:
        normalize(o, o, norm.gate, norm.weight, 1 / values, norm.eps, norm.silu)
        zero_padding(o, batch, find_sequences(batch, x, state[:slots]))
    out.copy_(o)
