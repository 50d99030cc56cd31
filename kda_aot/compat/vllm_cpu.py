"""vLLM's Gated DeltaNet ops for CPUs. States are [K, V], and slot 0 is live."""

from torch import Tensor

from ..dispatch.tensors import dense_like, require_tensor
from ..ops.decode import decode
from ..ops.gate import activate_beta, activate_gate
from ..ops.prefill import prefill
from ..options import Batch
from ..refusals import refuse
from ._arguments import count_sequences, first_rows, make_rule, token_shape, transposed, viewed

__all__ = ["chunk_gated_delta_rule_cpu", "fused_gdn_gating_cpu", "fused_sigmoid_gating_delta_rule_update_cpu"]

_NORM_EPS = 1e-5


def fused_gdn_gating_cpu(A_log: Tensor, a: Tensor, b: Tensor, dt_bias: Tensor) -> tuple[Tensor, Tensor]:
    """Raw [tokens, heads] as an fp32 log decay, and beta in b's dtype; both are [1, tokens, heads]."""
    g = activate_gate(require_tensor("a", a)[None, ..., None], make_rule(A_log, dt_bias, raw_gate=True))
    return g.squeeze(-1), activate_beta(b, out=dense_like("b", b)).unsqueeze(0)


def fused_sigmoid_gating_delta_rule_update_cpu(
    A_log: Tensor,
    dt_bias: Tensor,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    a: Tensor,
    b: Tensor,
    initial_state_source: Tensor,
    initial_state_indices: Tensor,
    cu_seqlens: Tensor,
    use_qk_l2norm_in_kernel: bool,
    softplus_beta: float = 1.0,
    softplus_threshold: float = 20.0,
) -> Tensor:
    """One token for each sequence, from q of [1, batch, heads, K]. Returns [batch, 1, value heads, V]."""
    sequences, per_head = count_sequences(q, cu_seqlens), token_shape("v", v)[:3]
    rule = make_rule(
        A_log, dt_bias, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, norm_eps=_NORM_EPS,
        softplus_beta=softplus_beta, softplus_threshold=softplus_threshold,
    )  # fmt: skip
    batch = Batch(cu_seqlens=cu_seqlens, slots=first_rows(initial_state_indices, sequences))
    pool = transposed("initial_state_source", initial_state_source)
    out = decode(q, k, v, viewed("a", a, *per_head), viewed("b", b, *per_head), pool, rule=rule, batch=batch)
    return out.transpose(0, 1)


def chunk_gated_delta_rule_cpu(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    g: Tensor,
    beta: Tensor,
    initial_state: Tensor,
    output_final_state: bool,
    cu_seqlens: Tensor,
    head_first: bool,
    use_qk_l2norm_in_kernel: bool,
    initial_state_indices: Tensor | None = None,
    eps: float = _NORM_EPS,
) -> tuple[Tensor, Tensor]:
    """Prefill from an activated gate and beta. As in vLLM, the state is always updated in place and returned."""
    refuse(head_first=bool(head_first))
    rule = make_rule(raw_gate=False, normalize=use_qk_l2norm_in_kernel, norm_eps=eps)
    batch = Batch(cu_seqlens=cu_seqlens, slots=first_rows(initial_state_indices, count_sequences(query, cu_seqlens)))
    out = prefill(query, key, value, g, beta, transposed("initial_state", initial_state), rule=rule, batch=batch)
    return out, initial_state
