"""Every hook into vLLM. A function for which we would need more launches than vLLM does is not hooked."""

from functools import partial
from typing import Any

from ...compat import vllm_glm, vllm_kimi, vllm_layers, vllm_qwen, vllm_replay
from .._engine import Engine
from .._hooks import Function, Group, Hook, Layer, Table, group, without_warm_up
from . import _gdn, _kda, _ling, _replay, _scratch, _start_up

K3 = "vllm.models.kimi_k3.nvidia.kda"
GLM = "vllm.models.glm5next.common.kda"
KIMI_LINEAR = "vllm.model_executor.layers.mamba.gdn.kimi_gdn_linear_attn"
LING = "vllm.model_executor.models.bailing_moe_v3"
QWEN = "vllm.model_executor.layers.mamba.gdn.qwen_gdn_linear_attn"

_KIMI_OPS = "vllm.models.kimi_k3.nvidia.ops.third_party.kda"
_RECOVER = "vllm.models.kimi_k3.nvidia.ops.recoverssm"
_GLM_OPS = "vllm.models.glm5next.nvidia.ops.third_party.kda.kernels"
_FLA = "vllm.third_party.flash_linear_attention.ops"
_MAMBA = "vllm.model_executor.layers.mamba"
_QWEN_WARM_UP = "vllm.model_executor.warmup.qwen_triton_warmup"
_K3_LAYER = f"{K3}:KimiK3DeltaAttention"
_GLM_LAYER = f"{GLM}:Glm5NextLinearAttention"
_KIMI_LINEAR_LAYER = f"{KIMI_LINEAR}:KimiGatedDeltaNetAttention"
_LING_LAYER = f"{LING}:BailingMoeV3KimiDeltaAttention"
_QWEN_LAYER = f"{QWEN}:QwenGatedDeltaNetAttention"


def _triton_prefill(target: str, dialect: Function, workspace: str, *at: str) -> Hook:
    optional = workspace, "checkpoint_state", "checkpoint_offsets"
    return Hook(target, _scratch.with_scratch(dialect, workspace), "prefill", at=at, optional=optional)


def _kda_scratch(layer: str, flashkda: bool = False) -> Hook:
    build = _kda.build_for_flashkda if flashkda else _kda.build_for_triton
    reads = ("local_num_heads", "head_dim", *_scratch.READS) + ("_flashkda_buffer_specs",) * flashkda
    return Hook(f"{layer}.__init__", build, "prefill", native=flashkda, around=True, reads=reads)


def _convolutions(module: str) -> tuple[Group, ...]:
    """Mamba's layers import these too, and keep vLLM's."""
    hook, conv = partial(Hook, at=(module,)), f"{_MAMBA}.ops.causal_conv1d"
    return (
        group("convolution", hook(f"{conv}:causal_conv1d_fn", vllm_layers.causal_conv1d_fn, "conv")),
        group(
            "convolution step", hook(f"{conv}:causal_conv1d_update", vllm_layers.causal_conv1d_update, "conv_update")
        ),
    )


def _layer_ops(module: str) -> tuple[Group, ...]:
    target = f"{_MAMBA}.ops.gather_initial_states:gather_initial_states"
    gather = Hook(target, vllm_layers.gather_initial_states, "gather", at=(module,))
    return *_convolutions(module), group("gather", gather)


_KIMI_PREFILL = _triton_prefill(
    f"{_KIMI_OPS}.chunk:chunk_kda_with_fused_gate", vllm_kimi.chunk_kda_with_fused_gate, "_workspace"
)
_KIMI_DECODE = group(
    "decode",
    Hook(
        f"{_KIMI_OPS}.fused_recurrent:fused_recurrent_kda_packed_decode", vllm_kimi.fused_recurrent_kda_packed_decode,
        "recurrent",
    ),
)  # fmt: skip
_KIMI_DRAFTS = group(
    "drafts",
    Hook(
        f"{_KIMI_OPS}.fused_recurrent:fused_recurrent_kda", vllm_kimi.fused_recurrent_kda, "recurrent",
        optional=("uniform_sequence_length",),
    ),
)  # fmt: skip
_FUSED_DECODE = group(
    "fused decode", Hook("vllm._custom_ops:fused_kda_decode", vllm_kimi.fused_kda_decode, "fused_decode", native=True)
)
_KDA_NORM = group(
    "norm", Hook(f"{_FLA}.kda:rms_norm_gated", vllm_layers.rms_norm_gated_in_place, "norm", shared=True), slower=True
)

_K3_GROUPS = (
    group("Triton prefill", _KIMI_PREFILL, _kda_scratch(_K3_LAYER)),
    group(
        "FlashKDA prefill",
        Hook(f"{K3}:_flashkda_prefill", _kda.kimi_flashkda_prefill, "prefill", native=True),
        _kda_scratch(_K3_LAYER, flashkda=True),
    ),
    # The records are vLLM's own, so either of these works beside vLLM's other half.
    group(
        "RecoverSSM drafts",
        Hook(
            f"{_RECOVER}:kda_recoverssm_verify", vllm_replay.kda_recoverssm_verify, "ring_verify", at=(K3,),
            reads=("correction", "key_gate"),
        ),
    ),
    group(
        "RecoverSSM commit",
        Hook(f"{_RECOVER}:KDARecoverSSMCommitContext.commit", _replay.commit, "ring_commit", reads=_replay.READS),
    ),
    _KIMI_DECODE, _FUSED_DECODE, _KIMI_DRAFTS, _KDA_NORM, *_layer_ops(K3),
)  # fmt: skip

_KIMI_LINEAR_GROUPS = (
    group("Triton prefill", _KIMI_PREFILL, _kda_scratch(_KIMI_LINEAR_LAYER)),
    _KIMI_DECODE, _KIMI_DRAFTS, _KDA_NORM, *_layer_ops(KIMI_LINEAR),
)  # fmt: skip

_GLM_GROUPS = (
    group(
        "Triton prefill",
        _triton_prefill(f"{_GLM_OPS}:chunk_kda_with_fused_gate", vllm_glm.chunk_kda_with_fused_gate, "_workspace", GLM),
        _kda_scratch(_GLM_LAYER),
    ),
    group(
        "FlashKDA prefill",
        Hook(
            f"{_GLM_LAYER}._flashkda_prefill", _kda.glm_flashkda_prefill, "prefill", native=True,
            reads=("A_log", "dt_bias", "kda_lower_bound", "_checkpoint_exporter", "checkpoint_offsets"),
        ),
        _kda_scratch(_GLM_LAYER, flashkda=True),
    ),
    group("decode", Hook(f"{_GLM_OPS}:fused_recurrent_kda", vllm_glm.fused_recurrent_kda, "recurrent", at=(GLM,))),
    _FUSED_DECODE, _KDA_NORM, *_layer_ops(GLM),
)  # fmt: skip


def _ling_hook(ours: Function, op: str, *optional: str) -> Hook:
    return Hook(f"{_FLA}.kda:{ours.__name__}", ours, op, at=(LING,), optional=optional)


_LING_GROUPS = (
    group(
        "Triton prefill",
        _ling_hook(_ling.chunk_kda, "prefill", "checkpoint_state", "checkpoint_offsets"),
        Hook(
            f"{_LING_LAYER}.__init__", _ling.build, "prefill", around=True,
            reads=("local_num_heads", "head_dim", "get_current_vllm_config", *_scratch.READS),
        ),
    ),
    group("decode", _ling_hook(_ling.fused_recurrent_kda, "recurrent")),
    group("drafts", _ling_hook(_ling.fused_recurrent_kda_fwd, "recurrent")),
    group("gate", _ling_hook(vllm_kimi.fused_kda_gate, "gate")),
    _KDA_NORM, *_convolutions(LING),
)  # fmt: skip


def _gdn_scratch(backend: str) -> Hook:
    return Hook(
        f"{_QWEN_LAYER}._warmup_prefill_kernels", partial(_gdn.warm_up, backend), "prefill",
        native=backend != "triton", around=True,
        reads=(
            "gdn_prefill_backend", "_prefill_kernels_warmed_up", "_exports_checkpoints", "_checkpoint_buffer_spec",
            "vllm_config", "num_v_heads", "tp_size", "head_k_dim", *_scratch.READS,
        ),
    )  # fmt: skip


_POST_CONV = f"{_FLA}.fused_gdn_prefill_post_conv:fused_post_conv_prep"
_FLASHINFER_PREFILL = Hook(
    f"{_QWEN_LAYER}._forward_flashinfer_prefill", _gdn.flashinfer_prefill, "prefill", native=True,
    reads=(
        "prefill_query_start_loc", "prefill_state_indices", "prefill_has_initial_state", "_checkpoint_exporter",
        "flashinfer_checkpoint_plan", "non_spec_query_start_loc", f"{_MAMBA}.checkpoint:checkpoint_offsets",
        f"{_MAMBA}.checkpoint:recurrent_rows",
    ),
)  # fmt: skip

_QWEN_GROUPS = (
    # Before the FlashInfer prefill, whose hook of the same function must wrap this one.
    group(
        "post-convolution",
        Hook(_POST_CONV, vllm_qwen.fused_post_conv_prep, "post_conv", at=(QWEN,), optional=("beta_scale",)),
    ),
    group(
        "Triton prefill",
        _triton_prefill(
            f"{_FLA}.chunk:chunk_gated_delta_rule", vllm_qwen.chunk_gated_delta_rule, "workspace",
            f"{QWEN}:fla_chunk_gated_delta_rule",
        ),
        _gdn_scratch("triton"),
    ),
    # In this release two functions make the gate, and only this prefill reads it. Others take the next form.
    group(
        "FlashInfer prefill",
        _FLASHINFER_PREFILL._replace(fallback=_gdn.their_prefill_from_log),
        *(
            Hook(target, _gdn.keep_log_decay, "prefill", at=(QWEN,), native=True, around=True, reads=("output_g_exp",))
            for target in (_POST_CONV, f"{_MAMBA}.ops.gdn_prefill_conv:gdn_prefill_conv")
        ),
        _gdn_scratch("flashinfer"),
        releases=("0.35.0",),
    ),
    group(
        "FlashInfer prefill",
        _FLASHINFER_PREFILL._replace(ours=_gdn.flashinfer_prefill_from_decay),
        _gdn_scratch("flashinfer"),
    ),
    group(
        "decode",
        Hook(
            f"{_FLA}.fused_recurrent:fused_recurrent_gated_delta_rule_packed_decode",
            vllm_qwen.fused_recurrent_gated_delta_rule_packed_decode, "recurrent", at=(QWEN,),
        ),
    ),
    group(
        "drafts",
        Hook(
            f"{_FLA}.fused_sigmoid_gating:fused_sigmoid_gating_delta_rule_update",
            vllm_qwen.fused_sigmoid_gating_delta_rule_update, "recurrent", at=(QWEN,), optional=("beta_scale",),
        ),
    ),
    group(
        "ReplaySSM decode",
        Hook(
            f"{_FLA}.fused_recurrent_replayssm:fused_recurrent_gated_delta_rule_replayssm",
            vllm_replay.fused_recurrent_gated_delta_rule_replayssm, "ring_decode", at=(QWEN,),
        ),
        recent=True,
    ),
    group("norm", Hook(f"{_FLA}.layernorm_guard:layer_norm_fwd", vllm_qwen.layer_norm_fwd, "norm", shared=True)),
    *(
        group(
            "fused norm",
            Hook(
                f"vllm.models.qwen3_5.{package}.fused_gdn_gated_norm:fused_gdn_gated_rms_norm",
                vllm_qwen.fused_gdn_gated_rms_norm, "norm",
            ),
        )
        for package in ("common", "nvidia.ops")  # before 0.35, the latter
    ),
    *_layer_ops(QWEN),
    without_warm_up("post-convolution", f"{_QWEN_WARM_UP}:_warm_fused_post_conv_kernel", "post_conv"),
    without_warm_up("drafts", f"{_QWEN_WARM_UP}:_warm_fused_sigmoid_gating_delta_rule_update_kernel", "recurrent"),
    without_warm_up("norm", f"{_QWEN_WARM_UP}:_warm_gated_rms_norm_kernel", "norm"),
    without_warm_up("convolution", f"{_QWEN_WARM_UP}:_warm_causal_conv1d_fwd_kernel", "conv"),
)  # fmt: skip


def _plan_fingerprint(original: Function, vllm_config: Any, *args: Any, **kwargs: Any) -> str:
    theirs, serving = original(vllm_config, *args, **kwargs), ENGINE.serving()
    return _start_up.plan_fingerprint(theirs, vllm_config, serving) if serving else theirs


TABLE = Table(
    "vllm",
    releases=("0.35.0",),
    layers=(
        Layer("Kimi K3", f"{_K3_LAYER}.__init__", _K3_GROUPS),
        Layer("Kimi-Linear", f"{_KIMI_LINEAR_LAYER}.__init__", _KIMI_LINEAR_GROUPS),
        Layer("GLM", f"{_GLM_LAYER}.__init__", _GLM_GROUPS),
        Layer("Ling", f"{_LING_LAYER}.__init__", _LING_GROUPS),
        Layer("Qwen", f"{_QWEN_LAYER}.__init__", _QWEN_GROUPS),
    ),
    groups=(
        group(
            "saved start-up plans",
            Hook("vllm.v1.worker.startup_plan:compute_plan_fingerprint", _plan_fingerprint, None, around=True),
        ),
        group(
            "Ray's variables",
            Hook(
                f"{_start_up.RAY_ENV}:get_env_vars_to_copy", _start_up.variables_for_ray, None, around=True,
                reads=("RAY_NON_CARRY_OVER_ENV_VARS",),
            ),
        ),
    ),
)  # fmt: skip
HOOKS = TABLE.hooks()
ENGINE: Engine = Engine(TABLE, _start_up.is_batch_invariant)
