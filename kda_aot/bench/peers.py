"""Other projects' kernels, called as their engines call them. Each takes part only if it can be imported."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..checks.inputs import Inputs
from ..options import Rule

FLASHKDA, FLA, VLLM, VLLM_CUDA, SGLANG = "FlashKDA", "FLA", "vLLM Triton", "vLLM CUDA", "SGLang Triton"
_VLLM_KDA = "vllm.models.kimi_k3.nvidia.ops.third_party.kda"
_MODULES = {
    FLASHKDA: "vllm._flashkda_C",
    FLA: "fla.ops.kda",
    VLLM: _VLLM_KDA,
    VLLM_CUDA: "vllm._custom_ops",
    SGLANG: "sglang.kernels.ops.attention.linear.fused_sigmoid_gating_recurrent",
}


def is_available(peer: str) -> bool:
    try:
        import_module(_MODULES[peer])
    except ImportError:
        return False
    return True


class Prompts(NamedTuple):
    inputs: Inputs  # packed, with a raw gate and raw beta
    rule: Rule
    state: Tensor  # fp32, one row for each sequence; it is left unchanged
    starts: Tensor


class Step(NamedTuple):
    """One layer's tensors for decode, fused decode or verification. Slot 0 of each pool is unused."""

    qkv: Tensor
    g: Tensor
    beta: Tensor
    out: Tensor
    rule: Rule
    pool: Tensor
    slots: Tensor  # [sequences, tokens]
    starts: Tensor
    accepted: Tensor
    conv_pool: Tensor
    conv_weight: Tensor  # [3, taps, channels], as vLLM keeps it
    output_gate: Tensor
    norm_weight: Tensor

    def split(self) -> list[Tensor]:
        """q, k and v."""
        return list(self.qkv.view(len(self.g), 3, *self.g.shape[1:]).unbind(1))


def flashkda_workspace_bytes(prompts: Prompts) -> int:
    tokens, heads = prompts.inputs.v.shape[:2]
    return int(torch.ops._flashkda_C.get_workspace_size(tokens, heads, len(prompts.state)))


def prefill_call(peer: str, prompts: Prompts) -> Callable[[], Tensor]:
    """The call returns the output, and also writes the final states."""
    (q, k, v, g, beta), rule = (tensor[None] for tensor in prompts.inputs), prompts.rule
    assert rule.dt_bias is not None
    out, bias, bound = torch.empty_like(v), rule.dt_bias.flatten(), rule.lower_bound
    if peer == FLASHKDA:
        workspace, final = q.new_empty(flashkda_workspace_bytes(prompts), dtype=torch.uint8), prompts.state.clone()
        arguments = q.shape[-1] ** -0.5, out, workspace, rule.A_log, rule.dt_bias, bound, prompts.starts

        def call() -> Tensor:
            torch.ops._flashkda_C.fwd(q, k, v, g, beta, *arguments, prompts.state, final)
            return out[0]

        return call
    shared: dict[str, Any] = {
        "initial_state": prompts.state,
        "output_final_state": True,
        "use_qk_l2norm_in_kernel": True,
        "cu_seqlens": prompts.starts,
    }
    if peer == VLLM:
        chunked = import_module(_VLLM_KDA).chunk_kda_with_fused_gate
        return lambda: chunked(q, k, v, g, beta, rule.A_log, bias, lower_bound=bound, out=out, **shared)[0][0]
    shared |= {"A_log": rule.A_log, "dt_bias": bias, "use_gate_in_kernel": True, "state_v_first": True}
    shared |= {"use_beta_sigmoid_in_kernel": True, "allow_neg_eigval": rule.beta == "double_sigmoid"}
    if g.dim() == beta.dim():
        chunked = import_module("fla.ops.gated_delta_rule").chunk_gated_delta_rule
    else:
        chunked = import_module(_MODULES[FLA]).chunk_kda
        shared |= {"safe_gate": bound is not None, "lower_bound": bound}
    return lambda: chunked(q, k, v, g, beta, **shared)[0][0]


def step_call(peer: str, step: Step) -> Callable[[], object]:
    """Packed decode, or verification if a sequence has several tokens. vLLM's CUDA kernel is its fused decode."""
    rule, (sequences, tokens) = step.rule, step.slots.shape
    assert rule.dt_bias is not None
    gate = rule.A_log, rule.dt_bias.flatten()
    g, beta, out, slots, bound = step.g[None], step.beta[None], step.out[None], step.slots[:, 0], rule.lower_bound
    q, k, v = (tensor[None] for tensor in step.split())
    if peer == VLLM_CUDA:
        fused = import_module(_MODULES[peer]).fused_kda_decode
        layer = step.qkv, step.conv_weight, None, step.conv_pool, g, beta, *gate
        return lambda: fused(*layer, slots, step.pool, out, bound, step.output_gate, step.norm_weight)
    if peer == VLLM:
        module = import_module(_VLLM_KDA)
        if tokens == 1:
            packed = module.fused_recurrent_kda_packed_decode
            return lambda: packed(step.qkv, g, beta, *gate, bound, step.pool, slots, out=out)
        drafts = step.pool, step.starts, step.slots, step.accepted, out
        return lambda: module.fused_recurrent_kda(q, k, v, g, beta, *gate, bound, *drafts)
    flat_g, scale = step.g.flatten(1), step.g.shape[-1] ** -0.5
    if tokens == 1:
        packed = import_module("sglang.kernels.ops.attention.fla.fused_recurrent").fused_recurrent_kda_packed_decode
        rows = step.out[:, None]
        return lambda: packed(step.qkv, flat_g, step.beta, *gate, scale, step.pool, rows, slots, True, bound)
    update, numbers = import_module(_MODULES[peer]).fused_sigmoid_gating_delta_rule_update, step.starts[:-1] // tokens
    options = {
        "use_qk_l2norm_in_kernel": True,
        "cu_seqlens": step.starts,
        "is_kda": True,
        "lower_bound": bound,
        "disable_state_update": True,
        "intermediate_states_buffer": step.pool[1:].unflatten(0, (sequences, tokens)),
        "intermediate_state_indices": numbers,
        "cache_steps": tokens,
    }
    first_slots = slots.contiguous()
    return lambda: update(gate[0], flat_g, gate[1], 1.0, 20.0, q, k, v, beta, step.pool, first_slots, **options)
