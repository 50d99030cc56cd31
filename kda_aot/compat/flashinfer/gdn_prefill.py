"""FlashInfer's prefill for Gated DeltaNet. Tokens are always packed, and have no batch axis."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor

from ...dispatch.tensors import dense_like, require_tensor
from ...ops.copy_rows import copy_rows
from ...ops.gather import gather_states
from ...ops.norm import l2norm
from ...ops.prefill import prefill
from ...options import Batch
from ...refusals import RefusedAssertion, RefusedValue, refuse
from .._arguments import make_rule
from .checkpoints import check_gdn_period, gdn_checkpoints
from .checks import refuse_fp8, require_floats, require_indices

# Forgets a state to below fp32's resolution. A lower floor would cost the sums of log decays their precision.
_LEAST_DECAY = 1e-10


def chunk_gated_delta_rule(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor | None = None,
    beta: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    cu_seqlens: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    output: Tensor | None = None,
    output_state: Tensor | None = None,
    state_checkpoints: Tensor | None = None,
    checkpoint_cu_starts: Tensor | None = None,
    checkpoint_every_n_tokens: int = 0,
    use_cp: str | bool = "auto",
    state_indices: Tensor | None = None,
    _cp_chunk_len: int | None = None,
    backend: str = "auto",
    max_seqlen: int | None = None,
    *,
    gate_domain: str = "linear",
    use_gate_in_kernel: bool = False,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    beta_is_logit: bool = False,
    cu_seqlens_cpu: Sequence[int] | Tensor | None = None,
    output_state_indices: Tensor | None = None,
    checkpoint_state_indices: Tensor | None = None,
    prefix_lens: Tensor | None = None,
    use_affine_split: bool = False,
    _affine_split_count: int | None = None,
    batch_invariant: bool = False,
    train_states: Tensor | None = None,
) -> Tensor | tuple[Tensor, Tensor]:
    """The output; with `output_final_state`, also `output_state` or new fp32 states.

    g is the decay itself, unless `gate_domain` is "log" or the gate is raw. Without g or beta, each is 1.
    """
    period = checkpoint_every_n_tokens
    check_gdn_period(
        period, state_checkpoints, checkpoint_cu_starts,
        checkpoint_state_indices=checkpoint_state_indices, prefix_lens=prefix_lens,
    )  # fmt: skip
    refuse(batch_invariant=bool(batch_invariant), train_states=train_states)
    refuse_fp8(initial_state=initial_state, output_state=output_state, state_checkpoints=state_checkpoints)
    _check_gates(g, beta, gate_domain, use_gate_in_kernel, A_log, dt_bias, beta_is_logit)
    if cu_seqlens is None:
        raise RefusedAssertion("cu_seqlens is required")
    if output_state_indices is not None and (state_indices is None or not output_final_state):
        raise RefusedValue(
            "output_state_indices requires state_indices, output_final_state and an explicit output_state pool"
        )
    if state_indices is not None and output_final_state and output_state is None:
        raise RefusedValue("with state_indices, the final states need an explicit output_state pool")

    for name, tokens in (("q", q), ("k", k), ("v", v)):
        require_floats(name, tokens, require_tensor("q", q), None, None, None)
    if use_qk_l2norm_in_kernel:
        # FlashInfer promises the result of normalising beforehand, which rounds; the op's own norm does not.
        q, k = l2norm(q), l2norm(k)
    k, v = _for_each_query_head(q, k, v)
    if g is None:
        g = _for_every_head(v, 0.0)
    elif gate_domain == "linear" and not use_gate_in_kernel:
        g = require_floats("g", g, v, *v.shape[:2]).float().clamp_min(_LEAST_DECAY).log_()
    inputs = q, k, v, g, _for_every_head(v, 1.0) if beta is None else beta
    rule = make_rule(A_log, dt_bias, raw_gate=use_gate_in_kernel, raw_beta=beta_is_logit, scale=scale or None)
    batch = Batch(cu_seqlens=cu_seqlens, slots=None if initial_state is None else state_indices, compute_padded=True)
    if output is None:
        output = dense_like("v", v, q.dtype)
    shape, checkpoints = (max(require_tensor("cu_seqlens", cu_seqlens).numel() - 1, 0), *v.shape[1:], q.shape[2]), None
    if period:
        checkpoints = gdn_checkpoints(
            period, state_checkpoints, checkpoint_cu_starts, checkpoint_state_indices, prefix_lens, v, shape
        )
    run = partial(prefill, *inputs, rule=rule, checkpoints=checkpoints, out=output)
    if output_state is not None and output_state is initial_state and output_state_indices is None:
        run(initial_state, batch=batch)
        return (output, output_state) if output_final_state else output

    if checkpoint_state_indices is not None and initial_state is not None and state_indices is not None:
        # A checkpoint may fill the page that its sequence starts from, which a split prefill may yet have to read.
        pool = require_floats("initial_state", initial_state, v, None, *shape[1:])
        initial_state = gather_states(pool, require_indices("state_indices", state_indices, v, shape[0]))
        batch = Batch(cu_seqlens=cu_seqlens)
    if output_state is None:
        # Without a place for the final states, the op would update the initial ones.
        final = v.new_empty(shape, dtype=torch.float32) if output_final_state or initial_state is not None else None
        run(initial_state, batch=batch, final_state=final)
        return (output, final) if final is not None and output_final_state else output

    rows = _rows_to_write(output_state, state_indices, output_state_indices, v, shape)
    final = output_state.new_empty(shape)
    run(initial_state, batch=batch, final_state=final)
    copy_rows(final, output_state, rows, flags=cu_seqlens[1:] > cu_seqlens[:-1])  # an empty sequence writes nothing
    return (output, output_state) if output_final_state else output


def _check_gates(
    g: Tensor | None,
    beta: Tensor | None,
    domain: str,
    raw_gate: bool,
    A_log: Tensor | None,
    dt_bias: Tensor | None,
    raw_beta: bool,
) -> None:
    if domain not in ("linear", "log"):
        raise RefusedValue(f"gate_domain must be 'linear' or 'log', not {domain!r}")
    if raw_gate and (g is None or A_log is None or dt_bias is None):
        raise RefusedValue("use_gate_in_kernel requires all of g, A_log and dt_bias")
    if not raw_gate and (A_log is not None or dt_bias is not None):
        raise RefusedValue("A_log and dt_bias activate a raw gate, so they require use_gate_in_kernel")
    if raw_beta and beta is None:
        raise RefusedValue("beta_is_logit requires beta, which is None")


def _for_each_query_head(q: Tensor, k: Tensor, v: Tensor) -> tuple[Tensor, Tensor]:
    """Where several query heads share a key and a value, each still has its own gate and state."""
    heads, shared = q.shape[1], v.shape[1]
    if not 0 < shared < heads or heads % shared or k.shape[1] != shared:
        return k, v
    return k.repeat_interleave(heads // shared, 1), v.repeat_interleave(heads // shared, 1)


def _for_every_head(v: Tensor, value: float) -> Tensor:
    return v.new_full((), value, dtype=torch.float32).expand(v.shape[:2])


def _rows_to_write(
    states: Tensor, read_rows: Tensor | None, written_rows: Tensor | None, v: Tensor, shape: tuple[int, ...]
) -> Tensor:
    """Each sequence's row of `output_state`. `shape` is that of the final states, one after another."""
    sequences = shape[0]
    require_floats("output_state", states, v, sequences if read_rows is None else None, *shape[1:])
    if written_rows is not None:
        return require_indices("output_state_indices", written_rows, v, sequences)
    if read_rows is not None:
        return require_indices("state_indices", read_rows, v, sequences)
    return torch.arange(sequences, device=v.device)
