"""Prompts that share a row of a transformers batch, where the layer's cache keeps one state for each row."""

from collections.abc import Mapping
from functools import cache
from typing import Any

import torch
from torch import Tensor

from ..runtime.library import LOGGER
from ._hooks import Function


def prompt_starts(query: Tensor, model_inputs: Mapping[str, Any]) -> Tensor | None:
    """Where the model's inputs start a prompt, counted through the rows of `query`. None if none can be mid-row."""
    rows, length = query.shape[:2]
    if length <= 1:
        return None
    # A layer that keeps its last states passes fewer tokens than the model's inputs describe.
    if (bounds := model_inputs.get("cu_seq_lens_q")) is not None:
        bounds = bounds.to(query.device, torch.int64)
        width = (bounds[-1] // rows).clamp(min=length)
        return bounds // width * length + (bounds % width).clamp(max=length)
    if (owners := model_inputs.get("seq_idx")) is not None:
        row, before = owners[:, :length].to(query.device).diff().nonzero(as_tuple=True)
        return row * length + before + 1
    return None


def run_apart(
    dialect: Function, inputs: Mapping[str, Tensor], starts: Tensor, initial_state: Tensor | None, **options: Any
) -> tuple[Tensor, Tensor | None]:
    """A row's state enters its first prompt and leaves its last, as the state of its convolution does."""
    rows, length = inputs["q"].shape[:2]
    edges = torch.arange(rows + 1, device=starts.device) * length
    bounds = torch.cat([edges, starts.clamp(0, rows * length)]).sort().values
    if initial_state is not None:
        firsts = torch.searchsorted(bounds, edges[:-1], right=True) - 1
        spread = initial_state.new_zeros(len(bounds) - 1, *initial_state.shape[1:])
        initial_state = spread.index_copy_(0, firsts, initial_state)
    packed = {name: x.flatten(0, 1)[None] for name, x in inputs.items()}
    out, final = dialect(**packed, initial_state=initial_state, cu_seqlens=bounds.int(), **options)
    if final is not None:
        final = final[torch.searchsorted(bounds, edges[1:]) - 1]
    return out[0].unflatten(0, (rows, length)), final


def check_convolution(query: Tensor, bounds: Tensor | None, model_inputs: Mapping[str, Any]) -> None:
    """Transformers' convolution reads only `seq_idx`, and raises if it cannot honour that."""
    if bounds is not None and len(bounds) > len(query) + 1 and model_inputs.get("seq_idx") is None:
        _warn_of_leak()


@cache
def _warn_of_leak() -> None:
    LOGGER.warning(
        "kda-aot keeps packed prompts apart in the recurrence, but the model's convolution carries each prompt's last "
        "tokens into the next. Pass seq_idx too, which needs causal-conv1d and a GPU, or give each prompt its own row"
    )
