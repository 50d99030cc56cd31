"""The token-by-token recurrence that everything is judged by, and the ops around it, in fp64."""

from collections.abc import Sequence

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


def ring_records(
    k: Tensor, v: Tensor, g: Tensor, beta: Tensor, state: Tensor, rule: Rule
) -> tuple[Tensor, Tensor, Tensor]:
    """The updates, keys and gates that a ring logs for these tokens, each as [heads, tokens, channels]."""
    group, g = v.shape[-2] // k.shape[-2], log_decay(g if g.dim() == v.dim() else g[..., None], rule)
    k, v, beta = l2norm(k, rule.norm_eps) if rule.normalize_qk else k.double(), v.double(), beta.double()[..., None]
    if rule.beta != "value":
        beta = _BETA_GAINS[rule.beta] * beta.sigmoid()
    k, v, g, beta = (x.transpose(-2, -3) for x in (k, v, g, beta))
    u = torch.empty_like(v)
    for t in range(v.shape[-2]):
        k_t, v_t, g_t, beta_t, u_t = (x[..., t : t + 1, :] for x in (k, v, g, beta, u))
        u_t.copy_(beta_t * (v_t - k_t.repeat_interleave(group, -3) @ (state.double() * g_t.exp()).mT))
        state = fold_records(state, u_t, k_t, g_t)
    return u, k, g


def fold_records(state: Tensor, updates: Tensor, keys: Tensor, gates: Tensor) -> Tensor:
    """[heads, V, K] after records of [heads, count, channels]. Any further leading axes count more sequences."""
    state, keys = state.double(), keys.double().repeat_interleave(updates.shape[-3] // keys.shape[-3], -3)
    for u, k, g in zip(updates.double().unbind(-2), keys.unbind(-2), gates.double().unbind(-2), strict=True):
        state = state * g.exp()[..., None, :] + u[..., None] * k[..., None, :]
    return state


def causal_conv(
    x: Tensor, weight: Tensor, bias: Tensor | None, history: Tensor | None, silu: bool
) -> tuple[Tensor, Tensor]:
    """The output and next history of one sequence. Any further leading axes count more sequences.

    x: [tokens, C]    weight: [C, W]    history: [C, W - 1], or None for zeros
    """
    (tokens, channels), width = x.shape[-2:], weight.shape[1]
    if history is None:
        history = x.new_zeros(*x.shape[:-2], channels, width - 1)
    inputs = torch.cat([history.mT, x.to(history.dtype)], -2).double()
    y = torch.zeros_like(x, dtype=torch.float64) + (0 if bias is None else bias.double())
    for tap in range(width):
        y += inputs[..., tap : tap + tokens, :] * weight[:, tap].double()
    return F.silu(y) if silu else y, inputs[..., tokens:, :].mT


def tree_conv(
    x: Tensor, weight: Tensor, bias: Tensor | None, history: Tensor, parents: Sequence[int], silu: bool
) -> tuple[Tensor, Tensor]:
    """`causal_conv` of a draft whose token t follows token `parents[t]`: the output, and each token's history."""
    outputs: list[Tensor] = []
    histories: list[Tensor] = []
    for t, parent in enumerate(parents):
        before = histories[parent].to(history.dtype) if t else history
        y, after = causal_conv(x[..., t : t + 1, :], weight, bias, before, silu)
        outputs.append(y)
        histories.append(after)
    return torch.cat(outputs, -2), torch.stack(histories, -3)


def chunk_cumsum(g: Tensor, chunk_size: int, reverse: bool = False) -> Tensor:
    """The running sums of one sequence, [tokens, ...]."""
    chunks = g.double().split(chunk_size)
    return torch.cat([chunk.flip(0).cumsum(0).flip(0) if reverse else chunk.cumsum(0) for chunk in chunks])


def chunk_indices(lengths: Sequence[int], chunk_size: int) -> list[list[int]]:
    return [[n, first // chunk_size] for n, length in enumerate(lengths) for first in range(0, length, chunk_size)]


def l2norm(x: Tensor, eps: float = 1e-6) -> Tensor:
    return x.double() * torch.rsqrt(x.double().square().sum(-1, keepdim=True) + eps)


def gated_rms_norm(
    x: Tensor,
    gate: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    activation: str = "sigmoid",
    eps: float = 1e-5,
) -> Tensor:
    y = x.double() * torch.rsqrt(x.double().square().mean(-1, keepdim=True) + eps)
    y = y * (1 if weight is None else weight.double()) + (0 if bias is None else bias.double())
    return y * (F.silu(gate.double()) if activation == "silu" else gate.double().sigmoid())


def gather_states(state: Tensor, slots: Sequence[int], resume: Sequence[bool]) -> Tensor:
    """In the dtype of `state`, since nothing is computed."""
    out = state.new_zeros(len(slots), *state.shape[1:])
    for n, slot in enumerate(slots):
        if resume[n] and 0 <= slot < len(state):
            out[n] = state[slot]
    return out


def conv_and_step(
    qkv: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor,
    history: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    rule: Rule,
) -> tuple[Tensor, Tensor, Tensor]:
    """Fused decode before its norm: the output, state and history after one token for each sequence."""
    heads, values, keys = state.shape[1:]
    mixed, history = causal_conv(qkv[:, None], weight, bias, history, silu=True)
    q, k = mixed[..., : -heads * values].unflatten(-1, (2, -1, keys)).unbind(-3)
    v = mixed[..., -heads * values :].unflatten(-1, (heads, values))
    out, state = recurrence(q, k, v, g[:, None], beta[:, None], state, rule)
    return out[:, 0], state, history


def relative_error(actual: Tensor, expected: Tensor) -> float:
    """The L2 norm of the difference over that of `expected`. NaN, which passes no bound, if either holds one."""
    difference = (actual.double() - expected.double()).norm().item()
    return difference and difference / max(expected.double().norm().item(), 1e-300)
