"""What takes the place of the prefill of Kimi K3, Kimi-Linear and GLM."""

from typing import Any

from torch import Tensor

from ...compat.flash_kda import fwd_with_workspace
from ...compat.vllm_layers import causal_conv1d_fn
from ._scratch import SCRATCH, take, widen_flashkda_workspace, worst_case_bytes


def reserve_scratch(layer: Any, vllm_config: Any, displaces_flashkda: bool) -> None:
    """vLLM's profiling run skips these layers' kernels, so it is done as they are built."""
    size = worst_case_bytes(vllm_config, layer.local_num_heads, layer.head_dim)
    if getattr(layer, "_flashkda_buffer_specs", None):
        if displaces_flashkda:
            layer._flashkda_buffer_specs = widen_flashkda_workspace(layer._flashkda_buffer_specs, size)
    elif getattr(layer, "kda_prefill_backend", "triton") == "triton":
        checkpoints = getattr(layer, "_triton_checkpoint_spec", None)
        SCRATCH.reserve([checkpoints] if checkpoints else [], size)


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
        raise ValueError("vLLM's workspace has not been set up")
    finals, checkpoints, workspace, spare_out = buffers
    sequences = len(initial_state)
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


def packed_causal_conv1d_fn(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    conv_states: Tensor,
    query_start_loc: Tensor,
    cache_indices: Tensor,
    has_initial_state: Tensor,
    part_dim: int,
    activation: bool | str | None = "silu",
    null_block_id: int | None = 0,
) -> Tensor:
    """[tokens, q|k|v] to [3, tokens, channels], as a view: prefill reads any strides."""
    if x.ndim != 2 or x.shape[1] % part_dim:
        raise ValueError(f"x must have shape [tokens, a multiple of {part_dim}], not {list(x.shape)}")
    result = causal_conv1d_fn(
        x.t(), weight, bias, conv_states, query_start_loc, cache_indices, has_initial_state, activation,
        null_block_id=null_block_id,
    )  # fmt: skip
    return result.unflatten(0, (-1, part_dim)).mT
