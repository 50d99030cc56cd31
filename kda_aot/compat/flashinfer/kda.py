"""FlashInfer's one function for KDA's prefill, decode and verify."""

import torch
from torch import Tensor

from ...dispatch.tensors import dense_like, require_tensor
from ...ops.decode import decode
from ...ops.gather import gather_states
from ...ops.prefill import prefill
from ...options import Batch
from ...refusals import RefusedValue, refuse
from .._arguments import count_sequences, first_rows, make_rule, new_states, token_shape, viewed
from .checkpoints import check_kda_period, kda_checkpoints
from .kda_source import advance_between_pools, verify_frozen


def recurrent_kda(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    scale: float | None = None,
    initial_state: Tensor | None = None,
    output_final_state: bool = False,
    use_qk_l2norm_in_kernel: bool = True,
    use_gate_in_kernel: bool = False,
    lower_bound: float | None = None,
    cu_seqlens: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    num_spec_tokens: int | None = None,
    num_accepted_tokens: Tensor | None = None,
    output: Tensor | None = None,
    initial_state_source: Tensor | None = None,
    initial_state_indices: Tensor | None = None,
    beta_is_logit: bool = False,
    seq_order: Tensor | None = None,
    prefill_workspace: object = None,
    state_checkpoints: Tensor | None = None,
    checkpoint_cu_starts: Tensor | None = None,
    checkpoint_every_n_tokens: int = 0,
    checkpoint_state_indices: Tensor | None = None,
    *,
    disable_state_update: bool = False,
    correction_cache: Tensor | None = None,
    kg_cache: Tensor | None = None,
    backend: str | None = "auto",
    batch_invariant: bool = False,
) -> tuple[Tensor, Tensor | None] | tuple[Tensor, Tensor | None, Tensor]:
    """The output, the states if `output_final_state`, and any checkpoints. `initial_state` is updated in place.

    Without `num_spec_tokens`, a call with checkpoints, or more tokens than sequences, is a prefill. `A_log` and
    `dt_bias` belong to the key heads.
    """
    refuse(batch_invariant=bool(batch_invariant))
    period = checkpoint_every_n_tokens
    check_kda_period(period, state_checkpoints, checkpoint_cu_starts, checkpoint_state_indices)
    if period and (disable_state_update or num_spec_tokens is not None):
        raise RefusedValue("checkpoint_every_n_tokens is for a prefill, not disable_state_update or num_spec_tokens")
    sequences, (rows, length, _, _) = count_sequences(q, cu_seqlens), token_shape("v", v)
    if use_gate_in_kernel:
        A_log, dt_bias = _gate_parameters(q, v, A_log, dt_bias, lower_bound)
    elif lower_bound is not None and not disable_state_update:
        raise RefusedValue("lower_bound requires use_gate_in_kernel, as it shapes a raw gate")
    rule = make_rule(
        A_log, dt_bias, lower_bound,
        raw_gate=use_gate_in_kernel, raw_beta=beta_is_logit, normalize=use_qk_l2norm_in_kernel, scale=scale,
    )  # fmt: skip
    inputs = q, k, v, g, beta

    if disable_state_update:
        if output_final_state or num_accepted_tokens is not None:
            option = "output_final_state" if output_final_state else "num_accepted_tokens"
            raise RefusedValue(f"{option} is incompatible with disable_state_update, which keeps no state")
        pool = initial_state if initial_state_source is None else initial_state_source
        if pool is None:
            raise RefusedValue("disable_state_update needs a committed state in initial_state_source or initial_state")
        slots = ssm_state_indices if initial_state_indices is None else initial_state_indices
        batch = Batch(cu_seqlens=cu_seqlens, slots=slots)
        return verify_frozen(inputs, pool, correction_cache, kg_cache, num_spec_tokens, rule, batch, output), None

    if correction_cache is not None or kg_cache is not None:
        raise RefusedValue("correction_cache and kg_cache log a verification, so they require disable_state_update")
    if (initial_state_source is None) != (initial_state_indices is None):
        raise RefusedValue("initial_state_source and initial_state_indices go together, but one of them is None")
    is_prefill = num_spec_tokens is None and (rows * length > sequences or period > 0)
    if num_spec_tokens is not None:
        slots = _draft_slots(q, sequences, cu_seqlens, ssm_state_indices, num_spec_tokens, initial_state)
        output, out = _draft_output(v, output, cu_seqlens is not None, slots.numel())
    else:
        ignored = ssm_state_indices is None or (initial_state is None and cu_seqlens is None)
        slots = None if ignored else _one_slot_each(ssm_state_indices, sequences)
        output = out = dense_like("v", v, q.dtype) if output is None else output
        num_accepted_tokens = None

    # A new tensor of states has the dtype of a given one.
    dtype = next((x.dtype for x in (initial_state, state_checkpoints) if isinstance(x, Tensor)), q.dtype)
    shape, checkpoints = (sequences, *v.shape[2:], q.shape[3]), None
    if period:
        checkpoints = kda_checkpoints(
            period, state_checkpoints, checkpoint_cu_starts, checkpoint_state_indices, v, shape, dtype
        )
    if initial_state is not None:
        state = initial_state
    elif slots is None and not output_final_state and initial_state_source is None:
        state = None
    else:
        state = new_states(sequences if slots is None else _pool_size(slots, ssm_state_indices), k, v, dtype).zero_()
    pool = first_rows(state, sequences) if slots is None else state
    batch = Batch(cu_seqlens=cu_seqlens, slots=slots, accepted=first_rows(num_accepted_tokens, sequences))
    if is_prefill:
        inputs = q, k, v, _first_tokens(g, length), _first_tokens(beta, length)
    if initial_state_source is not None:
        advance_between_pools(
            inputs, initial_state_source, initial_state_indices, pool, rule, batch, out, is_prefill, checkpoints
        )
    elif is_prefill:
        prefill(*inputs, pool, rule=rule, batch=batch, checkpoints=checkpoints, out=out)
    else:
        decode(*inputs, pool, rule=rule, batch=batch, out=out)

    if checkpoints is not None:
        return output, state if output_final_state else None, checkpoints.states
    if not output_final_state or state is None:
        return output, None
    if slots is not None and cu_seqlens is None and num_spec_tokens is None and not is_prefill:
        return output, gather_states(state, slots)  # in this form alone, FlashInfer returns the rows and not the pool
    return output, state


def _gate_parameters(
    q: Tensor, v: Tensor, A_log: Tensor | None, dt_bias: Tensor | None, lower_bound: float | None
) -> tuple[Tensor, Tensor | None]:
    """For each value head."""
    if A_log is None:
        raise RefusedValue("A_log is required by use_gate_in_kernel")
    if lower_bound is not None and lower_bound >= 0:
        raise RefusedValue(f"lower_bound must be negative, not {lower_bound}")
    (_, _, key_heads, keys), heads = q.shape, v.shape[2]
    if not 0 < key_heads < heads:
        return A_log, dt_bias
    group = heads // key_heads
    if dt_bias is not None:
        dt_bias = viewed("dt_bias", dt_bias, key_heads, keys).repeat_interleave(group, 0)
    return viewed("A_log", A_log, key_heads).repeat_interleave(group), dt_bias


def _one_slot_each(slots: Tensor | None, sequences: int) -> Tensor:
    return viewed("ssm_state_indices", first_rows(require_tensor("ssm_state_indices", slots), sequences), sequences)


def _draft_slots(
    q: Tensor, sequences: int, cu_seqlens: Tensor | None, slots: Tensor | None, drafts: int, pool: Tensor | None
) -> Tensor:
    """[sequences, 1 + drafts]. By default the tokens of a batch take the pool's rows in order."""
    steps = 1 + drafts
    if drafts < 1:
        raise RefusedValue(f"num_spec_tokens must be >= 1, or None, not {drafts}")
    if cu_seqlens is None and q.shape[1] != steps:
        raise RefusedValue(f"without cu_seqlens, q's {q.shape[1]} tokens must equal 1+num_spec_tokens, {steps}")
    if slots is not None:
        if require_tensor("ssm_state_indices", slots).shape != (sequences, steps):
            raise RefusedValue(
                f"ssm_state_indices must be 2D, with shape[0] = {sequences} sequences and shape[1] = {steps} tokens, "
                f"not {list(slots.shape)}"
            )
        return slots
    if cu_seqlens is not None:
        raise RefusedValue("ssm_state_indices is required for packed drafts")
    if pool is not None and len(require_tensor("initial_state", pool)) < sequences * steps:
        raise RefusedValue(f"initial_state must have at least {sequences * steps} slots, one for each token")
    return torch.arange(sequences * steps, device=q.device).view(sequences, steps)


def _draft_output(v: Tensor, given: Tensor | None, packed: bool, capacity: int) -> tuple[Tensor, Tensor]:
    """What is returned, and the part that is written. Packed drafts return a row for every slot, however short."""
    _, length, heads, values = v.shape
    if packed and length < capacity:
        output = v.new_zeros(1, capacity, heads, values) if given is None else given
        return output, _first_tokens(output, length)
    output = dense_like("v", v) if given is None else viewed("output", given, *v.shape)
    return output, output


def _first_tokens(tokens: Tensor, length: int) -> Tensor:
    return tokens[:, :length] if isinstance(tokens, Tensor) and tokens.ndim > 1 and tokens.shape[1] > length else tokens


def _pool_size(slots: Tensor, given: Tensor | None) -> int:
    """Waits for the device, if the caller chose the slots."""
    return slots.numel() if given is None else max([0, *slots.flatten().tolist()]) + 1
