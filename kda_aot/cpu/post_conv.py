"""Gated DeltaNet's step between its convolution and its prefill, in fp32."""

from collections.abc import Sequence

from torch import Tensor

from ..options import Rule
from .activations import log_decay, normalize_, widened


def split_and_activate(
    qkv: Tensor, a: Tensor, b: Tensor, outputs: Sequence[Tensor], rule: Rule, beta_scale: float, as_decay: bool
) -> None:
    q, k, v, g, beta = outputs
    for out, part in zip((q, k, v), qkv.split([x.shape[1] * x.shape[2] for x in (q, k, v)], 1), strict=True):
        rows = part.unflatten(1, out.shape[1:])
        out.copy_(rows if out is v else normalize_(widened(rows), rule))
    gate = log_decay(a[..., None], rule)[..., 0]
    g.copy_(gate.exp_() if as_decay else gate)
    beta.copy_(widened(b).sigmoid_().mul_(beta_scale))
