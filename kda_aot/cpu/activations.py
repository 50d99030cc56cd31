"""Gates, beta and normalisation, in fp32. A result is a new, contiguous tensor, unless the name ends in _."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..options import Rule


def widened(x: Tensor) -> Tensor:
    """A dense fp32 copy, so that what follows gives the same bits for any strides and may work in place."""
    if x.dtype != torch.float32:
        return x.float().contiguous()
    return x.clone(memory_format=torch.contiguous_format)


def log_decay(g: Tensor, rule: Rule) -> Tensor:
    """The natural log of the decay. g: [..., heads, channels]."""
    return log_decay_(widened(g), rule)


def log_decay_(x: Tensor, rule: Rule) -> Tensor:
    """The same from an fp32 gate, which may be overwritten."""
    heads = x.shape[-2]
    if rule.gate == "log":
        return x
    rate = 1.0 if rule.A_log is None else widened(rule.A_log).exp_().reshape(heads, 1)
    if rule.dt_bias is not None:
        x += rule.dt_bias.float().reshape(heads, -1)
    if rule.gate == "softplus":
        return F.softplus(x, rule.softplus_beta, rule.softplus_threshold).mul_(-rate)
    assert rule.lower_bound is not None
    return x.mul_(rate).sigmoid_().mul_(rule.lower_bound)


def write_strength(beta: Tensor, rule: Rule) -> Tensor:
    x = widened(beta)
    if rule.beta == "value":
        return x
    return x.sigmoid_().mul_(2.0) if rule.beta == "double_sigmoid" else x.sigmoid_()


def normalize_(x: Tensor, rule: Rule, scale: float = 1.0) -> Tensor:
    """Turn an fp32 q or k into what the recurrence uses, in place."""
    if not rule.normalize_qk:
        return x if scale == 1 else x.mul_(scale)
    gain = torch.linalg.vector_norm(x, dim=-1, keepdim=True).square_().add_(rule.norm_eps).rsqrt_()
    return x.mul_(gain if scale == 1 else gain.mul_(scale))


def query_scale(rule: Rule, keys: int) -> float:
    return keys**-0.5 if rule.scale is None else rule.scale
