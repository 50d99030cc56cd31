"""Translations that several dialects need."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal, TypeVar

import torch
from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..options import Rule
from ..refusals import RefusedAssertion, RefusedValue

MaybeTensor = TypeVar("MaybeTensor", Tensor, Tensor | None)
FLOATS = (torch.bfloat16, torch.float16, torch.float32)
NULL_BLOCK = 0  # vLLM's padding slot
PEER_CHUNK = 64  # the peers keep states, and take checkpoints, every so many tokens


def make_rule(
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    lower_bound: float | None = None,
    *,
    raw_gate: bool,
    raw_beta: bool = False,
    double_beta: bool = False,
    normalize: bool = False,
    scale: float | None = None,
    norm_eps: float = 1e-6,
    softplus_beta: float = 1.0,
    softplus_threshold: float = 20.0,
) -> Rule:
    """A bound selects the bounded gate. An activated gate has no parameters, whatever was passed."""
    gate: Literal["log", "softplus", "bounded"] = "softplus" if lower_bound is None else "bounded"
    if not raw_gate:
        gate, A_log, dt_bias, lower_bound = "log", None, None, None
    return Rule(
        gate=gate,
        A_log=A_log,
        dt_bias=dt_bias,
        lower_bound=lower_bound,
        beta="double_sigmoid" if double_beta else "sigmoid" if raw_beta else "value",
        normalize_qk=bool(normalize),
        scale=scale,
        norm_eps=norm_eps,
        softplus_beta=softplus_beta,
        softplus_threshold=softplus_threshold,
    )


def cut_A_log(rule: Rule, tokens: Tensor, head_axis: int = 2) -> Rule:
    """For the peers that index `A_log` by head and never check its length. Kimi K3 stores 128 values for 96 heads."""
    A_log = rule.A_log
    try:
        if A_log is None or A_log.numel() <= tokens.shape[head_axis]:
            return rule
    except (AttributeError, IndexError):
        return rule  # the op names the argument at fault
    flat = A_log if A_log.ndim == 1 else A_log.squeeze()
    return replace(rule, A_log=flat[: tokens.shape[head_axis]]) if flat.ndim == 1 else rule


def expect(condition: bool, message: str) -> None:
    """For what a peer asserts, but also under `python -O`."""
    if not condition:
        raise RefusedAssertion(message)


def token_shape(name: str, tokens: Tensor) -> torch.Size:
    shape = require_tensor(name, tokens).shape
    if len(shape) != 4:
        raise RefusedValue(f"{name} must have shape [batch, tokens, heads, channels], not {list(shape)}")
    return shape


def state_shape(name: str, pool: Tensor) -> torch.Size:
    shape = require_tensor(name, pool).shape
    if len(shape) != 4:
        raise RefusedValue(f"{name} must have shape [slots, value heads, V, K], not {list(shape)}")
    return shape


def count_sequences(q: Tensor, cu_seqlens: Tensor | None) -> int:
    rows = token_shape("q", q)[0]
    if cu_seqlens is None:
        return rows
    if rows != 1:
        raise RefusedValue(f"cu_seqlens needs packed tokens, but q has a batch of {rows}")
    return (require_tensor("cu_seqlens", cu_seqlens).numel() or 1) - 1


def first_rows(table: MaybeTensor, rows: int) -> MaybeTensor:
    """Engines pass tables sized for their largest batch, of which a call reads only the start."""
    # Counting elements is quicker than making a shape, and settles the usual case.
    if table is None or not isinstance(table, Tensor) or table.numel() == rows:
        return table
    return table[:rows] if table.ndim and table.shape[0] > rows else table


def viewed(name: str, tensor: Tensor, *shape: int) -> Tensor:
    """Never a copy."""
    if require_tensor(name, tensor).shape == shape:
        return tensor
    try:
        return tensor.view(shape)
    except RuntimeError:
        raise RefusedValue(
            f"{name} has shape {list(tensor.shape)} and strides {list(tensor.stride())}, "
            f"which cannot be viewed as {list(shape)}"
        ) from None


def transposed(name: str, states: MaybeTensor) -> MaybeTensor:
    """[..., K, V] states as the [..., V, K] that the ops take."""
    if states is not None and require_tensor(name, states).ndim != 4:
        raise RefusedValue(f"{name} must have shape [slots, value heads, K, V], not {list(states.shape)}")
    return states if states is None else states.mT


def new_states(rows: int, k: Tensor, v: Tensor, dtype: torch.dtype = torch.float32, keys_first: bool = False) -> Tensor:
    """Unfilled [rows, value heads, V, K], which `keys_first` lays out as [K, V]."""
    keys, (_, _, heads, values) = token_shape("k", k)[3], token_shape("v", v)
    if keys_first:
        return v.new_empty((rows, heads, keys, values), dtype=dtype).mT
    return v.new_empty((rows, heads, values, keys), dtype=dtype)


def count_chunks(cu_seqlens: Tensor, chunk_size: int) -> int:
    """Waits for the device, unless `cu_seqlens` is on the host."""
    bounds = require_tensor("cu_seqlens", cu_seqlens).tolist()
    return sum(-(-max(end - start, 0) // chunk_size) for start, end in pairwise(bounds))


def count_history_rows(q: Tensor, cu_seqlens: Tensor | None) -> int:
    rows, length = q.shape[:2]
    return rows * -(-length // PEER_CHUNK) if cu_seqlens is None else count_chunks(cu_seqlens, PEER_CHUNK)


def by_batch(history: Tensor, rows: int) -> Tensor:
    """[rows * chunks, ...] as [rows, chunks, ...]."""
    return history.unflatten(0, (rows, len(history) // max(rows, 1)))
