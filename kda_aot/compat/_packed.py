"""Decode of one token for each row of [batch, q|k|v]."""

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.decode import decode_packed
from ..options import Batch, Rule
from ..refusals import RefusedValue


def one_slot_each(name: str, slots: Tensor, pad_slot: int) -> Batch:
    """The op would take a table of two axes for speculation, which the engines' packed decodes refuse."""
    if require_tensor(name, slots).ndim != 1:
        raise RefusedValue(f"{name} must have shape [batch], not {list(slots.shape)}")
    return Batch(slots=slots, pad_slot=pad_slot)


def decode_rows_into(
    out: Tensor, qkv: Tensor, a: Tensor, b: Tensor, pool: Tensor, slots: Tensor, rule: Rule, pad_slot: int
) -> tuple[Tensor, Tensor]:
    """`out` is [batch, 1, value heads, V]. Returns it and the pool."""
    if require_tensor("out", out).ndim != 4 or out.shape[1] != 1:
        raise RefusedValue(f"out must have shape [batch, 1, value heads, V], not {list(out.shape)}")
    batch = one_slot_each("ssm_state_indices", slots, pad_slot)
    decode_packed(qkv, a, b, pool, rule=rule, batch=batch, out=out.squeeze(1))
    return out, pool
