"""The steps of Gated DeltaNet that vLLM and SGLang spell alike."""

from torch import Tensor

from ..ops.decode import decode_packed
from ..ops.dispatch import require_tensor
from ..ops.gate import activate_beta, activate_gate
from ..options import Batch, Rule
from ._arguments import refuse

_NORM_ACTIVATIONS = {"swish": "silu"}


def decode_rows_into(
    out: Tensor, qkv: Tensor, a: Tensor, b: Tensor, pool: Tensor, slots: Tensor, rule: Rule, pad_slot: int
) -> tuple[Tensor, Tensor]:
    """One token for each row of [batch, q|k|v], into [batch, 1, value heads, V]."""
    if require_tensor("out", out).ndim != 4 or out.shape[1] != 1:
        raise ValueError(f"out must have shape [batch, 1, value heads, V], not {list(out.shape)}")
    if require_tensor("ssm_state_indices", slots).ndim != 1:
        raise ValueError(f"ssm_state_indices must have shape [batch], not {list(slots.shape)}")
    decode_packed(qkv, a, b, pool, rule=rule, batch=Batch(slots=slots, pad_slot=pad_slot), out=out.squeeze(1))
    return out, pool


def activate_gates(a: Tensor, b: Tensor, rule: Rule) -> tuple[Tensor, Tensor]:
    """Raw [tokens, value heads] as the fp32 log decay and beta."""
    return activate_gate(require_tensor("a", a)[..., None], rule).squeeze(-1), activate_beta(b)


def gated_norm_activation(z: Tensor | None, is_rms_norm: bool, norm_before_gate: bool, activation: str) -> str:
    """The engines' norm has many forms, of which Gated DeltaNet uses one."""
    refuse(
        **{"z=None": z is None, "is_rms_norm=False": not is_rms_norm, "norm_before_gate=False": not norm_before_gate}
    )
    return _NORM_ACTIVATIONS.get(activation, activation)
