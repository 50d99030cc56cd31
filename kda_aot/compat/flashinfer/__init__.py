"""FlashInfer's Gated DeltaNet and KDA. States are [V, K], and a negative slot is padding, unless a function says."""

from .gdn_decode import gated_delta_rule_decode, gated_delta_rule_decode_pretranspose, gated_delta_rule_mtp
from .gdn_prefill import chunk_gated_delta_rule
from .gdn_replay import gated_delta_rule_replayssm_commit
from .kda import recurrent_kda
from .kda_packed import fused_kda_decode, packed_fused_kda_decode, packed_kda_decode

__all__ = [
    "chunk_gated_delta_rule",
    "fused_kda_decode",
    "gated_delta_rule_decode",
    "gated_delta_rule_decode_pretranspose",
    "gated_delta_rule_mtp",
    "gated_delta_rule_replayssm_commit",
    "packed_fused_kda_decode",
    "packed_kda_decode",
    "recurrent_kda",
]
