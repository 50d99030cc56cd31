"""The object through which SGLang's KDA back end calls its kernels."""

from typing import Any

from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...ops.decode import decode_packed
from ...ring_options import Ring
from .._arguments import make_rule
from .._packed import one_slot_each
from .._replay import decode_rows_on_ring
from .chunk import chunk_kda
from .recurrent import fused_sigmoid_gating_delta_rule_update, gates_by_head

_SOFTPLUS = 1.0, 20.0  # beta and threshold
_RING = "replayssm_d", "replayssm_k", "replayssm_g", "replayssm_write_pos"


class TritonKDAKernel:
    """Every method normalises q and k. SGLang passes each one the keywords of all its back ends."""

    supports_packed_decode = True
    supports_packed_decode_safe_gate = True
    supports_fused_chain_verify = True
    supports_safe_gate_verify = True
    supports_strided_target_verify_qkv = True
    supports_track_state_snapshot = True
    uses_state_checkpoints = False

    def packed_decode(
        self,
        mixed_qkv: Tensor,
        a: Tensor,
        b: Tensor,
        *,
        A_log: Tensor,
        dt_bias: Tensor,
        scale: float | None,
        ssm_states: Tensor,
        cache_indices: Tensor,
        num_v_heads: int,
        head_v_dim: int,
        lower_bound: float | None = None,
        **kwargs: Any,
    ) -> Tensor:
        """Returns [1, batch, value heads, V]."""
        out = require_tensor("mixed_qkv", mixed_qkv).new_empty((mixed_qkv.shape[0], num_v_heads, head_v_dim))
        rule = make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True, scale=scale)
        g, beta = gates_by_head(mixed_qkv, a, b, ssm_states)
        # SGLang takes its plain kernel for a bounded gate, or unless all four are given.
        if kwargs and lower_bound is None and all(kwargs.get(name) is not None for name in _RING):
            d, k, gates, write_pos = map(kwargs.__getitem__, _RING)
            decode_rows_on_ring(
                out.unsqueeze(1), mixed_qkv, g, beta, ssm_states, Ring(updates=d, keys=k, gates=gates), cache_indices,
                write_pos, kwargs.get("replayssm_force_flush"), rule, pad_slot=-1, fills=False,
            )  # fmt: skip
            return out.unsqueeze(0)
        batch = one_slot_each("cache_indices", cache_indices, pad_slot=-1)
        return decode_packed(mixed_qkv, g, beta, ssm_states, rule=rule, batch=batch, out=out).unsqueeze(0)

    def decode(
        self,
        q: Tensor,
        k: Tensor,
        v: Tensor,
        a: Tensor,
        b: Tensor,
        *,
        A_log: Tensor,
        dt_bias: Tensor,
        ssm_states: Tensor,
        cache_indices: Tensor,
        query_start_loc: Tensor,
        lower_bound: float | None = None,
        **kwargs: Any,
    ) -> Tensor:
        return fused_sigmoid_gating_delta_rule_update(
            A_log, a, dt_bias, *_SOFTPLUS, q, k, v, b, ssm_states, cache_indices,
            use_qk_l2norm_in_kernel=True, cu_seqlens=query_start_loc, is_kda=True, lower_bound=lower_bound,
        )  # fmt: skip

    def target_verify(
        self,
        A_log: Tensor,
        dt_bias: Tensor,
        q: Tensor,
        k: Tensor,
        v: Tensor,
        a: Tensor,
        b: Tensor,
        *,
        ssm_states: Tensor,
        cache_indices: Tensor,
        query_start_loc: Tensor,
        intermediate_states_buffer: Tensor | None,
        intermediate_state_indices: Tensor | None,
        cache_steps: int | None,
        retrieve_parent_token: Tensor | None,
        lower_bound: float | None = None,
        cache_ring: bool = False,
        replayssm_rawv: Tensor | None = None,
        replayssm_rawk: Tensor | None = None,
        replayssm_g: Tensor | None = None,
        replayssm_beta: Tensor | None = None,
        **kwargs: Any,
    ) -> Tensor:
        """Decode drafts into the buffer, leaving the pool unchanged."""
        return fused_sigmoid_gating_delta_rule_update(
            A_log, a, dt_bias, *_SOFTPLUS, q, k, v, b, ssm_states, cache_indices,
            use_qk_l2norm_in_kernel=True, cu_seqlens=query_start_loc, is_kda=True, lower_bound=lower_bound,
            disable_state_update=True, intermediate_states_buffer=intermediate_states_buffer,
            intermediate_state_indices=intermediate_state_indices, retrieve_parent_token=retrieve_parent_token,
            cache_ring=cache_ring, replayssm_rawv=replayssm_rawv, replayssm_rawk=replayssm_rawk,
            replayssm_g=replayssm_g, replayssm_beta=replayssm_beta,
        )  # fmt: skip

    def extend(
        self,
        q: Tensor,
        k: Tensor,
        v: Tensor,
        g: Tensor,
        beta: Tensor,
        *,
        ssm_states: Tensor,
        cache_indices: Tensor,
        query_start_loc: Tensor,
        A_log: Tensor | None = None,
        dt_bias: Tensor | None = None,
        lower_bound: float | None = None,
        beta_is_raw: bool = False,
        return_intermediate_states: bool = False,
        **kwargs: Any,
    ) -> Tensor | tuple[Tensor, Tensor]:
        """`chunk_kda`, which also takes the keywords for tracking, chunk tables and lengths."""
        return chunk_kda(
            q, k, v, g, beta, initial_state=ssm_states, initial_state_indices=cache_indices,
            use_qk_l2norm_in_kernel=True, cu_seqlens=query_start_loc, A_log=A_log, dt_bias=dt_bias,
            lower_bound=lower_bound, output_intermediate_states=return_intermediate_states, beta_is_raw=beta_is_raw,
            **kwargs,
        )  # fmt: skip
