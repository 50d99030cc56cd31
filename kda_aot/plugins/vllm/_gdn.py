"""What takes the place of the prefill of Qwen's Gated DeltaNet."""

from functools import wraps
from typing import Any

import torch
from torch import Tensor

from ...ops.prefill import prefill
from ...options import Batch, Checkpoints
from .._hooks import Function
from ._scratch import SCRATCH, take, worst_case_bytes

# FlashInfer takes the decay itself, which may have underflowed; our kernels take its logarithm.
_LEAST_DECAY = torch.finfo(torch.float32).tiny
_CHECKPOINT_MULTIPLE = 64


def warm_up(backend: str, original: Function, self: Any, *args: Any, **kwargs: Any) -> None:
    """vLLM calls it in its profiling run, to compile and tune. We have only memory to reserve."""
    if self.gdn_prefill_backend != backend:
        return original(self, *args, **kwargs)
    if not self._prefill_kernels_warmed_up:
        self._prefill_kernels_warmed_up = True
        checkpoints = self._checkpoint_buffer_spec if self._exports_checkpoints else None
        if checkpoints and backend == "flashinfer":
            # Only a call that goes back uses these, so they may share the scratch's memory.
            take([checkpoints])
            checkpoints = None
        size = worst_case_bytes(self.vllm_config, self.num_v_heads // self.tp_size, self.head_k_dim)
        SCRATCH.reserve(size, checkpoints)


def flashinfer_prefill(
    self: Any,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    attn_metadata: Any,
    *,
    ssm_state: Tensor,
    conv_state: Tensor,
    conv_input: Tensor | None,
    output: Tensor | None,
) -> tuple[Tensor, Tensor]:
    """g is a log decay. It reads the initial states where they are, and the layer scatters the final ones."""
    starts = attn_metadata.prefill_query_start_loc
    shape, wanted = (starts.shape[0] - 1, *ssm_state.shape[1:]), None
    if attn_metadata.flashinfer_checkpoint_plan is not None:
        # These start with the step's decodes, which are not part of this call.
        offsets = attn_metadata.checkpoint.checkpoint_offsets
        decodes = offsets.shape[0] - shape[0]
        # Not reserved: they take the memory in which vLLM would have gathered the initial states.
        wanted = Checkpoints(
            states=ssm_state.new_empty(shape), offsets=offsets[decodes:], multiple=_CHECKPOINT_MULTIPLE
        )
    final = ssm_state.new_empty(shape, dtype=torch.float32)
    batch = Batch(
        cu_seqlens=starts, slots=attn_metadata.prefill_state_indices, resume=attn_metadata.prefill_has_initial_state
    )
    out = prefill(
        q, k, v, g, beta, ssm_state, batch=batch, final_state=final, checkpoints=wanted,
        out=None if output is None else output[None], workspace=SCRATCH.get(),
    )  # fmt: skip
    if wanted is not None:
        # A decode has no checkpoint, so its negative row is never read.
        self._checkpoint_exporter.export(
            attn_metadata.checkpoint, raw_qkv=conv_input, conv_state=conv_state,
            cu_seqlens=attn_metadata.non_spec_query_start_loc, recurrent_checkpoint=wanted.states,
            recurrent_state=ssm_state, recurrent_rows=torch.arange(-decodes, shape[0], device=q.device),
        )  # fmt: skip
    return out, final


def keep_log_decay(original: Function, *args: Any, **kwargs: Any) -> Any:
    """Around each function that makes FlashInfer's gate, so that no launch has to undo its exponential."""
    return original(*args, **kwargs | {"output_g_exp": False})


def their_prefill_from_log(
    original: Function, self: Any, q: Tensor, k: Tensor, v: Tensor, g: Tensor, *args: Any, **kwargs: Any
) -> Any:
    return original(self, q, k, v, g.exp(), *args, **kwargs)


@wraps(flashinfer_prefill)
def flashinfer_prefill_from_decay(
    self: Any, q: Tensor, k: Tensor, v: Tensor, g: Tensor, *args: Any, **kwargs: Any
) -> Any:
    return flashinfer_prefill(self, q, k, v, g.clamp_min(_LEAST_DECAY).log_(), *args, **kwargs)
