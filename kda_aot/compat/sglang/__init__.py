"""SGLang's linear-attention ops. States are [V, K]; a negative slot is padding, and slot 0 is live."""

from .._norms import FusedRMSNormGated, l2norm_fwd, rms_norm_gated, rms_norm_gated_in_place
from .chunk import chunk_kda, chunk_local_cumsum, kda_gate_chunk_cumsum, prepare_chunk_indices
from .conv import causal_conv1d_fn, causal_conv1d_update
from .fused import kda_fused_decode
from .gdn import (
    fused_gdn_gating,
    fused_qkv_split_gdn_prefill,
    fused_qkvzba_causal_conv1d_update_contiguous,
    fused_qkvzba_split_reshape_cat_contiguous,
    fused_recurrent_gated_delta_rule_packed_decode,
    layernorm_fn,
)
from .kernel import TritonKDAKernel
from .recurrent import fused_recurrent_kda, fused_recurrent_kda_packed_decode, fused_sigmoid_gating_delta_rule_update
from .replay import (
    commit_gdn_replayssm_circular,
    commit_kda_replayssm_spec,
    commit_kda_replayssm_spec_all_layers,
    fused_recurrent_linear_replayssm_decode,
    gdn_replayssm_spec_decode,
)
from .replay import fold_circular_log as fold_circular_log  # for the plugin, and not public
from .states import (
    fused_conv_window_scatter_multi,
    fused_conv_window_scatter_with_mask,
    fused_mamba_state_scatter_with_mask,
    kda_track_conv_window,
    kda_track_ssm_state,
    track_mamba_states_all_layers,
    track_mamba_states_if_needed,
)

__all__ = [
    "FusedRMSNormGated",
    "TritonKDAKernel",
    "causal_conv1d_fn",
    "causal_conv1d_update",
    "chunk_kda",
    "chunk_local_cumsum",
    "commit_gdn_replayssm_circular",
    "commit_kda_replayssm_spec",
    "commit_kda_replayssm_spec_all_layers",
    "fused_conv_window_scatter_multi",
    "fused_conv_window_scatter_with_mask",
    "fused_gdn_gating",
    "fused_mamba_state_scatter_with_mask",
    "fused_qkv_split_gdn_prefill",
    "fused_qkvzba_causal_conv1d_update_contiguous",
    "fused_qkvzba_split_reshape_cat_contiguous",
    "fused_recurrent_gated_delta_rule_packed_decode",
    "fused_recurrent_kda",
    "fused_recurrent_kda_packed_decode",
    "fused_recurrent_linear_replayssm_decode",
    "fused_sigmoid_gating_delta_rule_update",
    "gdn_replayssm_spec_decode",
    "kda_fused_decode",
    "kda_gate_chunk_cumsum",
    "kda_track_conv_window",
    "kda_track_ssm_state",
    "l2norm_fwd",
    "layernorm_fn",
    "prepare_chunk_indices",
    "rms_norm_gated",
    "rms_norm_gated_in_place",
    "track_mamba_states_all_layers",
    "track_mamba_states_if_needed",
]
