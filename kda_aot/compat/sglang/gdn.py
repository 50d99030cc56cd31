"""SGLang's ops for Gated DeltaNet."""

from torch import Tensor

from ...ops.dispatch import require_tensor
from ...ops.norm import gated_rms_norm
from .._arguments import make_rule, refuse, viewed
from .._gdn import activate_gates, decode_rows_into, gated_norm_activation


def fused_recurrent_gated_delta_rule_packed_decode(
    mixed_qkv: Tensor,
    a: Tensor,
    b: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    scale: float | None,
    initial_state: Tensor,
    out: Tensor,
    ssm_state_indices: Tensor,
    use_qk_l2norm_in_kernel: bool = False,
) -> tuple[Tensor, Tensor]:
    """One token for each row of [batch, q|k|v], into `out` of [batch, 1, value heads, V]."""
    rule = make_rule(A_log, dt_bias, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale)
    return decode_rows_into(out, mixed_qkv, a, b, initial_state, ssm_state_indices, rule, pad_slot=-1)


def fused_gdn_gating(
    A_log: Tensor, a: Tensor, b: Tensor, dt_bias: Tensor, beta: float = 1.0, threshold: float = 20.0
) -> tuple[Tensor, Tensor]:
    """Raw [tokens, value heads] as the log decay and beta, both fp32 [1, tokens, value heads]."""
    rule = make_rule(A_log, dt_bias, raw_gate=True, softplus_beta=beta, softplus_threshold=threshold)
    decay, strength = activate_gates(a, b, rule)
    return decay[None], strength[None]


def fused_qkv_split_gdn_prefill(
    mixed_qkv: Tensor, num_q_heads: int, num_k_heads: int, num_v_heads: int, head_q: int, head_k: int, head_v: int
) -> tuple[Tensor, ...]:
    """Views of [tokens, q|k|v], each [1, tokens, heads, channels]. The ops read them in place."""
    shapes = (num_q_heads, head_q), (num_k_heads, head_k), (num_v_heads, head_v)
    widths = [heads * size for heads, size in shapes]
    if require_tensor("mixed_qkv", mixed_qkv).shape[1:] != (sum(widths),):
        raise ValueError(f"mixed_qkv must have shape [tokens, {sum(widths)}], not {list(mixed_qkv.shape)}")
    return tuple(part.unflatten(2, shape) for part, shape in zip(mixed_qkv[None].split(widths, 2), shapes, strict=True))


def layernorm_fn(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    z: Tensor | None = None,
    eps: float = 1e-6,
    group_size: int | None = None,
    norm_before_gate: bool = True,
    is_rms_norm: bool = False,
    activation: str = "swish",
) -> Tensor:
    """The gated RMS norm along the last axis. z may split the rows of x into tokens and heads."""
    activation = gated_norm_activation(z, is_rms_norm, norm_before_gate, activation)
    refuse(group_size=group_size not in (None, require_tensor("x", x).shape[-1]))
    gate = require_tensor("z", z)
    return gated_rms_norm(viewed("x", x, *gate.shape), gate, weight, bias, activation=activation, eps=eps).view(x.shape)
