"""What takes the place of Jet-Nemotron's recurrence, which SGLang runs a token at a time even over prompts."""

from torch import Tensor

from ...dispatch.invariance import batch_invariant
from ...dispatch.tensors import require_tensor
from ...ops.decode import decode
from ...ops.prefill import prefill
from ...options import Batch, Rule


def fused_recurrent_gated_delta_rule_update(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state_source: Tensor | None = None,
    initial_state_indices: Tensor | None = None,
    cu_seqlens: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
) -> Tensor:
    """Prompts or decodes from a log decay. The pool is updated in place, and a negative slot starts from zero."""
    slots = require_tensor("initial_state_indices", initial_state_indices)
    # The choice depends on the whole batch, and the two ops round differently.
    has_prompts = require_tensor("q", q).shape[:2].numel() > slots.numel() and not batch_invariant()
    return (prefill if has_prompts else decode)(
        q, k, v, g, require_tensor("beta", beta), require_tensor("initial_state_source", initial_state_source),
        rule=Rule(normalize_qk=bool(use_qk_l2norm_in_kernel), scale=scale),
        batch=Batch(cu_seqlens=cu_seqlens, slots=slots, compute_padded=True),
    )  # fmt: skip
