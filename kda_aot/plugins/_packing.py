"""Prompts that share a row of a transformers batch.

A layer whose cache can roll back passes its last tokens one at a time, after the others, and does not say where in the
row they lie. So the state that a packed call returns is remembered, and the call that is given it goes on from there.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.utils.weak import WeakIdKeyDictionary

from ..refusals import RefusedValue
from ..runtime.library import LOGGER

Result = tuple[Tensor, Tensor | None]
Inputs = Mapping[str, Tensor]
# A dialect's function, with its options bound.
Recurrence = Callable[..., Result]


class _StatePerRow(NamedTuple):
    """A row's state enters its first prompt and leaves its last, as the state of its convolution does."""

    rows: Tensor  # where each prompt starts
    columns: Tensor

    def first(self, recurrence: Recurrence, inputs: Inputs, state: Tensor | None) -> Result:
        rows, length = inputs["q"].shape[:2]
        if length <= 1:
            return recurrence(**inputs, initial_state=state)
        edges = torch.arange(rows + 1, device=self.rows.device) * length
        starts = self.rows * length + self.columns.clamp(max=length)
        bounds = torch.cat([edges, starts.clamp(0, rows * length)]).sort().values
        if state is not None:
            firsts = torch.searchsorted(bounds, edges[:-1], right=True) - 1
            state = state.new_zeros(len(bounds) - 1, *state.shape[1:]).index_copy_(0, firsts, state)
        packed = {name: x.flatten(0, 1)[None] for name, x in inputs.items()}
        out, final = recurrence(**packed, initial_state=state, cu_seqlens=bounds.int())
        if final is not None:
            final = final[torch.searchsorted(bounds, edges[1:]) - 1]
        return out[0].unflatten(0, (rows, length)), final

    def step(self, recurrence: Recurrence, inputs: Inputs, state: Tensor, column: int) -> Result:
        if column:
            rows = torch.arange(len(state), device=state.device)
            starts_here = ((self.rows == rows[:, None]) & (self.columns == column)).any(1)
            state = state.masked_fill(starts_here[:, None, None, None], 0)
        return recurrence(**inputs, initial_state=state)


class _StatePerPrompt(NamedTuple):
    """What `cu_seqlens` means to FLA, for one row."""

    bounds: Tensor

    def first(self, recurrence: Recurrence, inputs: Inputs, state: Tensor | None) -> Result:
        return recurrence(**inputs, initial_state=state, cu_seqlens=self.bounds.clamp(max=inputs["q"].shape[1]))

    def step(self, recurrence: Recurrence, inputs: Inputs, state: Tensor, column: int) -> Result:
        bounds = (self.bounds > column).int()
        bounds[-1:] = 1  # tokens past the end continue the last prompt
        return recurrence(**inputs, initial_state=state, cu_seqlens=bounds)


_Packing = _StatePerRow | _StatePerPrompt
_UNFINISHED = WeakIdKeyDictionary()  # by state: its packing, its count of rows, and the column that comes next


def run_packed(
    recurrence: Recurrence, inputs: Inputs, state: Tensor | None, cu_seqlens: Tensor | None, model: Mapping[str, Any]
) -> Result:
    """From the start of each row. `model` has the keywords that the model was given."""
    query = inputs["q"]
    # Gated DeltaNet's layers turn `cu_seq_lens_q` into `cu_seqlens`, and KDA's do not.
    bounds = model.get("cu_seq_lens_q") if cu_seqlens is None else cu_seqlens
    packing: _Packing | None = None
    if cu_seqlens is not None and len(query) == 1 and (state is None or len(state) == len(cu_seqlens) - 1):
        packing = _StatePerPrompt(cu_seqlens)
    elif state is None or len(state) == len(query):
        packing = _prompt_starts(query, bounds, model.get("seq_idx"))
    elif bounds is not None or model.get("seq_idx") is not None:
        raise RefusedValue(f"initial_state has {len(state)} states, neither one for each row nor for each prompt")
    if packing is None:
        return _run_rows(recurrence, inputs, state, None)
    result = packing.first(recurrence, inputs, state)
    # Transformers' convolution reads only `seq_idx`, and raises if it cannot honour that.
    if bounds is not None and len(bounds) > len(query) + 1 and model.get("seq_idx") is None:
        _warn_of_leak()
    return _remember(result, packing, query.shape[1])


def run_step(recurrence: Recurrence, inputs: Inputs, state: Tensor, cu_seqlens: Tensor | None) -> Result:
    """One more token for each row."""
    if _UNFINISHED and cu_seqlens is None and (found := _UNFINISHED.get(state)):
        packing, rows, column = found
        if rows == len(inputs["q"]):
            return _remember(packing.step(recurrence, inputs, state, column), packing, column + 1)
    return _run_rows(recurrence, inputs, state, cu_seqlens)


def _run_rows(recurrence: Recurrence, inputs: Inputs, state: Tensor | None, cu_seqlens: Tensor | None) -> Result:
    """A row that left a state for each of its prompts continues the last."""
    rows, length = inputs["q"].shape[:2]
    if cu_seqlens is None and rows == 1 and state is not None and len(state) > 1:
        cu_seqlens = state.new_zeros(len(state) + 1, dtype=torch.int32)
        cu_seqlens[-1:] = length
    return recurrence(**inputs, initial_state=state, cu_seqlens=cu_seqlens)


def _prompt_starts(query: Tensor, bounds: Tensor | None, owners: Tensor | None) -> _StatePerRow | None:
    """The tables describe whole rows, of which `query` may lack the last tokens."""
    if bounds is not None:
        bounds = bounds.to(query.device, torch.int64)
        width = (bounds[-1] // len(query)).clamp(min=max(query.shape[1], 1))
        return _StatePerRow(bounds // width, bounds % width)
    if owners is not None:
        rows, before = owners.to(query.device).diff().nonzero(as_tuple=True)
        return _StatePerRow(rows, before + 1)
    return None


def _remember(result: Result, packing: _Packing, column: int) -> Result:
    out, final = result
    if final is not None:
        _UNFINISHED[final] = packing, len(out), column
    return result


@cache
def _warn_of_leak() -> None:
    LOGGER.warning(
        "kda-aot keeps packed prompts apart in the recurrence, but the model's convolution carries each prompt's last "
        "tokens into the next. Pass seq_idx too, which needs causal-conv1d and a GPU, or give each prompt its own row"
    )
