"""SGLang's linear-attention ops. States are [V, K]; a negative slot is padding, and slot 0 is live."""

from .._norms import FusedRMSNormGated, l2norm_fwd, rms_norm_gated
from .chunk import chunk_kda, chunk_local_cumsum, kda_gate_chunk_cumsum, prepare_chunk_indices
from .conv import causal_conv1d_fn, causal_conv1d_update
from .kernel import TritonKDAKernel
from .recurrent import fused_recurrent_kda, fused_recurrent_kda_packed_decode, fused_sigmoid_gating_delta_rule_update

__all__ = [
    "FusedRMSNormGated",
    "TritonKDAKernel",
    "causal_conv1d_fn",
    "causal_conv1d_update",
    "chunk_kda",
    "chunk_local_cumsum",
    "fused_recurrent_kda",
    "fused_recurrent_kda_packed_decode",
    "fused_sigmoid_gating_delta_rule_update",
    "kda_gate_chunk_cumsum",
    "l2norm_fwd",
    "prepare_chunk_indices",
    "rms_norm_gated",
]
