"""The token-by-token recurrence that everything is judged by, in fp64."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .options import Rule

_BETA_GAINS = {"sigmoid": 1.0, "double_sigmoid": 2.0}


def log_decay(g: Tensor, rule: Rule) -> Tensor:
    """The activated gate. g: [..., heads, channels]."""
    g, heads = g.double(), g.shape[-2]
    if rule.gate == "log":
        return g
    rate = 1.0 if rule.A_log is None else rule.A_log.double().exp().reshape(heads, 1)
    x = g if rule.dt_bias is None else g + rule.dt_bias.double().reshape(heads, -1)
    if rule.gate == "softplus":
        return -rate * F.softplus(x, rule.softplus_beta, rule.softplus_threshold)
    assert rule.lower_bound is not None
    return rule.lower_bound * torch.sigmoid(rate * x)


def recurrence(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, state: Tensor | None, rule: Rule
) -> tuple[Tensor, Tensor]:
    """The output and final state of one sequence. Any further leading axes count more sequences.

    q, k: [tokens, key heads, K]    v: [tokens, heads, V]    state: [heads, V, K], or None for zeros
    g: [tokens, heads, K] or [tokens, heads]    beta: [tokens, heads] or v's shape
    """
    group = v.shape[-2] // k.shape[-2]
    q, k = (x.double().repeat_interleave(group, -2) for x in (q, k))
    if rule.normalize_qk:
        q, k = (x * torch.rsqrt(x.square().sum(-1, keepdim=True) + rule.norm_eps) for x in (q, k))
    q = q * (k.shape[-1] ** -0.5 if rule.scale is None else rule.scale)
    g, beta = (x if x.dim() == v.dim() else x[..., None] for x in (g, beta))
    decay, v, beta = log_decay(g, rule).exp(), v.double(), beta.double()
    if rule.beta != "value":
        beta = _BETA_GAINS[rule.beta] * beta.sigmoid()
    state = v.new_zeros(*v.shape[:-3], *v.shape[-2:], k.shape[-1]) if state is None else state.double()
    out = torch.empty_like(v)
    for q_t, k_t, v_t, decay_t, beta_t, out_t in zip(*(x.unbind(-3) for x in (q, k, v, decay, beta, out)), strict=True):
        state = state * decay_t[..., None, :]
        update = beta_t * (v_t - (state @ k_t[..., None])[..., 0])
        state = state + update[..., None] * k_t[..., None, :]
        out_t.copy_((state @ q_t[..., None])[..., 0])
    return out, state


def relative_error(actual: Tensor, expected: Tensor) -> float:
    """The L2 norm of the difference over that of `expected`. NaN, which passes no bound, if either holds one."""
    difference = (actual.double() - expected.double()).norm().item()
    return difference and difference / max(expected.double().norm().item(), 1e-300)
