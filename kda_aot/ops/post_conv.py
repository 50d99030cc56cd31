"""Gated DeltaNet's step between its convolution and its prefill. vLLM's dialect uses it; it is not public."""

import torch
from torch import Tensor

from ..dispatch.jobs.post_conv import POST_CONV
from ..dispatch.rule import split_rule
from ..dispatch.tensors import require_tensor
from ..options import Rule

Parts = tuple[Tensor, Tensor, Tensor, Tensor, Tensor]


def new_parts(qkv: Tensor, key_heads: int, keys: int, heads: int, values: int) -> Parts:
    """Unfilled q, k, v, g and beta."""
    tokens = require_tensor("conv_output", qkv).shape[:1]
    return (
        qkv.new_empty((*tokens, key_heads, keys)),
        qkv.new_empty((*tokens, key_heads, keys)),
        qkv.new_empty((*tokens, heads, values)),
        qkv.new_empty((*tokens, heads), dtype=torch.float32),
        qkv.new_empty((*tokens, heads), dtype=torch.float32),
    )


def split_and_activate(
    qkv: Tensor, a: Tensor, b: Tensor, parts: Parts, rule: Rule, beta_scale: float, as_decay: bool
) -> None:
    """Fill `new_parts` from rows of [tokens, q|k|v] and the raw gate and beta of [tokens, value heads].

    `rule` has the softplus gate, and says whether to normalise q and k. With `as_decay`, g receives the decay itself.
    """
    rule_tensors, rule_settings = split_rule(rule)
    POST_CONV.run((qkv, a, b, *parts, *rule_tensors), (beta_scale, as_decay, *rule_settings))
