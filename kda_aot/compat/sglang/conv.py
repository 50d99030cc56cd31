"""SGLang's causal convolution."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...refusals import refuse
from .._arguments import first_rows
from .._conv import Activation, convolve_prompts, convolve_steps


def causal_conv1d_fn(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    conv_states: Tensor | None,
    query_start_loc: Tensor,
    seq_lens_cpu: Sequence[int] | None,
    cache_indices: Tensor | None = None,
    has_initial_state: Tensor | None = None,
    activation: Activation = "silu",
    pad_slot_id: int | None = -1,
    validate_data: bool = False,
    block_table: Tensor | None = None,
    **kwargs: Any,
) -> Tensor:
    """x and the result are [channels, tokens]. `seq_lens_cpu` and `block_table` only size SGLang's grid."""
    return convolve_prompts(
        x, weight, bias, conv_states, query_start_loc, cache_indices, has_initial_state, activation, pad_slot_id
    )


def causal_conv1d_update(
    x: Tensor,
    conv_state: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    activation: Activation = None,
    cache_seqlens: Tensor | None = None,
    conv_state_indices: Tensor | None = None,
    num_accept_tokens: Tensor | None = None,
    intermediate_conv_window: Tensor | None = None,
    intermediate_state_indices: Tensor | None = None,
    retrieve_next_token: Tensor | None = None,
    retrieve_next_sibling: Tensor | None = None,
    retrieve_parent_token: Tensor | None = None,
    pad_slot_id: int | None = -1,
    metadata: object = None,
    validate_data: bool = False,
) -> Tensor:
    """A new tensor shaped like x, which is [batch, channels] or [batch, channels, tokens].

    `retrieve_parent_token` is an output, filled in from the other two tables.
    """
    refuse(cache_seqlens=cache_seqlens)
    sequences, drafts = len(require_tensor("x", x)), dict[str, Any]()
    if intermediate_conv_window is not None:
        rows = first_rows(intermediate_state_indices, sequences)
        windows = first_rows(intermediate_conv_window, sequences) if rows is None else intermediate_conv_window
        drafts.update(windows=windows, rows=rows)
    if retrieve_next_token is not None:
        links = first_rows(retrieve_next_token, sequences), first_rows(retrieve_next_sibling, sequences)
        drafts.update(links=links, parents=first_rows(retrieve_parent_token, sequences))
    return convolve_steps(
        x, weight, bias, conv_state, None, conv_state_indices, num_accept_tokens, activation, pad_slot_id, None,
        **drafts,
    )  # fmt: skip
