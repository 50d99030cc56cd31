"""vLLM's ops for GLM. States are [V, K], and a slot of 0 or less is padding."""

from typing import Any

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.decode import decode, verify
from ..options import Batch
from ..refusals import RefusedAssertion, RefusedValue
from ._arguments import NULL_BLOCK, PEER_CHUNK, count_sequences, cut_A_log, expect, first_rows, make_rule
from ._chunked import prefill_from, vllm_checkpoints
from .vllm_kimi import chunk_kda

__all__ = ["chunk_kda", "chunk_kda_with_fused_gate", "fused_recurrent_kda"]


def chunk_kda_with_fused_gate(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    raw_g: Tensor,
    beta: Tensor,
    A_log: Tensor,
    g_bias: Tensor | None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    safe_gate: bool = False,
    lower_bound: float | None = -5.0,
    checkpoint_state: Tensor | None = None,
    checkpoint_offsets: Tensor | None = None,
    *,
    _workspace: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Tensor | None]:
    """Prefill from a raw gate and an activated beta. Only `safe_gate` selects the bounded gate."""
    if safe_gate and lower_bound is None:
        raise RefusedValue("safe_gate needs a lower_bound")
    bound = lower_bound if safe_gate else None
    rule = make_rule(A_log, g_bias, bound, raw_gate=True, normalize=use_qk_l2norm_in_kernel, scale=scale)
    checkpoints = vllm_checkpoints(checkpoint_state, checkpoint_offsets, PEER_CHUNK)
    return prefill_from(
        q, k, v, raw_g, beta, initial_state, output_final_state, rule, cu_seqlens,
        checkpoints=checkpoints, workspace=_workspace,
    )  # fmt: skip


def fused_recurrent_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    inplace_final_state: bool = True,
    use_qk_l2norm_in_kernel: bool = True,
    cu_seqlens: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    out: Tensor | None = None,
    sigmoid_beta: bool = False,
    a_log: Tensor | None = None,
    g_bias: Tensor | None = None,
    compute_gate: bool = False,
    lower_bound: float | None = -5.0,
    **kwargs: Any,
) -> tuple[Tensor, Tensor]:
    """The output and the pool; or, unless `inplace_final_state`, the output and the state after every token."""
    sequences = count_sequences(q, cu_seqlens)
    beta, pool = require_tensor("beta", beta), require_tensor("initial_state", initial_state)
    for name, tokens in (("q", q), ("k", k), ("v", v), ("beta", beta)):
        _expect_one_token_stride(name, tokens)
    complete = a_log is not None and g_bias is not None and lower_bound is not None
    expect(complete or not compute_gate, "compute_gate needs a_log, g_bias and lower_bound")
    rule = make_rule(
        a_log, g_bias, lower_bound,
        raw_gate=compute_gate, raw_beta=sigmoid_beta, normalize=use_qk_l2norm_in_kernel, scale=scale,
    )  # fmt: skip
    rule = cut_A_log(rule, v)
    slots, accepted = first_rows(ssm_state_indices, sequences), first_rows(num_accepted_tokens, sequences)
    batch = Batch(cu_seqlens=cu_seqlens, slots=slots, accepted=accepted, pad_slot=NULL_BLOCK)
    if inplace_final_state:
        expect(slots is not None, "inplace_final_state needs ssm_state_indices")
        return decode(q, k, v, g, beta, pool, rule=rule, batch=batch, out=out), pool

    rows, length = q.shape[:2]
    if slots is None:
        # A sequence then starts from the row of its first token.
        batch = Batch(cu_seqlens=cu_seqlens, slots=None if cu_seqlens is None else cu_seqlens[:-1], accepted=accepted)
        pool = first_rows(pool[:: max(length, 1)], rows) if cu_seqlens is None else pool
    states = pool.new_zeros(rows * length, *pool.shape[1:])
    return verify(q, k, v, g, beta, pool, states, rule=rule, batch=batch, out=out), states


def _expect_one_token_stride(name: str, tokens: Tensor) -> None:
    """vLLM refuses tokens that are not dense, that overlap, or whose stride changes between sequences."""
    if require_tensor(name, tokens).is_contiguous():
        return
    shape, strides = tokens.shape, tokens.stride()
    dense, width = len(shape) > 2, 1
    for axis in range(len(shape) - 1, 1, -1):
        dense &= shape[axis] == 1 or strides[axis] == width
        width *= shape[axis]
    if dense and shape[1] == 1:
        dense = shape[0] == 1 or strides[0] >= width
    elif dense:
        dense = strides[1] >= width and (shape[0] == 1 or strides[0] == shape[1] * strides[1])
    if not dense:
        raise RefusedAssertion(f"{name} must be dense tokens, evenly spaced, but it is {shape} with strides {strides}")
