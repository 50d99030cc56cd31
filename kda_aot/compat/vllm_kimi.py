"""vLLM's ops for Kimi K3 and Kimi-Linear. States are [V, K], and a slot of 0 or less is padding."""

from typing import Any

import torch
from torch import Tensor

from ..catalog.delta_rule import KEY_SIZES
from ..catalog.layers import WIDTHS
from ..dispatch.tensors import require_tensor
from ..ops.decode import decode, decode_packed
from ..ops.fused import decode_fused
from ..ops.gate import activate_gate
from ..options import Batch
from ..refusals import RefusedAssertion, RefusedValue
from ._arguments import (
    FLOATS,
    NULL_BLOCK,
    PEER_CHUNK,
    count_sequences,
    cut_A_log,
    expect,
    first_rows,
    make_rule,
    viewed,
)
from ._chunked import prefill_from, vllm_checkpoints
from ._packed import one_slot_each

__all__ = [
    "chunk_kda",
    "chunk_kda_with_fused_gate",
    "fused_kda_decode",
    "fused_kda_gate",
    "fused_recurrent_kda",
    "fused_recurrent_kda_fwd",
    "fused_recurrent_kda_packed_decode",
    "is_flashkda_supported",
    "is_fused_kda_decode_supported",
]


def fused_kda_gate(
    g: Tensor,
    A: Tensor,
    head_k_dim: int,
    g_bias: Tensor | None = None,
    beta: float = 1.0,
    threshold: float = 20.0,
    lower_bound: float | None = None,
) -> Tensor:
    """Raw [..., heads * K] as fp32 log decays, [..., heads, K]."""
    g = viewed("g", g, *require_tensor("g", g).shape[:-1], require_tensor("A", A).numel(), head_k_dim)
    return activate_gate(
        g, make_rule(A, g_bias, lower_bound, raw_gate=True, softplus_beta=beta, softplus_threshold=threshold)
    )


def chunk_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Tensor | None]:
    """Prefill from an activated gate and beta."""
    rule = make_rule(raw_gate=False, normalize=use_qk_l2norm_in_kernel, scale=scale)
    return prefill_from(q, k, v, g, beta, initial_state, output_final_state, rule, cu_seqlens)


def chunk_kda_with_fused_gate(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    raw_g: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    g_bias: Tensor | None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    lower_bound: float | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    out: Tensor | None = None,
    checkpoint_state: Tensor | None = None,
    checkpoint_offsets: Tensor | None = None,
    *,
    _workspace: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Tensor | None]:
    """Prefill from a raw gate and beta. The chunk tables of the AMD version are accepted, and not needed."""
    rule = make_rule(
        A_log, g_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale
    )
    checkpoints = vllm_checkpoints(checkpoint_state, checkpoint_offsets, PEER_CHUNK)
    return prefill_from(
        q, k, v, raw_g, raw_beta, initial_state, output_final_state, rule, cu_seqlens,
        checkpoints=checkpoints, out=out, workspace=_workspace,
    )  # fmt: skip


def fused_recurrent_kda_fwd(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    inplace_final_state: bool = True,
    cu_seqlens: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = True,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    lower_bound: float | None = None,
    use_gate_in_kernel: bool = False,
    use_beta_sigmoid_in_kernel: bool = False,
    out: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    """Decode in place, speculatively if there is a slot for each token. Bad input is an AssertionError."""
    if initial_state is None or cu_seqlens is None or ssm_state_indices is None:
        raise RefusedAssertion("initial_state, cu_seqlens and ssm_state_indices are all required")
    expect(inplace_final_state, "inplace_final_state must be true")
    expect(A_log is not None or not use_gate_in_kernel, "use_gate_in_kernel needs A_log")
    rule = make_rule(
        A_log, dt_bias, lower_bound, raw_gate=use_gate_in_kernel, raw_beta=use_beta_sigmoid_in_kernel,
        normalize=use_qk_l2norm_in_kernel, scale=scale,
    )  # fmt: skip
    try:
        sequences = count_sequences(q, cu_seqlens)
        if require_tensor("ssm_state_indices", ssm_state_indices).ndim == 1:
            expect(q.shape[1] == sequences, "ssm_state_indices of one axis needs one token for each sequence")
        slots, accepted = first_rows(ssm_state_indices, sequences), first_rows(num_accepted_tokens, sequences)
        batch = Batch(cu_seqlens=cu_seqlens, slots=slots, accepted=accepted, pad_slot=NULL_BLOCK)
        return decode(q, k, v, g, beta, initial_state, rule=cut_A_log(rule, v), batch=batch, out=out), initial_state
    except RefusedValue as error:
        raise RefusedAssertion(str(error)) from error


def fused_recurrent_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    raw_g: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor | None,
    lower_bound: float | None,
    initial_state: Tensor,
    cu_seqlens: Tensor,
    ssm_state_indices: Tensor,
    num_accepted_tokens: Tensor | None = None,
    out: Tensor | None = None,
    fuse_gate: bool | None = None,
    *,
    uniform_sequence_length: int | None = None,
) -> tuple[Tensor, Tensor]:
    """`fused_recurrent_kda_fwd` from a raw gate and beta. The last two arguments only pick among vLLM's kernels."""
    return fused_recurrent_kda_fwd(
        q, k, v, raw_g, raw_beta, initial_state=initial_state, cu_seqlens=cu_seqlens,
        ssm_state_indices=ssm_state_indices, num_accepted_tokens=num_accepted_tokens, A_log=A_log, dt_bias=dt_bias,
        lower_bound=lower_bound, use_gate_in_kernel=True, use_beta_sigmoid_in_kernel=True, out=out,
    )  # fmt: skip


def fused_recurrent_kda_packed_decode(
    mixed_qkv: Tensor,
    raw_g: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    lower_bound: float | None,
    initial_state: Tensor,
    state_indices: Tensor,
    scale: float | None = None,
    out: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    """One token for each row of [batch, q|k|v]. The gate, beta and the output have a leading axis of 1."""
    rule = make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True, scale=scale)
    result = decode_packed(
        mixed_qkv, _rows("raw_g", raw_g, 4), _rows("raw_beta", raw_beta, 3), initial_state,
        rule=rule, batch=one_slot_each("state_indices", state_indices, NULL_BLOCK),
        out=None if out is None else _rows("out", out, 4),
    )  # fmt: skip
    return result.unsqueeze(0) if out is None else out, initial_state


def fused_kda_decode(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    conv_state: Tensor,
    raw_g: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    state_indices: Tensor,
    state: Tensor,
    out: Tensor | None = None,
    lower_bound: float | None = None,
    output_gate: Tensor | None = None,
    norm_weight: Tensor | None = None,
    norm_eps: float = 1e-5,
) -> Tensor:
    """Convolution, SiLU, one KDA step and an optional gated norm. `weight` is [3, taps, heads * K]."""
    if require_tensor("weight", weight).ndim != 3 or weight.shape[0] != 3:
        raise RefusedValue(f"weight must have shape [3, taps, heads * K], not {list(weight.shape)}")
    if (output_gate is None) != (norm_weight is None):
        raise RefusedValue("output_gate and norm_weight go together, but one of them is None")
    if output_gate is not None and require_tensor("output_gate", output_gate).ndim == 4:
        output_gate = _rows("output_gate", output_gate, 4)
    q_taps, k_taps, v_taps = weight.mT.unbind()
    result = decode_fused(
        x, _rows("raw_g", raw_g, 4), _rows("raw_beta", raw_beta, 3), state, conv_state, (q_taps, k_taps, v_taps), bias,
        rule=make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True),
        batch=Batch(slots=state_indices, pad_slot=NULL_BLOCK),
        output_gate=output_gate, norm_weight=norm_weight, norm_eps=norm_eps,
        out=None if out is None else _rows("out", out, 4),
    )  # fmt: skip
    return result.unsqueeze(0) if out is None else out


def is_fused_kda_decode_supported(
    num_heads: int,
    head_dim: int,
    conv_width: int,
    num_spec: int,
    input_dtype: torch.dtype,
    conv_state_dtype: torch.dtype,
    recurrent_state_dtype: torch.dtype = torch.float32,
) -> bool:
    """Whether `fused_kda_decode` serves such a layer."""
    floats = all(dtype in FLOATS for dtype in (input_dtype, conv_state_dtype, recurrent_state_dtype))
    return floats and num_spec == 0 and num_heads > 0 and head_dim in KEY_SIZES and conv_width in WIDTHS


def is_flashkda_supported(
    head_dim: int,
    input_dtype: torch.dtype,
    recurrent_state_dtype: torch.dtype | float | None = torch.float32,
    lower_bound: float | None = None,
) -> bool:
    """Whether `flash_kda` serves such a layer. Older callers pass the bound third, and no state dtype."""
    if not isinstance(recurrent_state_dtype, torch.dtype):
        return is_flashkda_supported(head_dim, input_dtype, torch.float32, recurrent_state_dtype)
    # The workspace query names neither a head size nor a dtype, so it answers for these.
    fits_workspace = head_dim == 128 and input_dtype == torch.bfloat16
    return fits_workspace and recurrent_state_dtype in FLOATS and lower_bound is not None


def _rows(name: str, tensor: Tensor, rank: int) -> Tensor:
    """[1, batch, ...] as [batch, ...]."""
    shape = require_tensor(name, tensor).shape
    if len(shape) != rank or shape[0] != 1:
        raise RefusedValue(f"{name} must have shape [1, batch, heads{', channels' * (rank - 3)}], not {list(shape)}")
    return tensor.squeeze(0)
