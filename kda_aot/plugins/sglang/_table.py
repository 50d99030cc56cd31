"""Every hook into SGLang."""

from typing import Any

from ...compat import sglang as dialect
from .._engine import Engine
from .._hooks import Hook, skip_warm_up
from .._routing import Function
from . import _prefill

ENGINE = Engine(
    "sglang",
    "0.5.23",
    bypasses=(
        "any --linear-attn-*-backend other than triton",
        "ReplaySSM",
        "the fused chain verify and the CuTe DSL verify",
        "Qwen3-Next's projection split and Qwen3.5's quantising norm",
        "the ROCm-only fused kernels",
        "the kernels that compute state indices, or clear and copy whole slots",
        "whatever torch.compile traces",
    ),
)

_LINEAR = "sglang.srt.layers.attention.linear"
KDA, GDN, KDA_GRAPH = f"{_LINEAR}.kda_backend", f"{_LINEAR}.gdn_backend", f"{_LINEAR}.kda_prefill_graph"
KDA_KERNEL, GDN_KERNEL = f"{_LINEAR}.kernels.kda_triton", f"{_LINEAR}.kernels.gdn_triton"

_ATTENTION, _MAMBA = "sglang.kernels.ops.attention", "sglang.kernels.ops.mamba"


def _build_backend(original: Function, self: Any, model_runner: Any) -> None:
    original(self, model_runner)
    ENGINE.prepare()


_START_UP = [
    Hook(f"{KDA}:KDAAttnBackend.__init__", _build_backend, None, around=True),
    Hook(f"{GDN}:GDNAttnBackend.__init__", _build_backend, None, around=True),
    Hook(f"{_ATTENTION}.fla.kda:precompile_k3_recompute_w_u_kernel", skip_warm_up, "prefill", around=True),
    Hook(f"{GDN}:flashinfer_gdn_prefill_default", _prefill.gdn_prefill_default, "prefill", native=True, around=True),
]

_KDA = [
    Hook(f"{KDA_KERNEL}:TritonKDAKernel.extend", _prefill.kda_extend, "prefill"),
    # From a batch of 8, SGLang's is a CUDA kernel.
    Hook(
        f"{_ATTENTION}.fla.fused_recurrent:fused_recurrent_kda_packed_decode",
        dialect.fused_recurrent_kda_packed_decode,
        "recurrent",
        native=True,
    ),
    Hook(f"{_ATTENTION}.kda_fused_decode:kda_fused_decode", dialect.kda_fused_decode, "fused_decode", native=True),
    Hook(f"{_MAMBA}.causal_conv1d_triton:causal_conv1d_fn", dialect.causal_conv1d_fn, "conv", at=(KDA, KDA_GRAPH)),
    Hook(f"{_ATTENTION}.fla.fused_norm_gate:rms_norm_gated", dialect.rms_norm_gated, "norm"),
]

_GDN = [
    Hook(
        f"{GDN_KERNEL}:TritonGDNKernel.extend",
        _prefill.gdn_extend,
        "prefill",
        fallback=_prefill.their_gdn_extend,
        attributes={"supports_track_state_snapshot": True},
    ),
    Hook(
        f"{_ATTENTION}.fla.fused_recurrent:fused_recurrent_gated_delta_rule_packed_decode",
        dialect.fused_recurrent_gated_delta_rule_packed_decode,
        "recurrent",
    ),
    Hook(
        "sglang.srt.layers.attention.mamba.causal_conv1d:causal_conv1d_fn",
        _prefill.gdn_causal_conv1d_fn,
        "conv",
        at=(GDN,),
    ),
    Hook(f"{_ATTENTION}.linear.fused_gdn_gating:fused_gdn_gating", dialect.fused_gdn_gating, "gate"),
    Hook(
        f"{_ATTENTION}.triton_gdn_fused_proj:fused_qkv_split_gdn_prefill",
        dialect.fused_qkv_split_gdn_prefill,
        "prefill",
        at=(GDN,),
    ),
    Hook(
        f"{_ATTENTION}.triton_gdn_fused_proj:fused_qkvzba_causal_conv1d_update_contiguous",
        dialect.fused_qkvzba_causal_conv1d_update_contiguous,
        "conv_update",
    ),
    Hook(
        f"{_ATTENTION}.triton_gdn_fused_proj:fused_qkvzba_split_reshape_cat_contiguous",
        dialect.fused_qkvzba_split_reshape_cat_contiguous,
        "conv_update",
    ),
    Hook(f"{_ATTENTION}.fla.layernorm_gated:layernorm_fn", dialect.layernorm_fn, "norm"),
]

_SHARED = [
    Hook(
        f"{_ATTENTION}.linear.fused_sigmoid_gating_recurrent:fused_sigmoid_gating_delta_rule_update",
        dialect.fused_sigmoid_gating_delta_rule_update,
        "recurrent",
    ),
    Hook(
        f"{_MAMBA}.causal_conv1d_triton:causal_conv1d_update",
        dialect.causal_conv1d_update,
        "conv_update",
        at=(KDA, GDN),
    ),
    *(
        Hook(f"{_MAMBA}.{module}:{name}", getattr(dialect, name), "copy_rows")
        for module, name in (
            ("mamba_state_scatter_triton", "track_mamba_states_if_needed"),
            ("mamba_state_scatter_triton", "track_mamba_states_all_layers"),
            ("mamba_state_scatter_triton", "fused_mamba_state_scatter_with_mask"),
            ("mamba_state_scatter_triton", "fused_conv_window_scatter_with_mask"),
            ("mamba_state_scatter_triton", "fused_conv_window_scatter_multi"),
            ("kda_prefill_track", "kda_track_conv_window"),
            ("kda_prefill_track", "kda_track_ssm_state"),
        )
    ),
]

HOOKS = [*_START_UP, *_KDA, *_GDN, *_SHARED]
