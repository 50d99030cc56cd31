"""What takes the place of the KDA functions of Ling, whose layer activates its gate and beta beforehand."""

from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from ...compat import vllm_glm
from ...dispatch.tensors import require_tensor
from ...ops.prefill import prefill
from ...options import Batch, Checkpoints, Rule
from ...refusals import RefusedValue
from .._hooks import Function
from ._scratch import SCRATCH, worst_case_bytes

_CHECKPOINT_MULTIPLE = 64


def build(original: Function, self: Any, *args: Any, **kwargs: Any) -> None:
    """vLLM's profiling run skips this layer's kernels, so scratch is reserved as it is built."""
    original(self, *args, **kwargs)
    vllm_config = import_module("vllm.config").get_current_vllm_config()
    size = worst_case_bytes(vllm_config, self.local_num_heads, self.head_dim)
    SCRATCH.reserve(size, getattr(self, "_triton_checkpoint_spec", None))


def chunk_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    checkpoint_state: Tensor | None = None,
    checkpoint_offsets: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Tensor | None]:
    """The layer also passes `safe_gate` and `lower_bound`, which vLLM's function ignores too."""
    initial_state, wanted = require_tensor("initial_state", initial_state), None
    if checkpoint_state is not None and checkpoint_offsets is not None:
        wanted = Checkpoints(
            states=checkpoint_state, offsets=checkpoint_offsets, multiple=_CHECKPOINT_MULTIPLE, at_end=False
        )
    elif checkpoint_state is not checkpoint_offsets:
        raise RefusedValue("checkpoint_state and checkpoint_offsets go together, but one of them is None")
    final = initial_state.new_empty(initial_state.shape, dtype=torch.float32)
    out = prefill(
        q, k, v, g, beta, initial_state, rule=Rule(normalize_qk=bool(use_qk_l2norm_in_kernel), scale=scale),
        batch=Batch(cu_seqlens=cu_seqlens), final_state=final, checkpoints=wanted,
        workspace=SCRATCH.get(checkpoint_state),
    )  # fmt: skip
    return out, final if output_final_state else None


def fused_recurrent_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    inplace_final_state: bool = True,
    use_qk_l2norm_in_kernel: bool = True,
    cu_seqlens: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Tensor, Tensor]:
    """GLM's function, without the options that this one would ignore."""
    return vllm_glm.fused_recurrent_kda(
        q, k, v, g, beta, scale, initial_state, inplace_final_state, use_qk_l2norm_in_kernel, cu_seqlens,
        ssm_state_indices,
    )  # fmt: skip


def fused_recurrent_kda_fwd(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float,
    initial_state: Tensor,
    inplace_final_state: bool = True,
    cu_seqlens: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
) -> tuple[Tensor, Tensor]:
    return vllm_glm.fused_recurrent_kda(
        q, k, v, g, beta, scale, initial_state, inplace_final_state, use_qk_l2norm_in_kernel, cu_seqlens,
        ssm_state_indices, num_accepted_tokens,
    )  # fmt: skip
