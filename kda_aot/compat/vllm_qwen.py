"""vLLM's ops for Qwen's Gated DeltaNet on a GPU. States are [V, K], and a slot of 0 or less is padding."""

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.decode import decode
from ..ops.norm import gated_rms_norm, gated_rms_norm_fp8
from ..ops.post_conv import new_parts, split_and_activate
from ..options import Batch
from ..refusals import RefusedValue, refuse
from ._arguments import NULL_BLOCK, PEER_CHUNK, count_sequences, cut_A_log, first_rows, make_rule, token_shape, viewed
from ._chunked import prefill_from, vllm_checkpoints
from ._norms import gated_norm_activation
from ._packed import decode_rows_into

__all__ = [
    "chunk_gated_delta_rule",
    "fused_gdn_gated_rms_norm",
    "fused_post_conv_prep",
    "fused_recurrent_gated_delta_rule_packed_decode",
    "fused_sigmoid_gating_delta_rule_update",
    "layer_norm_fwd",
]


def chunk_gated_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    cu_seqlens: Tensor | None = None,
    chunk_indices: Tensor | None = None,
    chunk_offsets: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    core_attn_out: Tensor | None = None,
    checkpoint_state: Tensor | None = None,
    checkpoint_offsets: Tensor | None = None,
    *,
    workspace: Tensor | None = None,
) -> tuple[Tensor, Tensor | None]:
    """Prefill from an activated gate and beta. `core_attn_out` is flat, and its start receives the output."""
    out = core_attn_out
    if out is not None:
        out = viewed("core_attn_out", out[: require_tensor("v", v).numel()], *v.shape)
    rule = make_rule(raw_gate=False, normalize=use_qk_l2norm_in_kernel, scale=scale)
    return prefill_from(
        q, k, v, g, beta, initial_state, output_final_state, rule, cu_seqlens,
        checkpoints=vllm_checkpoints(checkpoint_state, checkpoint_offsets, PEER_CHUNK), out=out, workspace=workspace,
    )  # fmt: skip


def fused_sigmoid_gating_delta_rule_update(
    A_log: Tensor,
    a: Tensor,
    b: Tensor,
    dt_bias: Tensor,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    beta: float = 1.0,
    threshold: float = 20.0,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    inplace_final_state: bool = True,
    cu_seqlens: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    is_kda: bool = False,
    beta_scale: float = 1.0,
) -> tuple[Tensor, Tensor]:
    """Decode in place from a raw gate a and a raw beta b, speculatively if there is a slot for each token."""
    refuse(**{"inplace_final_state=False": not inplace_final_state, "this beta_scale": beta_scale not in (1, 2)})
    sequences, tokens = count_sequences(q, cu_seqlens), token_shape("v", v)[:3]
    pool = require_tensor("initial_state", initial_state)
    slots = first_rows(require_tensor("ssm_state_indices", ssm_state_indices), sequences)
    rule = make_rule(
        A_log, dt_bias, raw_gate=True, raw_beta=True, double_beta=beta_scale == 2, normalize=use_qk_l2norm_in_kernel,
        scale=scale, softplus_beta=beta, softplus_threshold=threshold,
    )  # fmt: skip
    accepted = first_rows(num_accepted_tokens, sequences)
    batch = Batch(cu_seqlens=cu_seqlens, slots=slots, accepted=accepted, pad_slot=NULL_BLOCK)
    g = viewed("a", a, *tokens, q.shape[3]) if is_kda else viewed("a", a, *tokens)
    return decode(q, k, v, g, viewed("b", b, *tokens), pool, rule=cut_A_log(rule, v), batch=batch), pool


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
    return decode_rows_into(out, mixed_qkv, a, b, initial_state, ssm_state_indices, rule, NULL_BLOCK)


def fused_post_conv_prep(
    conv_output: Tensor,
    a: Tensor,
    b: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    num_k_heads: int,
    head_k_dim: int,
    head_v_dim: int,
    apply_l2norm: bool = True,
    output_g_exp: bool = False,
    beta_scale: float = 1.0,
) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
    """Dense q, k and v from rows of [tokens, q|k|v], and the fp32 gate and beta."""
    parts = new_parts(conv_output, num_k_heads, head_k_dim, require_tensor("A_log", A_log).numel(), head_v_dim)
    rule = make_rule(A_log, dt_bias, raw_gate=True, normalize=apply_l2norm)
    split_and_activate(conv_output, a, b, parts, rule, beta_scale, bool(output_g_exp))
    return parts


def fused_gdn_gated_rms_norm(
    x: Tensor,
    z: Tensor,
    weight: Tensor,
    out: Tensor,
    eps: float,
    num_v_heads: int,
    head_v_dim: int,
    norm_before_gate: bool,
    activation: str,
    scale: Tensor | None = None,
) -> None:
    """Qwen3.5's norm of each head in [tokens, heads * V]. With `scale`, `out` is e4m3 and takes the result over it."""
    activation = gated_norm_activation(z, True, norm_before_gate, activation)
    shape = *require_tensor("x", x).shape[:1], num_v_heads, head_v_dim
    x, z, out = viewed("x", x, *shape), viewed("z", z, *shape), viewed("out", out, *shape)
    if scale is None:
        gated_rms_norm(x, z, weight, activation=activation, eps=eps, out=out)
    else:
        gated_rms_norm_fp8(x, z, weight, scale, out, activation=activation, eps=eps)


def layer_norm_fwd(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    eps: float,
    z: Tensor | None = None,
    out: Tensor | None = None,
    group_size: int | None = None,
    norm_before_gate: bool = True,
    is_rms_norm: bool = False,
    activation: str = "swish",
) -> tuple[Tensor, None, None]:
    """The gated RMS norm of [rows, groups * group_size], with one weight for all groups. It keeps no statistics."""
    activation = gated_norm_activation(z, is_rms_norm, norm_before_gate, activation)
    try:
        rows, width = require_tensor("x", x).shape
    except ValueError:
        raise RefusedValue(f"x must have shape [rows, channels], not {list(x.shape)}") from None
    size = group_size or width
    if require_tensor("weight", weight).ndim == 2 and (weight.stride(0) == 0 or len(weight) == 1):
        weight = weight[0]
    refuse(**{"a weight for each group": weight.numel() != size})
    shape = rows, width // size, size
    result = gated_rms_norm(
        viewed("x", x, *shape), viewed("z", require_tensor("z", z), *shape), weight, bias,
        activation=activation, eps=eps, out=None if out is None else viewed("out", out, *shape),
    )  # fmt: skip
    return result.view(rows, width) if out is None else out, None, None
