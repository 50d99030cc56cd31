"""SGLang's one-launch decode for Kimi K3."""

from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...ops.fused import decode_fused
from ...options import Batch
from ...refusals import RefusedValue
from .._arguments import make_rule, state_shape, viewed


def kda_fused_decode(
    mixed_qkv: Tensor,
    a: Tensor,
    b: Tensor,
    conv_states: Tensor,
    w_q_t: Tensor,
    w_k_t: Tensor,
    w_v_t: Tensor,
    conv_bias: Tensor | None,
    A_log: Tensor,
    dt_bias: Tensor,
    onorm_g: Tensor,
    onorm_weight: Tensor,
    ssm_states: Tensor,
    cache_indices: Tensor,
    scale: float | None,
    onorm_eps: float,
    lower_bound: float | None = None,
) -> Tensor:
    """Convolution, SiLU, one KDA step and the gated norm. Weights and `conv_states` have taps before channels."""
    rows, (_, heads, values, keys) = len(require_tensor("mixed_qkv", mixed_qkv)), state_shape("ssm_states", ssm_states)
    try:
        weights = w_q_t.t(), w_k_t.t(), w_v_t.t()
    except (AttributeError, RuntimeError):
        raise RefusedValue("w_q_t, w_k_t and w_v_t must be tensors of shape [taps, channels]") from None
    return decode_fused(
        mixed_qkv, viewed("a", a, rows, heads, keys), viewed("b", b, rows, heads), ssm_states,
        require_tensor("conv_states", conv_states).mT, weights, conv_bias,
        rule=make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True, scale=scale),
        batch=Batch(slots=cache_indices), output_gate=viewed("onorm_g", onorm_g, rows, heads, values),
        norm_weight=onorm_weight, norm_eps=onorm_eps,
    )[None]  # fmt: skip
