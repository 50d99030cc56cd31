"""The convolution, norms and state gather that vLLM's linear-attention layers share. Slot 0 pads the convolution."""

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.gather import gather_states
from ..refusals import RefusedOption, RefusedValue
from ._arguments import NULL_BLOCK, expect
from ._conv import Activation, convolve_prompts, convolve_steps
from ._norms import FusedRMSNormGated, l2norm_fwd, rms_norm_gated, rms_norm_gated_in_place

__all__ = [
    "FusedRMSNormGated",
    "causal_conv1d_fn",
    "causal_conv1d_update",
    "gather_initial_states",
    "l2norm_fwd",
    "rms_norm_gated",
    "rms_norm_gated_in_place",
]


def gather_initial_states(state: Tensor, indices: Tensor, has_initial_state: Tensor) -> Tensor:
    return gather_states(state, indices, has_initial_state)


def causal_conv1d_fn(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    conv_states: Tensor | None,
    query_start_loc: Tensor,
    cache_indices: Tensor | None = None,
    has_initial_state: Tensor | None = None,
    activation: Activation = "silu",
    pad_slot_id: int | None = -1,
    null_block_id: int | None = NULL_BLOCK,
    metadata: object = None,
    validate_data: bool = False,
) -> Tensor:
    """x and the result are [channels, tokens]. Arguments are always validated, and no launch metadata is needed."""
    if pad_slot_id is not None and pad_slot_id >= 0 and pad_slot_id != null_block_id:
        raise RefusedOption("kda-aot does not implement a pad_slot_id that is neither negative nor null_block_id")
    return convolve_prompts(
        x, weight, bias, conv_states, query_start_loc, cache_indices, has_initial_state, activation, null_block_id
    )


def causal_conv1d_update(
    x: Tensor,
    conv_state: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    activation: Activation = None,
    conv_state_indices: Tensor | None = None,
    num_accepted_tokens: Tensor | None = None,
    query_start_loc: Tensor | None = None,
    max_query_len: int = -1,
    null_block_id: int | None = NULL_BLOCK,
    validate_data: bool = False,
    out: Tensor | None = None,
) -> Tensor:
    """x is [batch, C], [batch, C, tokens], or packed [tokens, C]. Without `out`, it is overwritten."""
    expect(query_start_loc is None or conv_state_indices is not None, "query_start_loc needs conv_state_indices")
    if out is not None and require_tensor("out", out).shape != require_tensor("x", x).shape:
        raise RefusedValue(f"out must have the shape of x, {list(x.shape)}, not {list(out.shape)}")
    return convolve_steps(
        x, weight, bias, conv_state, query_start_loc, conv_state_indices, num_accepted_tokens, activation,
        null_block_id, x if out is None else out,
    )  # fmt: skip
