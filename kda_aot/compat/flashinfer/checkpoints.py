"""FlashInfer's checkpoints every so many tokens. Sequence n's first has the index `checkpoint_cu_starts[n]`."""

import torch
from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...options import Checkpoints
from ...refusals import RefusedOption, RefusedValue
from .._arguments import PEER_CHUNK
from .checks import require_floats, require_indices

_KDA_CHUNK = 32
_SHORTEST_KDA_CHUNK = 16  # of one of FlashInfer's kernels


def check_gdn_period(period: int, states: Tensor | None, starts: Tensor | None, **tables: Tensor | None) -> None:
    _check_period(period, PEER_CHUNK, state_checkpoints=states, checkpoint_cu_starts=starts, **tables)
    if period and (states is None or starts is None):
        raise RefusedValue("for checkpoints, state_checkpoints and checkpoint_cu_starts must both be provided")


def check_kda_period(period: int, states: Tensor | None, starts: Tensor | None, rows: Tensor | None) -> None:
    if period > 0 and period % _KDA_CHUNK == _SHORTEST_KDA_CHUNK:
        raise RefusedOption(
            f"kda-aot does not implement a checkpoint_every_n_tokens of {period}, but only multiples of {_KDA_CHUNK}"
        )
    _check_period(
        period, _KDA_CHUNK, state_checkpoints=states, checkpoint_cu_starts=starts, checkpoint_state_indices=rows
    )
    if period and starts is None:
        raise RefusedValue("checkpoint_every_n_tokens requires checkpoint_cu_starts")
    if rows is not None and states is None:
        raise RefusedValue("checkpoint_state_indices requires state_checkpoints, the pool whose rows it names")


def gdn_checkpoints(
    period: int,
    states: Tensor | None,
    starts: Tensor | None,
    rows: Tensor | None,
    prefix_lens: Tensor | None,
    v: Tensor,
    shape: tuple[int, ...],
) -> Checkpoints:
    """The state after each period, counted from the request's start. `shape` is that of the final states."""
    first_rows, offsets = _first_rows(starts, rows, v, shape[0]), None
    if prefix_lens is not None:
        offsets = -require_indices("prefix_lens", prefix_lens, v, shape[0]) % period
    states = require_floats("state_checkpoints", states, v, None, *shape[1:])
    return Checkpoints(states=states, period=period, offsets=offsets, first_rows=first_rows, slots=rows)


def kda_checkpoints(
    period: int,
    states: Tensor | None,
    starts: Tensor | None,
    rows: Tensor | None,
    v: Tensor,
    shape: tuple[int, ...],
    dtype: torch.dtype,
) -> Checkpoints:
    """The state that enters each period; with `rows`, the one after it. To make `states`, it waits for the device."""
    first_rows, entering = _first_rows(starts, rows, v, shape[0]), rows is None
    if states is None:
        count = int(require_tensor("checkpoint_cu_starts", starts)[-1])
        if count < 0:
            raise RefusedValue(f"checkpoint_cu_starts must end with the number of checkpoints, not {count}")
        states = v.new_empty((count, *shape[1:]), dtype=dtype)
    states = require_floats("state_checkpoints", states, v, None, *shape[1:])
    return Checkpoints(
        states=states, period=period, first_rows=first_rows, slots=rows, at_start=entering, at_end=not entering
    )


def _check_period(period: int, chunk: int, **tensors: Tensor | None) -> None:
    if period < 0 or period % chunk:
        raise RefusedValue(
            f"checkpoint_every_n_tokens must be a non-negative multiple of the chunk size, {chunk}, not {period}"
        )
    for name, tensor in tensors.items():
        if tensor is not None and not period:
            raise RefusedValue(f"{name} must be None unless checkpoint_every_n_tokens > 0")


def _first_rows(starts: Tensor | None, rows: Tensor | None, v: Tensor, sequences: int) -> Tensor:
    """With `rows`, which may be a page table, the total at the end of `starts` is optional."""
    starts, sizes = require_indices("checkpoint_cu_starts", starts, v, None), [sequences + 1]
    if rows is not None:
        require_indices("checkpoint_state_indices", rows, v, None)
        sizes = [sequences, sequences + 1]
    if len(starts) not in sizes:
        raise RefusedValue(f"checkpoint_cu_starts must have {' or '.join(map(str, sizes))} elements, not {len(starts)}")
    return starts[:sequences]
