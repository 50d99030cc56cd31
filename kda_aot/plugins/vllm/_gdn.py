"""What takes the place of the prefill of Qwen's Gated DeltaNet."""

from typing import Any

import torch
from torch import Tensor

from ...ops.prefill import prefill
from ...options import Batch, Checkpoints
from .._policy import displaces_native
from .._routing import Function
from ._scratch import SCRATCH, Spec, take, worst_case_bytes

# FlashInfer takes the decay itself, which may have underflowed; our kernels take its logarithm.
_LEAST_DECAY = torch.finfo(torch.float32).tiny
_CHECKPOINT_MULTIPLE = 64


def warm_up(original: Function, self: Any, qkv_or_qkvz: Tensor, v_dim: int) -> None:
    """vLLM calls it in its profiling run, to compile and tune. We have only memory to reserve."""
    backend = self.gdn_prefill_backend
    if backend != "triton" and not (backend == "flashinfer" and displaces_native("prefill")):
        return original(self, qkv_or_qkvz, v_dim)
    if not self._prefill_kernels_warmed_up:
        self._prefill_kernels_warmed_up = True
        rows = self.vllm_config.scheduler_config.max_num_seqs
        checkpoints = [self._checkpoint_buffer_spec, _checkpoint_spec(self, rows)] if self._exports_checkpoints else []
        SCRATCH.reserve(
            checkpoints, worst_case_bytes(self.vllm_config, self.num_v_heads // self.tp_size, self.head_k_dim)
        )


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
    """It reads the initial states where they are. The layer scatters the final ones."""
    starts = attn_metadata.prefill_query_start_loc
    sequences, wanted = len(starts) - 1, None
    if attn_metadata.flashinfer_checkpoint_plan is not None:
        # These rows start with the step's decodes, which are not part of this call.
        offsets = attn_metadata.checkpoint.checkpoint_offsets
        if (buffers := take([_checkpoint_spec(self, len(offsets))])) is None:
            raise ValueError("vLLM's workspace has not been set up")
        rows, first = buffers[0], len(offsets) - sequences
        wanted = Checkpoints(states=rows[first:], offsets=offsets[first:], multiple=_CHECKPOINT_MULTIPLE)
    final = ssm_state.new_empty((sequences, *ssm_state.shape[1:]), dtype=torch.float32)
    batch = Batch(
        cu_seqlens=starts, slots=attn_metadata.prefill_state_indices, resume=attn_metadata.prefill_has_initial_state
    )
    out = prefill(
        q, k, v, g.clamp_min(_LEAST_DECAY).log_(), beta, ssm_state, batch=batch, final_state=final, checkpoints=wanted,
        out=None if output is None else output[None], workspace=SCRATCH.get(),
    )  # fmt: skip
    if wanted is not None:
        self._checkpoint_exporter.export(
            attn_metadata.checkpoint, raw_qkv=conv_input, conv_state=conv_state,
            cu_seqlens=attn_metadata.non_spec_query_start_loc, recurrent_checkpoint=rows, recurrent_state=ssm_state,
        )  # fmt: skip
    return out, final


def _checkpoint_spec(layer: Any, rows: int) -> Spec:
    heads = layer.num_v_heads // layer.tp_size
    return (rows, heads, layer.head_v_dim, layer.head_k_dim), layer.get_state_dtype()[1]
