"""What takes the place of the prefill of Kimi K3, Kimi-Linear and GLM."""

from typing import Any

from torch import Tensor

from ...compat.flash_kda import fwd_with_workspace
from ...refusals import RefusedValue
from .._hooks import Function
from ._scratch import SCRATCH, take, widen_flashkda_workspace, worst_case_bytes


def build_for_triton(original: Function, self: Any, config: Any, vllm_config: Any, *args: Any, **kwargs: Any) -> None:
    """vLLM's profiling run skips these layers' kernels, so scratch is reserved as they are built."""
    original(self, config, vllm_config, *args, **kwargs)
    if getattr(self, "kda_prefill_backend", "triton") == "triton":
        size = worst_case_bytes(vllm_config, self.local_num_heads, self.head_dim)
        SCRATCH.reserve(size, getattr(self, "_triton_checkpoint_spec", None))


def build_for_flashkda(original: Function, self: Any, config: Any, vllm_config: Any, *args: Any, **kwargs: Any) -> None:
    original(self, config, vllm_config, *args, **kwargs)
    if self._flashkda_buffer_specs:
        size = worst_case_bytes(vllm_config, self.local_num_heads, self.head_dim)
        self._flashkda_buffer_specs = widen_flashkda_workspace(self._flashkda_buffer_specs, size)


def kimi_flashkda_prefill(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    lower_bound: float,
    initial_state: Tensor,
    cu_seqlens: Tensor,
    out: Tensor,
    final_state: Tensor,
    workspace: Tensor,
    checkpoint_state: Tensor | None = None,
    checkpoint_offsets: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    fwd_with_workspace(
        q, k, v, g, beta, q.shape[-1] ** -0.5, out, workspace, A_log, dt_bias, lower_bound, cu_seqlens,
        initial_state, final_state, checkpoint_state, checkpoint_offsets,
    )  # fmt: skip
    return out, final_state


def glm_flashkda_prefill(
    self: Any,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    initial_state: Tensor,
    cu_seqlens: Tensor,
    out: Tensor | None,
    checkpoint: Any = None,
    raw_qkv: Tensor | None = None,
    conv_state: Tensor | None = None,
    recurrent_state: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    if (buffers := take(self._flashkda_buffer_specs)) is None:
        raise RefusedValue("vLLM's workspace has not been set up")
    finals, checkpoints, workspace, spare_out = buffers
    sequences = initial_state.shape[0]
    states, offsets = (None, None) if checkpoint is None else (checkpoints[:sequences], checkpoint.checkpoint_offsets)
    result = kimi_flashkda_prefill(
        q, k, v, g, beta, self.A_log, self.dt_bias, self.kda_lower_bound, initial_state, cu_seqlens,
        spare_out[:, : q.shape[1]] if out is None else out, finals[:sequences], workspace, states, offsets,
    )  # fmt: skip
    if checkpoint is not None:
        self._checkpoint_exporter.export(
            checkpoint, raw_qkv=raw_qkv, conv_state=conv_state, cu_seqlens=cu_seqlens,
            recurrent_checkpoint=states, recurrent_state=recurrent_state,
        )  # fmt: skip
    return result
