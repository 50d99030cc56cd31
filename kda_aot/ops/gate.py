"""Activating gates and beta on their own, and summing gates inside chunks."""

import torch
from torch import Tensor

from ..dispatch.jobs.gate import BETA, CUMSUM, GATE
from ..dispatch.rule import DEFAULT_RULE, split_rule
from ..dispatch.tensors import dense_like
from ..options import Rule


def activate_gate(g: Tensor, rule: Rule, *, out: Tensor | None = None) -> Tensor:
    """The log decay that `rule` makes of g, [..., heads, channels]. It is fp32, unless `out` has another dtype.

    Pass one gate for each head as `g[..., None]`.
    """
    if out is None:
        out = dense_like("g", g, torch.float32)
    rule_tensors, rule_settings = split_rule(rule)
    GATE.run((g, out, *rule_tensors), rule_settings)
    return out


def activate_beta(beta: Tensor, *, out: Tensor | None = None) -> Tensor:
    """sigmoid(beta). It is fp32, unless `out` has another dtype."""
    if out is None:
        out = dense_like("beta", beta, torch.float32)
    BETA.run((beta, out), ())
    return out


def chunk_cumsum(
    g: Tensor,
    chunk_size: int,
    *,
    rule: Rule = DEFAULT_RULE,
    cu_seqlens: Tensor | None = None,
    reverse: bool = False,
    scale: float = 1.0,
    out: Tensor | None = None,
) -> Tensor:
    """Activate g by `rule`, and sum it over tokens, inclusively, restarting at each chunk and each sequence.

    Args:
        g: [batch, tokens, heads] or [batch, tokens, heads, channels].
        chunk_size: A power of two.
        cu_seqlens: As in `Batch`. The tokens after the last sequence give zeros.
        reverse: Sum from each token to the end of its chunk.
        scale: Multiplies the result.
        out: Receives the output, in any float dtype. The default is fp32.
    """
    if out is None:
        out = dense_like("g", g, torch.float32)
    rule_tensors, rule_settings = split_rule(rule)
    CUMSUM.run((g, out, cu_seqlens, *rule_tensors), (chunk_size, reverse, scale, *rule_settings))
    return out
