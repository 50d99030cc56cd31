"""SGLang's ops for Gated DeltaNet."""

import torch
from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...ops.gate import activate_beta, activate_gate
from ...ops.norm import gated_rms_norm
from ...refusals import RefusedValue, refuse
from .._arguments import cut_A_log, make_rule, viewed
from .._conv import Activation
from .._norms import gated_norm_activation
from .._packed import decode_rows_into
from .conv import causal_conv1d_update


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
    g = activate_gate(require_tensor("a", a)[..., None], cut_A_log(rule, a, head_axis=-1))
    return g.squeeze(-1)[None], activate_beta(b)[None]


def fused_qkv_split_gdn_prefill(
    mixed_qkv: Tensor, num_q_heads: int, num_k_heads: int, num_v_heads: int, head_q: int, head_k: int, head_v: int
) -> tuple[Tensor, ...]:
    """Dense copies from [tokens, q|k|v], each [1, tokens, heads, channels]."""
    shapes = (num_q_heads, head_q), (num_k_heads, head_k), (num_v_heads, head_v)
    widths = [heads * size for heads, size in shapes]
    if require_tensor("mixed_qkv", mixed_qkv).shape[1:] != (sum(widths),):
        raise RefusedValue(f"mixed_qkv must have shape [tokens, {sum(widths)}], not {list(mixed_qkv.shape)}")
    parts = mixed_qkv[None].split(widths, 2)
    return tuple(_dense_copy(part.unflatten(2, shape)) for part, shape in zip(parts, shapes, strict=True))


def fused_qkvzba_split_reshape_cat_contiguous(
    mixed_qkvz: Tensor, mixed_ba: Tensor, num_heads_qk: int, num_heads_v: int, head_qk: int, head_v: int
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """[tokens, q|k|v|z] and [tokens, b|a] as dense copies of q|k|v, z, b and a."""
    qkv_dim = 2 * num_heads_qk * head_qk + num_heads_v * head_v
    qkv, z, b, a = _split_projections(mixed_qkvz, mixed_ba, qkv_dim, num_heads_v, head_v)
    return _dense_copy(qkv), z, b, a


def fused_qkvzba_causal_conv1d_update_contiguous(
    mixed_qkvz: Tensor,
    mixed_ba: Tensor,
    conv_state: Tensor,
    conv_weight: Tensor,
    conv_bias: Tensor | None,
    conv_state_indices: Tensor,
    *,
    qkv_dim: int,
    v_dim: int,
    num_v_heads: int,
    head_v_dim: int,
    activation: Activation,
    pad_slot_id: int = -1,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """That split, with one step of the convolution applied to q|k|v."""
    qkv, z, b, a = _split_projections(mixed_qkvz, mixed_ba, qkv_dim, num_v_heads, head_v_dim)
    qkv = causal_conv1d_update(
        qkv, conv_state, conv_weight, conv_bias, activation,
        conv_state_indices=conv_state_indices, pad_slot_id=pad_slot_id,
    )  # fmt: skip
    return qkv, z, b, a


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


def _split_projections(
    qkvz: Tensor, ba: Tensor, qkv_dim: int, heads: int, values: int
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Only q|k|v stays a view."""
    for name, rows, width in (("mixed_qkvz", qkvz, qkv_dim + heads * values), ("mixed_ba", ba, 2 * heads)):
        if require_tensor(name, rows).shape[1:] != (width,):
            raise RefusedValue(f"{name} must have shape [tokens, {width}], not {list(rows.shape)}")
    z, b, a = map(_dense_copy, (qkvz[:, qkv_dim:].unflatten(1, (heads, values)), ba[:, :heads], ba[:, heads:]))
    return qkvz[:, :qkv_dim], z, b, a


def _dense_copy(view: Tensor) -> Tensor:
    """Some of the kernels that SGLang passes these to ignore strides."""
    return view.clone(memory_format=torch.contiguous_format)
