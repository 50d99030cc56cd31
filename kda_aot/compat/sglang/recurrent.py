"""SGLang's decode and verify."""

from typing import Any

from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...ops.decode import decode, verify
from ...ops.replay import verify_logging
from ...options import Batch
from ...refusals import refuse
from ...ring_options import Cursor
from .._arguments import count_sequences, cut_A_log, first_rows, make_rule, new_states, state_shape, token_shape, viewed
from .._packed import decode_rows_into
from .._replay import VERIFY_LOG, token_log


def fused_sigmoid_gating_delta_rule_update(
    A_log: Tensor,
    a: Tensor,
    dt_bias: Tensor,
    softplus_beta: float,
    softplus_threshold: float,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    b: Tensor,
    initial_state_source: Tensor | None,
    initial_state_indices: Tensor | None,
    scale: float | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    is_kda: bool = False,
    lower_bound: float | None = None,
    disable_state_update: bool = False,
    intermediate_states_buffer: Tensor | None = None,
    intermediate_state_indices: Tensor | None = None,
    cache_steps: int | None = None,
    retrieve_parent_token: Tensor | None = None,
    cache_ring: bool = False,
    replayssm_rawv: Tensor | None = None,
    replayssm_rawk: Tensor | None = None,
    replayssm_g: Tensor | None = None,
    replayssm_beta: Tensor | None = None,
    match_cutedsl_decode: bool = False,
    ring_indices: Tensor | None = None,
) -> Tensor:
    """Decode or verify from a raw gate a and a raw beta b, and return the output alone.

    The buffer's own shape gives its steps, not `cache_steps`. With `cache_ring`, the `replayssm` tensors log the
    tokens for a later commit, in the row of each sequence's slot or of its entry in `ring_indices`.
    """
    refuse(match_cutedsl_decode=bool(match_cutedsl_decode))
    sequences, (rows, length, heads, _) = count_sequences(q, cu_seqlens), token_shape("v", v)
    g = viewed("a", a, rows, length, heads, q.shape[3]) if is_kda else viewed("a", a, rows, length, heads)
    inputs = q, k, v, g, viewed("b", b, rows, length, heads), initial_state_source
    rule = make_rule(
        A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale,
        softplus_beta=softplus_beta, softplus_threshold=softplus_threshold,
    )  # fmt: skip
    rule = cut_A_log(rule, v)
    slots = None if initial_state_source is None else first_rows(initial_state_indices, sequences)
    batch = Batch(cu_seqlens=cu_seqlens, slots=slots, compute_padded=True)
    if cache_ring:
        refuse(
            **{"cache_ring with a write of states": intermediate_states_buffer is not None or not disable_state_update}
        )
        log = token_log(VERIFY_LOG, replayssm_rawv, replayssm_rawk, replayssm_g, replayssm_beta)
        pool = require_tensor("initial_state_source", initial_state_source)
        cursor = Cursor(rows=first_rows(ring_indices, sequences))
        return verify_logging(*inputs[:5], pool, *log, cursor=cursor, rule=rule, batch=batch)
    if intermediate_states_buffer is not None:
        return verify(
            *inputs, intermediate_states_buffer, rule=rule, batch=batch, commit=not disable_state_update,
            rows=first_rows(intermediate_state_indices, sequences),
            parents=first_rows(retrieve_parent_token, sequences),
        )  # fmt: skip
    if disable_state_update:
        return verify(*inputs, None, rule=rule, batch=batch)
    return decode(*inputs, rule=rule, batch=batch)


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
    **kwargs: Any,
) -> tuple[Tensor, Tensor]:
    """Decode from an activated gate and beta. Row n of the state belongs to sequence n."""
    refuse(ssm_state_indices=kwargs.get("ssm_state_indices"), num_accepted_tokens=kwargs.get("num_accepted_tokens"))
    sequences, state = count_sequences(q, cu_seqlens), require_tensor("initial_state", initial_state)
    key_heads, heads = q.shape[2], token_shape("v", v)[2]
    if token_shape("g", g)[2] == key_heads < heads:
        g = g.repeat_interleave(heads // key_heads, 2)
    final = None if inplace_final_state else new_states(sequences, k, v, state.dtype)
    out = decode(
        q, k, v, g, require_tensor("beta", beta), first_rows(state, sequences),
        rule=make_rule(raw_gate=False, normalize=use_qk_l2norm_in_kernel, scale=scale),
        batch=Batch(cu_seqlens=cu_seqlens), final_state=final,
    )  # fmt: skip
    return out, state if final is None else final


def fused_recurrent_kda_packed_decode(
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
    lower_bound: float | None = None,
) -> tuple[Tensor, Tensor]:
    """One token for each row of [batch, q|k|v], into `out` of [batch, 1, value heads, V]."""
    rule = make_rule(
        A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale
    )
    g, beta = gates_by_head(mixed_qkv, a, b, initial_state)
    return decode_rows_into(out, mixed_qkv, g, beta, initial_state, ssm_state_indices, rule, pad_slot=-1)


def gates_by_head(qkv: Tensor, a: Tensor, b: Tensor, pool: Tensor) -> tuple[Tensor, Tensor]:
    """KDA's a and b, from any shape that holds a row for each row of qkv, as [batch, heads, K] and [batch, heads]."""
    rows, (_, heads, _, keys) = require_tensor("mixed_qkv", qkv).shape[0], state_shape("initial_state", pool)
    return viewed("a", a, rows, heads, keys), viewed("b", b, rows, heads)
