"""The L2 norm and the gated RMS norm, in fp32."""

import torch
import torch.nn.functional as F
from torch import Tensor

from .activations import widened


def normalize(
    x: Tensor,
    out: Tensor,
    gate: Tensor | None,
    weight: Tensor | None,
    share: float,
    eps: float,
    silu: bool,
    bias: Tensor | None = None,
    residual: Tensor | None = None,
    residual_out: Tensor | None = None,
    fp8_scale: Tensor | None = None,
) -> None:
    """`share` of the sum of squares goes under the root: 1 / D for the RMS norm, 1 for the L2 norm."""
    y, factor = widened(x), None if gate is None else widened(gate)
    if residual is not None:
        y += residual
    if residual_out is not None:
        residual_out.copy_(y)
    y *= torch.linalg.vector_norm(y, dim=-1, keepdim=True).square_().mul_(share).add_(eps).rsqrt_()
    if weight is not None:
        y *= weight
    if bias is not None:
        y += bias
    if factor is not None:
        y *= F.silu(factor, inplace=True) if silu else factor.sigmoid_()
    if fp8_scale is not None:
        limit = torch.finfo(out.dtype).max
        y = (y.to(x.dtype).float() * fp8_scale.float().reciprocal().reshape(())).clamp_(-limit, limit)
    out.copy_(y)
