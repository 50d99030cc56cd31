"""The steps of Gated DeltaNet that vLLM and SGLang spell alike."""

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.gate import activate_beta, activate_gate
from ..options import Rule
from ..refusals import refuse
from ._norms import native_activation


def activate_gates(a: Tensor, b: Tensor, rule: Rule) -> tuple[Tensor, Tensor]:
    """Raw [tokens, value heads] as the fp32 log decay and beta."""
    return activate_gate(require_tensor("a", a)[..., None], rule).squeeze(-1), activate_beta(b)


def gated_norm_activation(z: Tensor | None, is_rms_norm: bool, norm_before_gate: bool, activation: str) -> str:
    """The engines' norm has many forms, of which Gated DeltaNet uses one."""
    refuse(
        **{"z=None": z is None, "is_rms_norm=False": not is_rms_norm, "norm_before_gate=False": not norm_before_gate}
    )
    return native_activation(activation)
