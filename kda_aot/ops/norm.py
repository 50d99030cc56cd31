"""The L2 norm and the gated RMS norm, along the last axis."""

from torch import Tensor

from ..dispatch.jobs.norm import GATED_NORM, L2_NORM
from ..dispatch.tensors import dense_like, require_tensor


def l2norm(x: Tensor, *, eps: float = 1e-6, out: Tensor | None = None) -> Tensor:
    """x / sqrt(sum of squares + eps) along the last axis, in fp32. `out` may be x, or have another float dtype."""
    if out is None:
        out = dense_like("x", x)
    L2_NORM.run((x, out), (eps,))
    return out


def gated_rms_norm(
    x: Tensor,
    gate: Tensor,
    weight: Tensor | None = None,
    bias: Tensor | None = None,
    *,
    activation: str = "sigmoid",
    eps: float = 1e-5,
    residual: Tensor | None = None,
    residual_out: Tensor | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """(x / sqrt(mean of squares + eps) * weight + bias) * activation(gate) along the last axis, in fp32.

    Args:
        x, gate: [..., D].
        weight, bias: [D].
        activation: "sigmoid" or "silu".
        residual: Shaped like x, and added to it first.
        residual_out: Receives that sum. It may be `residual`.
        out: Receives the output, in any float dtype. It may be x.
    """
    if out is None:
        out = dense_like("x", x)
    GATED_NORM.run((x, out, gate, residual, residual_out, weight, bias, None), (eps, activation))
    return out


def gated_rms_norm_fp8(
    x: Tensor, gate: Tensor, weight: Tensor | None, scale: Tensor, out: Tensor, *, activation: str, eps: float
) -> None:
    """`gated_rms_norm`, rounded to x's dtype, divided by the one value of `scale`, and stored as e4m3. Not public."""
    GATED_NORM.run((x, out, gate, None, None, weight, None, require_tensor("scale", scale)), (eps, activation))
