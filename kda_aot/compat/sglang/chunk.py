"""SGLang's prefill, and the sums and tables that go with it. The ops find their chunks on the device."""

from typing import Any

import torch
from torch import Tensor

from ...dispatch.tensors import dense_like, require_tensor
from ...ops.chunk_indices import chunk_indices as make_chunk_indices
from ...ops.gate import activate_beta, chunk_cumsum
from ...ops.prefill import prefill
from ...options import Batch, Checkpoints, Rule
from ...refusals import RefusedAssertion, RefusedValue
from .._arguments import (
    PEER_CHUNK,
    by_batch,
    count_chunks,
    count_history_rows,
    count_sequences,
    cut_A_log,
    expect,
    first_rows,
    make_rule,
    new_states,
)

_ACTIVATED = Rule()


def chunk_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    initial_state_indices: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    cu_seqlens: Tensor | None = None,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    lower_bound: float | None = None,
    output_intermediate_states: bool = False,
    track_state: Tensor | None = None,
    track_chunk_idx: Tensor | None = None,
    beta_is_raw: bool = False,
    chunk_indices: Tensor | None = None,
    chunk_offsets: Tensor | None = None,
    **kwargs: Any,
) -> Tensor | tuple[Tensor, Tensor]:
    """Prefill into the pool. g is raw exactly when `A_log` is given.

    Returns the output; with `output_intermediate_states`, also the state that enters each 64 tokens. Their number
    comes from `chunk_indices` or the keyword `extend_seq_lens_cpu`, and failing those from the device.
    """
    sequences, pool = count_sequences(q, cu_seqlens), require_tensor("initial_state", initial_state)
    slots = first_rows(require_tensor("initial_state_indices", initial_state_indices), sequences)
    rule = make_rule(
        A_log, dt_bias, lower_bound,
        raw_gate=A_log is not None, raw_beta=beta_is_raw, normalize=use_qk_l2norm_in_kernel, scale=scale,
    )  # fmt: skip
    rule, history = cut_A_log(rule, v), None
    if output_intermediate_states:
        history = new_states(
            _history_rows(q, cu_seqlens, chunk_indices, kwargs.get("extend_seq_lens_cpu")), k, v, q.dtype
        )
    out = prefill(
        q, k, v, g, beta, pool, rule=rule, batch=Batch(cu_seqlens=cu_seqlens, slots=slots, compute_padded=True),
        checkpoints=_tracked(track_state, track_chunk_idx, sequences), history=history,
    )  # fmt: skip
    return out if history is None else (out, by_batch(history, len(q)))


def kda_gate_chunk_cumsum(
    g: Tensor,
    A_log: Tensor,
    chunk_size: int,
    scale: float | None = None,
    dt_bias: Tensor | None = None,
    cu_seqlens: Tensor | None = None,
    output_dtype: torch.dtype | None = torch.float,
    chunk_indices: Tensor | None = None,
    lower_bound: float | None = None,
    beta: Tensor | None = None,
) -> Tensor | tuple[Tensor, Tensor]:
    """`chunk_local_cumsum` of a raw gate. Given a raw beta, also returns its fp32 sigmoid."""
    expect(require_tensor("g", g).ndim == 4, "g must have shape [batch, tokens, heads, K]")
    expect(beta is None or beta.shape == g.shape[:3], "beta must have shape [batch, tokens, heads]")
    rule = cut_A_log(make_rule(A_log, dt_bias, lower_bound, raw_gate=True), g)
    sums = _cumsum(g, dense_like("g", g, output_dtype), chunk_size, rule, cu_seqlens, False, scale)
    return sums if beta is None else (sums, activate_beta(beta))


def chunk_local_cumsum(
    g: Tensor,
    chunk_size: int,
    reverse: bool = False,
    scale: float | None = None,
    cu_seqlens: Tensor | None = None,
    head_first: bool = False,
    output_dtype: torch.dtype | None = torch.float,
    chunk_indices: Tensor | None = None,
    **kwargs: Any,
) -> Tensor:
    """The running sum of g, restarting at each chunk and sequence."""
    if require_tensor("g", g).ndim not in (3, 4):
        raise RefusedValue(f"g must have 3 or 4 axes, but its shape is {list(g.shape)}")
    out = dense_like("g", g, output_dtype)
    source, target = (g.transpose(1, 2), out.transpose(1, 2)) if head_first else (g, out)
    _cumsum(source, target, chunk_size, _ACTIVATED, cu_seqlens, reverse, scale)
    return out


def prepare_chunk_indices(cu_seqlens: Tensor, chunk_size: int) -> Tensor:
    """[chunks, 2]: each chunk's sequence, and its number in that sequence. Its size needs a wait for the device."""
    if chunk_size < 1:
        raise RefusedValue(f"chunk_size must be positive, not {chunk_size}")
    return make_chunk_indices(cu_seqlens, chunk_size, count_chunks(cu_seqlens, chunk_size))


def _cumsum(
    g: Tensor, out: Tensor, chunk_size: int, rule: Rule, cu_seqlens: Tensor | None, reverse: bool, scale: float | None
) -> Tensor:
    expect(cu_seqlens is None or len(g) == 1, "cu_seqlens needs a batch of 1")
    expect(chunk_size > 0 and not chunk_size & (chunk_size - 1), "chunk_size must be a power of two")
    scale = 1.0 if scale is None else scale
    return chunk_cumsum(g, chunk_size, rule=rule, cu_seqlens=cu_seqlens, reverse=bool(reverse), scale=scale, out=out)


def _history_rows(q: Tensor, cu_seqlens: Tensor | None, chunk_indices: Tensor | None, lengths: list[int] | None) -> int:
    if cu_seqlens is not None and chunk_indices is not None:
        return len(chunk_indices)
    if cu_seqlens is not None and lengths is not None and len(lengths) == len(cu_seqlens) - 1:
        return sum(-(-int(length) // PEER_CHUNK) for length in lengths)
    return count_history_rows(q, cu_seqlens)


def _tracked(states: Tensor | None, chunks: Tensor | None, sequences: int) -> Checkpoints | None:
    if states is None and chunks is None:
        return None
    if states is None or chunks is None:
        raise RefusedAssertion("track_state and track_chunk_idx go together, but one of them is None")
    states, chunks = first_rows(states, sequences), first_rows(chunks, sequences)
    return Checkpoints(states=states, offsets=chunks, unit=PEER_CHUNK, at_start=True, at_end=False)
