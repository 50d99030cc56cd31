"""The norms, which vLLM and SGLang spell alike."""

import torch
from torch import Tensor, nn

from ..dispatch.tensors import dense_like, require_tensor
from ..ops.norm import gated_rms_norm, l2norm
from ..refusals import RefusedValue, refuse
from ._arguments import viewed

_ACTIVATIONS = {"sigmoid": "sigmoid", "silu": "silu", "swish": "silu"}


def l2norm_fwd(x: Tensor, eps: float = 1e-6, output_dtype: torch.dtype | None = None) -> Tensor:
    return l2norm(x, eps=eps, out=dense_like("x", x, output_dtype))


def rms_norm_gated(
    x: Tensor,
    g: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    activation: str = "swish",
    residual: Tensor | None = None,
    prenorm: bool = False,
    residual_in_fp32: bool = False,
    eps: float = 1e-6,
) -> Tensor | tuple[Tensor, Tensor]:
    """A new tensor; with `prenorm`, also the sum of x and `residual`. g may split its rows differently from x."""
    (rows, g), total = _split_alike(x, g), None
    if residual is not None:
        residual = viewed("residual", residual, *rows.shape)
    if prenorm:
        dtype = residual.dtype if residual is not None else torch.float32 if residual_in_fp32 else None
        total = dense_like("x", rows, dtype)
    y = gated_rms_norm(
        rows, g, weight, bias, activation=native_activation(activation), eps=eps, residual=residual, residual_out=total
    )
    y = viewed("x", y, *x.shape)
    return y if total is None else (y, total.view(x.shape))


def rms_norm_gated_in_place(
    x: Tensor,
    g: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    activation: str = "swish",
    residual: Tensor | None = None,
    prenorm: bool = False,
    residual_in_fp32: bool = False,
    eps: float = 1e-6,
) -> Tensor | tuple[Tensor, Tensor]:
    """For the engines' layers. Their own norm overwrites a dense x, which makes their copy of the result free."""
    if residual is not None or prenorm or not require_tensor("x", x).is_contiguous():
        return rms_norm_gated(x, g, weight, bias, activation, residual, prenorm, residual_in_fp32, eps)
    rows, g = _split_alike(x, g)
    gated_rms_norm(rows, g, weight, bias, activation=native_activation(activation), eps=eps, out=rows)
    return x


def _split_alike(x: Tensor, g: Tensor) -> tuple[Tensor, Tensor]:
    """Splitting an axis is always a view, whereas joining two is not if the rows are strided."""
    shape = require_tensor("x", x).shape
    common = g.shape if require_tensor("g", g).ndim > len(shape) and g.shape[-1:] == shape[-1:] else shape
    return viewed("x", x, *common), viewed("g", g, *common)


class FusedRMSNormGated(nn.Module):
    """`rms_norm_gated` with a weight. It always runs the fused op, which is what `enforce_enable` asks for."""

    def __init__(
        self,
        hidden_size: int,
        elementwise_affine: bool = True,
        eps: float = 1e-5,
        activation: str = "swish",
        device: torch.device | None = None,
        dtype: torch.dtype | None = None,
        enforce_enable: bool = False,
    ) -> None:
        super().__init__()
        native_activation(activation)
        self.hidden_size, self.elementwise_affine = hidden_size, elementwise_affine
        self.eps, self.activation = eps, activation
        self.weight = nn.Parameter(torch.ones(hidden_size, device=device, dtype=dtype)) if elementwise_affine else None
        self.bias = None

    def forward(
        self,
        x: Tensor,
        g: Tensor,
        residual: Tensor | None = None,
        prenorm: bool = False,
        residual_in_fp32: bool = False,
    ) -> Tensor | tuple[Tensor, Tensor]:
        return rms_norm_gated(
            x, g, self.weight, self.bias, self.activation, residual, prenorm, residual_in_fp32, self.eps
        )


def native_activation(activation: str) -> str:
    if activation not in _ACTIVATIONS:
        raise RefusedValue(f"activation must be one of {', '.join(map(repr, _ACTIVATIONS))}, not {activation!r}")
    return _ACTIVATIONS[activation]


def gated_norm_activation(z: Tensor | None, is_rms_norm: bool, norm_before_gate: bool, activation: str) -> str:
    """The engines' norm has many forms, of which Gated DeltaNet uses one."""
    refuse(
        **{"z=None": z is None, "is_rms_norm=False": not is_rms_norm, "norm_before_gate=False": not norm_before_gate}
    )
    return native_activation(activation)
