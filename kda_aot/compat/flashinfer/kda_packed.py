"""FlashInfer's decodes for Kimi K3, from rows of q|k|v and a raw gate and beta."""

import math
from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor

from ...dispatch.rule import STEEPEST_BOUND
from ...dispatch.tensors import require_tensor
from ...ops.conv import causal_conv_update
from ...ops.copy_rows import copy_rows
from ...ops.decode import decode_packed
from ...ops.norm import gated_rms_norm
from ...options import Batch
from ...refusals import RefusedValue
from .. import vllm_kimi
from .._arguments import NULL_BLOCK, make_rule, state_shape, viewed
from .._packed import decode_rows_into
from .checks import require_floats, require_indices

_LOWER_BOUND = -5.0


def packed_kda_decode(
    mixed_qkv: Tensor,
    raw_gate: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    state: Tensor,
    state_indices: Tensor,
    output: Tensor | None = None,
) -> Tensor:
    """One token for each row, with the gate bounded at -5. Returns [batch, 1, heads, V]."""
    rows, (_, heads, values, keys) = len(require_tensor("mixed_qkv", mixed_qkv)), state_shape("state", state)
    if output is None:
        output = mixed_qkv.new_empty((rows, 1, heads, values))
    rule = make_rule(A_log, dt_bias, _LOWER_BOUND, raw_gate=True, raw_beta=True, normalize=True)
    g = viewed("raw_gate", raw_gate, rows, heads, keys)
    return decode_rows_into(output, mixed_qkv, g, raw_beta, state, state_indices, rule, pad_slot=-1)[0]


def fused_kda_decode(
    x: Tensor,
    weight: Tensor,
    conv_state: Tensor,
    raw_gate: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    state_indices: Tensor,
    state: Tensor,
    output_gate: Tensor,
    norm_weight: Tensor,
    lower_bound: float | None = _LOWER_BOUND,
    norm_eps: float = 1e-5,
    output: Tensor | None = None,
    *,
    backend: str = "cute-dsl",
    state_indices_mode: str | None = None,
) -> Tensor:
    """Convolution, SiLU, one step and the gated norm. Slot 0 is padding too. Returns [1, rows, heads, V]."""
    _check_slot_counts(conv_state, state)
    return vllm_kimi.fused_kda_decode(
        x, weight, None, conv_state, raw_gate, raw_beta, A_log, dt_bias, state_indices, state, output, lower_bound,
        require_tensor("output_gate", output_gate), norm_weight, norm_eps,
    )  # fmt: skip


def packed_fused_kda_decode(
    x: Tensor,
    weight: Tensor,
    conv_state: Tensor,
    raw_gate: Tensor,
    raw_beta: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    state_indices: Tensor,
    state: Tensor,
    output_gate: Tensor,
    norm_weight: Tensor,
    lower_bound: float | None = _LOWER_BOUND,
    norm_eps: float = 1e-5,
    output: Tensor | None = None,
    *,
    query_start_loc: Tensor,
    num_accepted_tokens: Tensor,
    t1_state_indices: Tensor | None = None,
) -> Tensor:
    """`fused_kda_decode` for packed drafts, with a slot for each token. The convolution's state is in the first.

    With drafts, the rows of a given `output` that follow the last sequence stay as they were.
    """
    sequences, steps = require_indices("state_indices", state_indices, require_tensor("x", x), None, None).shape
    require_indices("query_start_loc", query_start_loc, x, sequences + 1)
    if steps == 1:
        slots = _slots_by_row(x, query_start_loc, state_indices) if t1_state_indices is None else t1_state_indices
        return fused_kda_decode(
            x, weight, conv_state, raw_gate, raw_beta, A_log, dt_bias, slots, state, output_gate, norm_weight,
            lower_bound, norm_eps, output,
        )  # fmt: skip
    if not steps:
        raise RefusedValue("state_indices needs at least one column")
    if t1_state_indices is not None:
        raise RefusedValue(f"t1_state_indices is only supported for T=1, but state_indices has {steps} columns")

    # The convolution writes its state before the other ops have seen their arguments.
    _check_slot_counts(conv_state, state)
    _, heads, values, keys = require_floats("state", state, x, None, None, None, None).shape
    rows, channels = require_floats("x", x, x, None, heads * (2 * keys + values)).shape
    taps = require_floats("weight", weight, x, 3, None, heads * keys).mT.flatten(0, 1)
    require_floats("conv_state", conv_state, x, None, channels, taps.shape[1] - 2 + steps)
    require_indices("num_accepted_tokens", num_accepted_tokens, x, sequences)
    g = require_floats("raw_gate", raw_gate, x, 1, rows, heads, keys)[0]
    beta = require_floats("raw_beta", raw_beta, x, 1, rows, heads)[0]
    A_log, dt_bias = _reshaped("A_log", A_log, x, heads), _reshaped("dt_bias", dt_bias, x, heads, keys)
    gate, gain = (
        _reshaped("output_gate", output_gate, x, rows, heads, values),
        _reshaped("norm_weight", norm_weight, x, values),
    )
    if output is not None:
        require_floats("output", output, x, 1, rows, heads, values)
    if lower_bound is not None and not STEEPEST_BOUND <= lower_bound <= 0:
        raise RefusedValue(f"lower_bound must be from {STEEPEST_BOUND} to 0, not {lower_bound}")
    if not 0 <= norm_eps < math.inf:
        raise RefusedValue(f"norm_eps must be finite and not negative, not {norm_eps}")

    first_slots = state_indices[:, 0]
    accepted = num_accepted_tokens * (first_slots > NULL_BLOCK)  # so that a padded first slot pads the recurrence too
    batch = Batch(cu_seqlens=query_start_loc, slots=first_slots, accepted=accepted, pad_slot=NULL_BLOCK)
    qkv = causal_conv_update(x, taps, None, conv_state, batch=batch, silu=True)
    rule = make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True)
    unnormed = decode_packed(qkv, g, beta, state, rule=rule, batch=replace(batch, slots=state_indices))
    out = unnormed.new_empty(unnormed.shape, dtype=x.dtype if output is None else output.dtype)
    gated_rms_norm(unnormed, gate, gain, eps=norm_eps, out=out)
    if output is None:
        return out[None]
    every_row = torch.arange(rows, device=x.device)
    copy_rows(out, output[0], every_row, flags=every_row < query_start_loc[-1:])
    return output


def _check_slot_counts(conv_state: Tensor, state: Tensor) -> None:
    counts = require_tensor("conv_state", conv_state).shape[:1], require_tensor("state", state).shape[:1]
    if counts[0] != counts[1]:
        raise RefusedValue(
            f"conv_state and state must have the same number of cache slots, "
            f"not {list(counts[0])} and {list(counts[1])}"
        )


def _slots_by_row(x: Tensor, starts: Tensor, slots: Tensor) -> Tensor:
    """A sequence has one token or none. Rows after the last are padding."""
    rows = torch.arange(len(x), dtype=starts.dtype, device=x.device)
    owners = torch.searchsorted(starts[1:].contiguous(), rows, right=True)
    return F.pad(slots[:, 0], (0, 1), value=NULL_BLOCK)[owners]


def _reshaped(name: str, tensor: Tensor, x: Tensor, *shape: int) -> Tensor:
    return require_floats(name, viewed(name, tensor, *shape), x, *shape)
