"""The convolution as vLLM and SGLang call it, with channels before tokens."""

from typing import Any

import torch
from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.conv import causal_conv, causal_conv_update
from ..options import Batch
from ..refusals import RefusedValue
from ._arguments import expect, first_rows

Activation = bool | str | None


def convolve_prompts(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    state: Tensor | None,
    cu_seqlens: Tensor,
    slots: Tensor | None,
    resume: Tensor | None,
    activation: Activation,
    pad_slot: int | None,
) -> Tensor:
    """x and the result are [channels, tokens]."""
    if require_tensor("x", x).ndim != 2:
        raise RefusedValue(f"x must have shape [channels, tokens], not {list(x.shape)}")
    sequences = require_tensor("query_start_loc", cu_seqlens).numel() - 1
    if resume is None and state is not None:
        resume = torch.zeros(sequences, dtype=torch.bool, device=x.device)
    batch = Batch(
        cu_seqlens=cu_seqlens,
        slots=first_rows(slots, sequences),
        resume=first_rows(resume, sequences),
        pad_slot=-1 if pad_slot is None else pad_slot,
    )
    state = first_rows(state, sequences) if slots is None else state
    return causal_conv(x.t(), weight, bias, state, batch=batch, silu=_is_silu(activation)).t()


def convolve_steps(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    state: Tensor,
    cu_seqlens: Tensor | None,
    slots: Tensor | None,
    accepted: Tensor | None,
    activation: Activation,
    pad_slot: int | None,
    out: Tensor | None,
    **drafts: Any,
) -> Tensor:
    """x and the result are [sequences, channels], [sequences, channels, tokens] or packed [tokens, channels]."""
    if require_tensor("x", x).ndim not in (2, 3):
        raise RefusedValue(f"x must have shape [batch, channels] or [batch, channels, tokens], not {list(x.shape)}")
    sequences = x.shape[0] if cu_seqlens is None else require_tensor("conv_state_indices", slots).shape[0]
    batch = Batch(
        cu_seqlens=first_rows(cu_seqlens, sequences + 1),
        slots=first_rows(slots, sequences),
        accepted=first_rows(accepted, sequences),
        pad_slot=-1 if pad_slot is None else pad_slot,
    )
    state, silu = first_rows(state, sequences) if slots is None else state, _is_silu(activation)
    if x.ndim == 2:
        return causal_conv_update(x, weight, bias, state, batch=batch, silu=silu, out=out, **drafts)
    given = None if out is None else out.mT
    result = causal_conv_update(x.mT, weight, bias, state, batch=batch, silu=silu, out=given, **drafts)
    return result.mT if out is None else out


def _is_silu(activation: Activation) -> bool:
    if activation in (None, False):
        return False
    expect(activation in (True, "silu", "swish"), "activation must be 'silu', 'swish', a bool or None")
    return True
