"""Each contestant's decode, verification and fused decode, as its engine calls it. A call returns the output."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from ..ops.decode import decode, decode_packed, verify
from ..ops.fused import decode_fused
from ..options import Batch
from . import peers
from .steps import Step

Call = Callable[[], Tensor]
Maker = Callable[[Step], Call]
_NORM_EPS = 1e-5
_SGLANG_FUSED_HEADS = 3, 6, 12


def serves(contestant: str, heads: int, step: Step) -> bool:
    """Whether its engine would give it such a step."""
    if contestant == peers.VLLM:
        return step.tokens == 1 or step.draft_pool is not None
    if contestant == peers.SGLANG_CUDA and heads not in _SGLANG_FUSED_HEADS:
        return False
    return contestant not in (peers.VLLM_CUDA, peers.SGLANG_CUDA) or step.pool.dtype == torch.float32


def our_packed(step: Step) -> Call:
    *_, g, beta = step.inputs
    batch = Batch(slots=step.slots)
    return partial(decode_packed, step.qkv, g, beta, step.pool, rule=step.rule, batch=batch, out=step.out)


def our_unpacked(step: Step) -> Call:
    return partial(decode, *step.inputs, step.pool, rule=step.rule, batch=Batch(slots=step.slots), out=step.out)


def our_speculative(step: Step) -> Call:
    """vLLM's form, with a slot for each token."""
    batch = Batch(cu_seqlens=step.starts, slots=step.draft_slots, accepted=step.accepted)
    return partial(decode, *step.inputs, step.draft_pool, rule=step.rule, batch=batch, out=step.out)


def our_verify(step: Step) -> Call:
    q, k, v, g, beta, out = map(step.by_sequence, (*step.inputs, step.out))
    batch = Batch(slots=step.slots)
    return partial(verify, q, k, v, g, beta, step.pool, step.draft_states, rule=step.rule, batch=batch, out=out)


def our_fused(step: Step) -> Call:
    q_taps, k_taps, v_taps = step.conv_weight.transpose(1, 2)
    return partial(
        decode_fused, step.qkv, step.inputs.g, step.inputs.beta, step.pool, step.conv_pool, (q_taps, k_taps, v_taps),
        rule=step.rule, batch=Batch(slots=step.slots), output_gate=step.output_gate, norm_weight=step.norm_weight,
        out=step.out,
    )  # fmt: skip


def _gate(step: Step) -> tuple[Tensor | None, Tensor]:
    assert step.rule.dt_bias is not None
    return step.rule.A_log, step.rule.dt_bias.flatten()


def _first(function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Call:
    """Of a function that returns the output and the states."""
    return lambda: function(*args, **kwargs)[0]


def _packed_gdn(module: str, step: Step) -> Call:
    """vLLM's and SGLang's take the same arguments."""
    packed, (q, _, _, g, beta) = import_module(module).fused_recurrent_gated_delta_rule_packed_decode, step.inputs
    rest = q.shape[-1] ** -0.5, step.pool, step.out[:, None], step.slots, True
    return _first(packed, step.qkv, g, beta, *_gate(step), *rest)


def _vllm(step: Step) -> Call:
    (q, k, v, g, beta), (A_log, bias) = (tensor[None] for tensor in step.inputs), _gate(step)
    if step.is_gdn and step.tokens == 1:
        return _packed_gdn(f"{peers.VLLM_GDN}.fused_recurrent", step)
    if step.is_gdn:
        return _first(
            import_module(f"{peers.VLLM_GDN}.fused_sigmoid_gating").fused_sigmoid_gating_delta_rule_update,
            A_log, g[0], beta[0], bias, q, k, v, initial_state=step.draft_pool, cu_seqlens=step.starts,
            ssm_state_indices=step.draft_slots, num_accepted_tokens=step.accepted, use_qk_l2norm_in_kernel=True,
        )  # fmt: skip
    module, gate, out = import_module(peers.VLLM_KDA), (A_log, bias, step.rule.lower_bound), step.out[None]
    if step.tokens == 1:
        packed = module.fused_recurrent_kda_packed_decode
        return _first(packed, step.qkv, g, beta, *gate, step.pool, step.slots, out=out)
    drafts = step.draft_pool, step.starts, step.draft_slots, step.accepted
    return _first(module.fused_recurrent_kda, q, k, v, g, beta, *gate, *drafts, out)


def _sglang(step: Step) -> Call:
    (q, k, v, _, beta), (A_log, bias) = (tensor[None] for tensor in step.inputs), _gate(step)
    flat_g, bound, module = (
        step.inputs.g.flatten(1),
        step.rule.lower_bound,
        "sglang.kernels.ops.attention.fla.fused_recurrent",
    )
    if step.is_gdn and step.tokens == 1:
        return _packed_gdn(module, step)
    if step.tokens == 1:
        packed = import_module(module).fused_recurrent_kda_packed_decode
        rest = q.shape[-1] ** -0.5, step.pool, step.out[:, None], step.slots, True, bound
        return _first(packed, step.qkv, flat_g, beta[0], A_log, bias, *rest)
    kept: dict[str, Any] = {}
    if step.draft_pool is not None:
        kept = {"intermediate_states_buffer": step.draft_states, "intermediate_state_indices": step.slots - 1}
    return partial(
        import_module(peers.SGLANG_UPDATE).fused_sigmoid_gating_delta_rule_update,
        A_log, flat_g, bias, 1.0, 20.0, q, k, v, beta, step.pool, step.slots, use_qk_l2norm_in_kernel=True,
        cu_seqlens=step.starts, is_kda=not step.is_gdn, lower_bound=bound, disable_state_update=True,
        cache_steps=step.tokens, **kept,
    )  # fmt: skip


def _flashinfer_gdn(step: Step) -> Call:
    module, (A_log, bias) = import_module("flashinfer.gdn_decode"), _gate(step)
    q, k, v, g, beta, out = map(step.by_sequence, (*step.inputs, step.out))
    options: dict[str, Any] = {"A_log": A_log, "a": g, "dt_bias": bias, "b": beta, "output": out}
    options |= {"initial_state": step.pool, "initial_state_indices": step.slots}
    if step.tokens > 1:
        options |= {"intermediate_states_buffer": step.draft_states, "disable_state_update": True}
        if step.pool.dtype == torch.float32:
            return _first(module.gated_delta_rule_mtp, q, k, v, **options)
    return _first(module.gated_delta_rule_decode_pretranspose, q, k, v, None, **options)


def _flashinfer_kda(step: Step) -> Call:
    A_log, bias = _gate(step)
    states: dict[str, Any] = {"initial_state": step.pool, "ssm_state_indices": step.slots}
    if step.draft_pool is not None:
        states = {"initial_state": step.draft_pool[1:], "ssm_state_indices": step.draft_slots - 1}
        states |= {"initial_state_source": step.pool, "initial_state_indices": step.slots}
        states |= {"num_spec_tokens": step.tokens - 1}
    return _first(
        import_module("flashinfer.kda_decode").recurrent_kda, *(tensor[None] for tensor in step.inputs),
        A_log=A_log, dt_bias=bias, use_gate_in_kernel=True, lower_bound=step.rule.lower_bound, beta_is_logit=True,
        cu_seqlens=step.starts, output=step.out[None], **states,
    )  # fmt: skip


def _vllm_fused(step: Step) -> Call:
    return partial(
        import_module("vllm._custom_ops").fused_kda_decode, step.qkv, step.conv_weight, None, step.conv_pool,
        step.inputs.g[None], step.inputs.beta[None], *_gate(step), step.slots, step.pool, step.out[None],
        step.rule.lower_bound, step.output_gate, step.norm_weight,
    )  # fmt: skip


def _sglang_fused(step: Step) -> Call:
    (q, _, _, g, beta), conv_bias = step.inputs, step.conv_weight.new_zeros(step.qkv.shape[1])
    return partial(
        import_module(peers.SGLANG_FUSED).kda_fused_decode, step.qkv, g.flatten(1), beta, step.conv_pool.mT,
        *step.conv_weight, conv_bias, *_gate(step), step.output_gate.flatten(1), step.norm_weight, step.pool,
        step.slots, q.shape[-1] ** -0.5, _NORM_EPS, step.rule.lower_bound,
    )  # fmt: skip


def _flashinfer_fused(step: Step) -> Call:
    return partial(
        import_module("flashinfer.kda_decode").fused_kda_decode, step.qkv, step.conv_weight, step.conv_pool,
        step.inputs.g[None], step.inputs.beta[None], *_gate(step), step.slots, step.pool, step.output_gate,
        step.norm_weight, step.rule.lower_bound, output=step.out[None],
    )  # fmt: skip


# Packed decode, or verification if a sequence has several tokens.
PEER_STEPS: dict[str, Maker] = {
    peers.VLLM: _vllm,
    peers.SGLANG: _sglang,
    peers.FLASHINFER: lambda step: _flashinfer_gdn(step) if step.is_gdn else _flashinfer_kda(step),
}
PEER_FUSED_STEPS: dict[str, Maker] = {
    peers.VLLM_CUDA: _vllm_fused,
    peers.SGLANG_CUDA: _sglang_fused,
    peers.FLASHINFER: _flashinfer_fused,
}
