"""Each contestant's prefill. A call returns the output, and also writes the final states."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from ..compat import vllm_qwen
from ..ops.prefill import prefill
from ..options import Batch
from . import peers
from .prompts import Prompts
from .results import OURS

Call = Callable[[], Tensor]


def prefill_call(contestant: str, prompts: Prompts) -> Call:
    return _MAKERS[contestant](prompts)


def plugin_call(prompts: Prompts) -> Call:
    """Gated DeltaNet through our replacements for the two functions that vLLM calls after its convolution."""
    prepare, rest = _post_conv(vllm_qwen, prompts, exponentiate=False), (None, prompts.state, True, prompts.starts)

    def call() -> Tensor:
        q, k, v, g, beta = (tensor[None] for tensor in prepare())
        return vllm_qwen.chunk_gated_delta_rule(q, k, v, g, beta, *rest)[0][0]

    return call


def flashkda_workspace_bytes(prompts: Prompts) -> int:
    tokens, heads = prompts.inputs.v.shape[:2]
    return int(torch.ops._flashkda_C.get_workspace_size(tokens, heads, len(prompts.state)))


def _ours(prompts: Prompts) -> Call:
    out, final, batch = torch.empty_like(prompts.inputs.v), prompts.state.clone(), Batch(cu_seqlens=prompts.starts)
    return lambda: prefill(*prompts.inputs, prompts.state, rule=prompts.rule, batch=batch, final_state=final, out=out)


def _flashkda(prompts: Prompts) -> Call:
    (q, k, v, g, beta), rule = (tensor[None] for tensor in prompts.inputs), prompts.rule
    out, final = torch.empty_like(v), prompts.state.clone()
    workspace = q.new_empty(flashkda_workspace_bytes(prompts), dtype=torch.uint8)
    arguments = q.shape[-1] ** -0.5, out, workspace, rule.A_log, rule.dt_bias, rule.lower_bound, prompts.starts

    def call() -> Tensor:
        torch.ops._flashkda_C.fwd(q, k, v, g, beta, *arguments, prompts.state, final)
        return out[0]

    return call


def _sequences(prompts: Prompts) -> dict[str, Any]:
    """The peers agree on these names."""
    return {"initial_state": prompts.state, "output_final_state": True, "cu_seqlens": prompts.starts}


def _vllm(prompts: Prompts) -> Call:
    (q, k, v, g, beta), rule = (tensor[None] for tensor in prompts.inputs), prompts.rule
    assert rule.dt_bias is not None
    chunked = partial(
        import_module(peers.VLLM_KDA).chunk_kda_with_fused_gate, q, k, v, g, beta, rule.A_log, rule.dt_bias.flatten(),
        lower_bound=rule.lower_bound, out=torch.empty_like(v), use_qk_l2norm_in_kernel=True, **_sequences(prompts),
    )  # fmt: skip
    return lambda: chunked()[0][0]


def _fla(prompts: Prompts) -> Call:
    inputs, rule = [tensor[None] for tensor in prompts.inputs], prompts.rule
    options = _sequences(prompts) | {"state_v_first": True}
    if prompts.is_raw:
        assert rule.dt_bias is not None
        options |= {"A_log": rule.A_log, "dt_bias": rule.dt_bias.flatten(), "use_gate_in_kernel": True}
        options |= {"use_beta_sigmoid_in_kernel": True, "allow_neg_eigval": rule.beta == "double_sigmoid"}
        options |= {"use_qk_l2norm_in_kernel": True}
    if prompts.is_gdn:
        chunked = import_module("fla.ops.gated_delta_rule").chunk_gated_delta_rule
    else:
        chunked = import_module("fla.ops.kda").chunk_kda
        options |= {"safe_gate": rule.lower_bound is not None, "lower_bound": rule.lower_bound}
    return lambda: chunked(*inputs, **options)[0][0]


def _cudnn(prompts: Prompts) -> Call:
    """At its best: what it would first have to convert or repeat is given to it ready."""
    ops, (q, k, v, g, beta), rule = import_module("cudnn.linear_attention.ops"), prompts.inputs, prompts.rule
    g, beta, options = g.float(), beta.float(), _sequences(prompts)
    if prompts.is_gdn:
        # On Hopper it needs as many key heads as value heads.
        q, k = (tensor.repeat_interleave(v.shape[1] // k.shape[1], 1) for tensor in (q, k))
        return lambda: ops.gated_delta_net(q, k, v, g, beta, **options)[0]
    options |= {"use_qk_l2norm_in_kernel": True, "use_beta_sigmoid_in_kernel": True, "safe_gate": True}
    options |= {"gate_lower_bound": rule.lower_bound, "a_log": rule.A_log, "dt_bias": rule.dt_bias}
    return lambda: ops.kimi_delta_attention(q, k, v, g, beta, **options)[0]


def _flashinfer_kernel(prompts: Prompts, **options: Any) -> Callable[..., Tensor]:
    chunked = partial(
        import_module("flashinfer.gdn_prefill").chunk_gated_delta_rule, output=torch.empty_like(prompts.inputs.v),
        output_state=torch.empty_like(prompts.state), **_sequences(prompts), **options,
    )  # fmt: skip
    return lambda *inputs: chunked(*inputs)[0]


def _flashinfer(prompts: Prompts, **options: Any) -> Call:
    """From raw inputs it runs its own preparation. Otherwise it is called as vLLM calls it, with the decay itself."""
    inputs, rule = prompts.inputs, prompts.rule
    if prompts.is_raw:
        options |= {"use_qk_l2norm_in_kernel": True, "use_gate_in_kernel": True, "beta_is_logit": True}
        return partial(_flashinfer_kernel(prompts, A_log=rule.A_log, dt_bias=rule.dt_bias, **options), *inputs)
    return partial(_flashinfer_kernel(prompts, backend="flashinfer", **options), *inputs._replace(g=inputs.g.exp()))


def _flashqla_kernel(prompts: Prompts) -> Callable[..., Tensor]:
    """It plans its splits on the host, once for each `cu_seqlens`. A graph leaves that cost out."""
    chunked = partial(import_module("flash_qla").chunk_gated_delta_rule, state_v_first=True, **_sequences(prompts))
    return lambda *inputs: chunked(*(tensor[None] for tensor in inputs))[0][0]


def _post_conv(module: Any, prompts: Prompts, exponentiate: bool) -> Callable[[], tuple[Tensor, ...]]:
    (q, k, v, g, beta), rule = prompts.inputs, prompts.rule
    qkv, shape = torch.cat([tensor.flatten(1) for tensor in (q, k, v)], 1), (*k.shape[1:], v.shape[2])
    return partial(module.fused_post_conv_prep, qkv, g, beta, rule.A_log, rule.dt_bias, *shape, True, exponentiate)


def _after_vllm(prompts: Prompts, kernel: Callable[..., Tensor], exponentiate: bool) -> Call:
    prepare = _post_conv(import_module(peers.VLLM_POST_CONV), prompts, exponentiate)
    return lambda: kernel(*prepare())


_MAKERS: dict[str, Callable[[Prompts], Call]] = {
    OURS: _ours,
    peers.FLASHKDA: _flashkda,
    peers.VLLM: _vllm,
    peers.FLA: _fla,
    peers.CUDNN: _cudnn,
    peers.FLASHINFER: _flashinfer,
    peers.FLASHINFER_UNSPLIT: partial(_flashinfer, use_cp=False),
    peers.FLASHQLA: lambda prompts: partial(_flashqla_kernel(prompts), *prompts.inputs),
    peers.VLLM_FLASHINFER: lambda prompts: _after_vllm(
        prompts, _flashinfer_kernel(prompts, backend="flashinfer"), exponentiate=True
    ),
    peers.VLLM_FLASHQLA: lambda prompts: _after_vllm(prompts, _flashqla_kernel(prompts), exponentiate=False),
}
