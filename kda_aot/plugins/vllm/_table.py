"""Every hook into vLLM."""

from typing import Any

from torch import Tensor

from ...compat import vllm_glm, vllm_kimi, vllm_layers, vllm_qwen, vllm_states
from ...refusals import refuse
from .._engine import Engine
from .._hooks import Hook, skip_warm_up
from .._policy import displaces_native
from .._routing import Function
from . import _gdn, _kda
from ._scratch import with_scratch

ENGINE = Engine(
    "vllm",
    "0.35.0",
    bypasses=(
        "Qwen's fused CUDA prefill convolution and speculative decode",
        "ReplaySSM and RecoverSSM",
        "Kimi K3's specialized decode",
        "the FlashInfer KDA and CuTe DSL back ends",
        "GLM's planar convolution",
        "the ROCm-only Kimi and AITER kernels",
        "the scheduler's metadata and state-block kernels",
        "whatever torch.compile traces",
    ),
)

K3 = "vllm.models.kimi_k3.nvidia.kda"
GLM = "vllm.models.glm5next.common.kda"
KIMI_LINEAR = "vllm.model_executor.layers.mamba.gdn.kimi_gdn_linear_attn"
QWEN = "vllm.model_executor.layers.mamba.gdn.qwen_gdn_linear_attn"
LAYERS = (K3, GLM, KIMI_LINEAR, QWEN)

_KIMI_OPS = "vllm.models.kimi_k3.nvidia.ops.third_party.kda"
_GLM_OPS = "vllm.models.glm5next.nvidia.ops.third_party.kda.kernels"
_FLA = "vllm.third_party.flash_linear_attention.ops"
_MAMBA = "vllm.model_executor.layers.mamba"
_QWEN_LAYER = f"{QWEN}:QwenGatedDeltaNetAttention"
_QWEN_WARM_UP = "vllm.model_executor.warmup.qwen_triton_warmup"


def _build_kda_layer(original: Function, self: Any, config: Any, vllm_config: Any, *args: Any, **kwargs: Any) -> None:
    original(self, config, vllm_config, *args, **kwargs)
    ENGINE.prepare()
    if ENGINE.takes("prefill"):
        _kda.reserve_scratch(self, vllm_config, displaces_native("prefill"))


def _build_gdn_layer(original: Function, self: Any, *args: Any, **kwargs: Any) -> None:
    original(self, *args, **kwargs)
    ENGINE.prepare()


def _export_checkpoints(
    self: Any,
    checkpoint: Any,
    *,
    raw_qkv: Tensor,
    conv_state: Tensor,
    cu_seqlens: Tensor,
    recurrent_checkpoint: Tensor | None = None,
    recurrent_state: Tensor | None = None,
    recurrent_rows: Tensor | None = None,
    token_indices: Tensor | None = None,
) -> None:
    refuse(token_indices=token_indices)
    vllm_states.store_cache_checkpoints(
        checkpoint.checkpoint_offsets, checkpoint.state_indices,
        raw_qkv=raw_qkv, conv_state=conv_state, cu_seqlens=cu_seqlens, recurrent_checkpoint=recurrent_checkpoint,
        recurrent_state=recurrent_state, recurrent_rows=recurrent_rows, state_len=self.state_len,
    )  # fmt: skip


_KDA_SIZES = ("local_num_heads", "head_dim", "_triton_checkpoint_spec")
_FLASHKDA = ("kda_prefill_backend", "_flashkda_buffer_specs")
_START_UP = [
    Hook(f"{K3}:KimiK3DeltaAttention.__init__", _build_kda_layer, None, around=True, reads=_KDA_SIZES + _FLASHKDA),
    Hook(f"{GLM}:Glm5NextLinearAttention.__init__", _build_kda_layer, None, around=True, reads=_KDA_SIZES + _FLASHKDA),
    Hook(f"{KIMI_LINEAR}:KimiGatedDeltaNetAttention.__init__", _build_kda_layer, None, around=True, reads=_KDA_SIZES),
    Hook(f"{_QWEN_LAYER}.__init__", _build_gdn_layer, None, around=True),
    Hook(
        f"{_QWEN_LAYER}._warmup_prefill_kernels", _gdn.warm_up, "prefill", around=True,
        reads=(
            "gdn_prefill_backend", "_prefill_kernels_warmed_up", "_exports_checkpoints", "_checkpoint_buffer_spec",
            "vllm_config", "num_v_heads", "tp_size", "head_k_dim", "head_v_dim", "get_state_dtype",
        ),
    ),
    *(
        Hook(f"{_QWEN_WARM_UP}:{name}", skip_warm_up, op, around=True)
        for name, op in {
            "_warm_gated_rms_norm_kernel": "norm",
            "_warm_causal_conv1d_fwd_kernel": "conv",
            "_warm_fused_post_conv_kernel": "gate",
            "_warm_fused_sigmoid_gating_delta_rule_update_kernel": "recurrent",
            "_warm_state_gather_scatter_kernels": "copy_rows",
        }.items()
    ),
]  # fmt: skip

_KDA = [
    Hook(f"{_KIMI_OPS}.chunk:chunk_kda_with_fused_gate", with_scratch(vllm_kimi.chunk_kda_with_fused_gate), "prefill"),
    Hook(f"{_KIMI_OPS}.fused_recurrent:fused_recurrent_kda", vllm_kimi.fused_recurrent_kda, "recurrent"),
    Hook(
        f"{_KIMI_OPS}.fused_recurrent:fused_recurrent_kda_packed_decode",
        vllm_kimi.fused_recurrent_kda_packed_decode, "recurrent",
    ),
    Hook(f"{K3}:_flashkda_prefill", _kda.kimi_flashkda_prefill, "prefill", native=True),
    Hook("vllm._custom_ops:fused_kda_decode", vllm_kimi.fused_kda_decode, "fused_decode", native=True),
    Hook("vllm.models.kimi_k3.nvidia.ops.kda_conv:packed_causal_conv1d_fn", _kda.packed_causal_conv1d_fn, "conv"),
    Hook(
        f"{_GLM_OPS}:chunk_kda_with_fused_gate", with_scratch(vllm_glm.chunk_kda_with_fused_gate), "prefill", at=(GLM,)
    ),
    Hook(f"{_GLM_OPS}:fused_recurrent_kda", vllm_glm.fused_recurrent_kda, "recurrent", at=(GLM,)),
    Hook(
        f"{GLM}:Glm5NextLinearAttention._flashkda_prefill", _kda.glm_flashkda_prefill, "prefill", native=True,
        reads=("A_log", "dt_bias", "kda_lower_bound", "_checkpoint_exporter", "checkpoint_offsets"),
    ),
    Hook(f"{_FLA}.kda:rms_norm_gated", vllm_layers.rms_norm_gated, "norm"),
]  # fmt: skip

_GDN = [
    Hook(
        f"{_FLA}.chunk:chunk_gated_delta_rule", with_scratch(vllm_qwen.chunk_gated_delta_rule, "workspace"), "prefill",
        at=(f"{QWEN}:fla_chunk_gated_delta_rule",),
    ),
    Hook(
        f"{_QWEN_LAYER}._forward_flashinfer_prefill", _gdn.flashinfer_prefill, "prefill", native=True,
        reads=(
            "prefill_query_start_loc", "prefill_state_indices", "prefill_has_initial_state", "_checkpoint_exporter",
            "flashinfer_checkpoint_plan", "checkpoint_offsets", "non_spec_query_start_loc",
        ),
    ),
    Hook(
        f"{_FLA}.fused_sigmoid_gating:fused_sigmoid_gating_delta_rule_update",
        vllm_qwen.fused_sigmoid_gating_delta_rule_update, "recurrent", at=(QWEN,),
    ),
    Hook(
        f"{_FLA}.fused_recurrent:fused_recurrent_gated_delta_rule_packed_decode",
        vllm_qwen.fused_recurrent_gated_delta_rule_packed_decode, "recurrent", at=(QWEN,),
    ),
    Hook(
        f"{_FLA}.fused_gdn_prefill_post_conv:fused_post_conv_prep", vllm_qwen.fused_post_conv_prep, "gate", at=(QWEN,)
    ),
    Hook(f"{_FLA}.layernorm_guard:layer_norm_fwd", vllm_qwen.layer_norm_fwd, "norm"),
]  # fmt: skip

# Mamba's layers import most of these too, and keep vLLM's.
_SHARED = [
    Hook(f"{_MAMBA}.ops.causal_conv1d:causal_conv1d_fn", vllm_layers.causal_conv1d_fn, "conv", at=LAYERS),
    Hook(
        f"{_MAMBA}.ops.causal_conv1d:causal_conv1d_update", vllm_layers.causal_conv1d_update, "conv_update", at=LAYERS
    ),
    Hook(
        f"{_MAMBA}.ops.gather_initial_states:gather_initial_states", vllm_layers.gather_initial_states, "gather",
        at=LAYERS,
    ),
    Hook(
        f"{_MAMBA}.ops.scatter_states:scatter_states", vllm_states.scatter_states, "copy_rows",
        at=(GLM, KIMI_LINEAR, QWEN), attributes={"register_warmup": skip_warm_up},
    ),
    Hook(
        f"{_MAMBA}.checkpoint:MambaPrefillCheckpointExporter.export", _export_checkpoints, "copy_rows",
        reads=("checkpoint_offsets", "state_indices", "state_len"),
    ),
]  # fmt: skip

HOOKS = [*_START_UP, *_KDA, *_GDN, *_SHARED]
