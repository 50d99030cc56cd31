"""FlashInfer's decode and verify for Gated DeltaNet, from a raw gate a and a raw beta b."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ...dispatch.tensors import dense_like, require_tensor
from ...ops.copy_rows import copy_rows
from ...ops.decode import decode, verify
from ...options import Batch, Rule
from ...refusals import RefusedValue
from .._arguments import expect, first_rows, make_rule, token_shape, transposed
from .._packed import one_slot_each
from .checks import Inputs, require_floats, require_indices
from .gdn_replay import verify_into_log

_ROW_BY_ROW = Batch()


def gated_delta_rule_decode(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    state: Tensor,
    A_log: Tensor,
    a: Tensor,
    dt_bias: Tensor,
    b: Tensor,
    scale: float | None = None,
    output: Tensor | None = None,
    use_qk_l2norm: bool = True,
    backend: str = "auto",
) -> tuple[Tensor, Tensor]:
    """The output and `state`, which is [batch, value heads, K, V] and is updated in place."""
    rule, out = _rule(A_log, dt_bias, use_qk_l2norm, scale), _output(q, v, output)
    return decode(q, k, v, a, b, transposed("state", require_tensor("state", state)), rule=rule, out=out), state


def gated_delta_rule_decode_pretranspose(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    state: Tensor | None,
    A_log: Tensor,
    a: Tensor,
    dt_bias: Tensor,
    b: Tensor,
    scale: float | None = None,
    output: Tensor | None = None,
    use_qk_l2norm: bool = True,
    initial_state: Tensor | None = None,
    initial_state_indices: Tensor | None = None,
    output_state_indices: Tensor | None = None,
    intermediate_states_buffer: Tensor | None = None,
    disable_state_update: bool = False,
    backend: str = "auto",
) -> tuple[Tensor, Tensor]:
    """The output, and the pool `initial_state` or else `state`, which has a row for each sequence."""
    if initial_state is not None and initial_state_indices is not None:
        pool, batch = initial_state, one_slot_each("initial_state_indices", initial_state_indices, pad_slot=-1)
    else:
        together = initial_state is None and initial_state_indices is None
        expect(together, "initial_state and initial_state_indices must be provided together")
        expect(output_state_indices is None, "output_state_indices can only be used with initial_state")
        expect(state is not None, "either state or initial_state must be provided")
        pool, batch = require_tensor("state", state), _ROW_BY_ROW
    if (intermediate_states_buffer is not None or disable_state_update) and token_shape("q", q)[1] == 1:
        option = "disable_state_update" if intermediate_states_buffer is None else "intermediate_states_buffer"
        raise RefusedValue(f"{option} is for drafts, with T > 1, but q has one token for each sequence")
    out = _advance(
        (q, k, v, a, b), pool, _rule(A_log, dt_bias, use_qk_l2norm, scale), batch, _output(q, v, output),
        intermediate_states_buffer, output_state_indices, commit=not disable_state_update,
    )  # fmt: skip
    return out, pool


def gated_delta_rule_mtp(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    initial_state: Tensor,
    initial_state_indices: Tensor,
    A_log: Tensor,
    a: Tensor,
    dt_bias: Tensor,
    b: Tensor,
    scale: float | None = None,
    output: Tensor | None = None,
    intermediate_states_buffer: Tensor | None = None,
    ssm_state_indices: Tensor | None = None,
    disable_state_update: bool | None = None,
    use_qk_l2norm: bool = True,
    output_state_indices: Tensor | None = None,
    cache_replayssm: bool = False,
    replayssm_rawv: Tensor | None = None,
    replayssm_rawk: Tensor | None = None,
    replayssm_g: Tensor | None = None,
    replayssm_beta: Tensor | None = None,
    verify_parents: Tensor | None = None,
) -> tuple[Tensor, Tensor]:
    """The output and the pool, which is updated only if `disable_state_update` is False.

    A padded sequence's rows are zero in a new output, and stay as they were in a given one.
    """
    log = replayssm_rawv, replayssm_rawk, replayssm_g, replayssm_beta
    if not cache_replayssm and any(tensor is not None for tensor in (*log, verify_parents)):
        raise RefusedValue("verify_parents and the replayssm_* logs require cache_replayssm")
    inputs, pool = (q, k, v, a, b), require_tensor("initial_state", initial_state)
    rule, commit = (
        _rule(A_log, dt_bias, use_qk_l2norm, scale),
        not (disable_state_update is None or disable_state_update),
    )
    batch = one_slot_each("initial_state_indices", initial_state_indices, pad_slot=-1)
    out = _output(q, v, None) if output is None else dense_like("output", output)
    if cache_replayssm:
        if commit or intermediate_states_buffer is not None or ssm_state_indices is not None:
            raise RefusedValue("cache_replayssm writes no state, so it requires disable_state_update and no buffer")
        verify_into_log(inputs, pool, log, verify_parents, rule, batch, out)
    elif ssm_state_indices is None:
        _advance(inputs, pool, rule, batch, out, intermediate_states_buffer, output_state_indices, commit)
    else:
        expect(
            intermediate_states_buffer is None,
            "ssm_state_indices and intermediate_states_buffer are mutually exclusive",
        )
        expect(commit, "ssm_state_indices writes to the pool, so it requires disable_state_update=False")
        written = require_indices("ssm_state_indices", ssm_state_indices, q, *q.shape[:2])
        decode(*inputs, pool, rule=rule, batch=_moving(q, initial_state_indices, written), out=out)
    if output is None:
        return out, pool
    # The ops zero what FlashInfer skips.
    return output.copy_(out.where((initial_state_indices >= 0).view(-1, 1, 1, 1), output)), pool


def _rule(A_log: Tensor, dt_bias: Tensor, normalize: bool, scale: float | None) -> Rule:
    return make_rule(A_log, dt_bias, raw_gate=True, raw_beta=True, normalize=normalize, scale=scale)


def _output(q: Tensor, v: Tensor, given: Tensor | None) -> Tensor:
    token_shape("q", q)
    return dense_like("v", v, q.dtype) if given is None else given


def _advance(
    inputs: Inputs,
    pool: Tensor,
    rule: Rule,
    batch: Batch,
    out: Tensor,
    buffer: Tensor | None,
    written: Tensor | None,
    commit: bool,
) -> Tensor:
    """`buffer` takes the state after each token. With `commit` the last goes to the pool: to `written`, if given."""
    q, read = inputs[0], batch.slots
    if not commit or written is None or read is None or written is read:
        if commit and buffer is None:
            return decode(*inputs, pool, rule=rule, batch=batch, out=out)
        return verify(*inputs, pool, first_rows(buffer, len(q)), rule=rule, batch=batch, commit=commit, out=out)

    sequences, length = q.shape[:2]
    require_indices("output_state_indices", written, q, sequences)
    if buffer is None:
        only_last = written[:, None] if length == 1 else F.pad(written[:, None], (length - 1, 0), value=-1)
        return decode(*inputs, pool, rule=rule, batch=_moving(q, read, only_last), out=out)
    buffer = first_rows(require_floats("intermediate_states_buffer", buffer, q, *[None] * 5), sequences)
    verify(*inputs, pool, buffer, rule=rule, batch=batch, out=out)
    if length:
        copy_rows(buffer[:, length - 1], pool, written, flags=(read >= 0) & (read < len(pool)))
    return out


def _moving(q: Tensor, read: Tensor, written: Tensor) -> Batch:
    """Sequence n starts from slot `read[n]`, and its state after token t goes to slot `written[n, t]`.

    That is speculative decoding with one more slot than tokens, of which the last was accepted.
    """
    require_indices("initial_state_indices", read, q, len(q))
    slots = torch.cat([written, read[:, None]], 1)
    return Batch(slots=slots, accepted=torch.full_like(read, slots.shape[1]))
