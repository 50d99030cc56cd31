"""Checking the per-token inputs of the delta rule, and its states."""

from typing import NamedTuple

from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Value
from .call import Call
from .operand import Operand
from .tensors import require_tensor


class Tokens(NamedTuple):
    """Each is [batch, tokens, heads, channels]; a gate or beta per head has one channel."""

    q: Operand
    k: Operand
    v: Operand
    g: Operand
    beta: Operand
    out: Operand

    @property
    def heads(self) -> int:
        return self.v.shape[2]

    @property
    def key_heads(self) -> int:
        return self.k.shape[2]

    @property
    def keys(self) -> int:
        return self.k.shape[3]

    @property
    def values(self) -> int:
        return self.v.shape[3]

    @property
    def gate_channels(self) -> int:
        return self.g.shape[3]

    def features(self, gate: str) -> dict[str, Value]:
        g = PER_HEAD if self.gate_channels == 1 else self.g.dtype
        return {"k": self.keys, "v": self.values, "dtype": self.q.dtype, "gate": gate, "g": g}

    def check_states(self, states: Operand | None, rows: int | None = None) -> Operand | None:
        if states is None:
            return None
        meaning = f"[{'slots' if rows is None else 'sequences'}, value heads, V, K]"
        return states.require_dtype().require_shape(rows, self.heads, self.values, self.keys, meaning=meaning)


def check_tokens(call: Call, q: Operand, k: Operand, v: Operand, missing_axis: int, beta_per_value: bool) -> Tokens:
    """Inputs may have one leading axis instead of two; `missing_axis` says which they then lack."""
    g, beta, out = map(call.required, ("g", "beta", "out"))
    if q.rank not in (3, 4) or 0 in q.shape[-2:]:
        raise ValueError(f"q must have shape [tokens, heads, K] or [batch, tokens, heads, K], not {list(q.shape)}")
    lead, (key_heads, keys) = q.shape[:-2], map(int, q.shape[-2:])  # a layer keeps its heads
    axes = "tokens" if q.rank == 3 else "batch, tokens"
    k.require_shape(*q.shape, meaning="of q")
    heads, values = map(int, v.require_shape(*lead, None, None, meaning=f"[{axes}, value heads, V]").shape[-2:])
    if heads % key_heads or not heads * values:
        raise ValueError(f"v has {heads} heads of size {values}; it needs a positive multiple of q's {key_heads} heads")
    out.require_shape(*v.shape, meaning="of v")
    if g.rank == q.rank:
        g.require_shape(*lead, heads, keys, meaning=f"[{axes}, value heads, K]")
    else:
        g.require_shape(*lead, heads, meaning=f"[{axes}, value heads, K], or [{axes}, value heads]")
        g = g.unsqueeze(g.rank)
    if beta_per_value and beta.rank == q.rank:
        beta.require_shape(*v.shape, meaning="of v")
    else:
        beta = beta.require_shape(*lead, heads, meaning=f"[{axes}, value heads]").unsqueeze(beta.rank)
    for operand in (q, v, g, beta, out):
        operand.require_dtype()
    k.require_dtype([q.dtype], f" like {q.name}")
    operands = q, k, v, g, beta, out
    return Tokens._make(operands if q.rank == 4 else (operand.unsqueeze(missing_axis) for operand in operands))


def packed_output(qkv: Tensor, state: Tensor) -> Tensor:
    """A new [tokens, value heads, V]."""
    return require_tensor("qkv", qkv).new_empty(qkv.shape[:1] + require_tensor("state", state).shape[1:3])


def split_packed(qkv: Operand, state: Operand) -> tuple[Operand, Operand, Operand]:
    """[tokens, q|k|v] as three of [tokens, heads, channels]. The state's shape tells how the row divides."""
    width = qkv.require_shape(None, None, meaning="[tokens, q|k|v]").shape[1]
    state.require_shape(None, None, None, None, meaning="[slots, value heads, V, K]")
    heads, values, keys = map(int, state.shape[1:])
    key_heads, rest = divmod(int(width) - heads * values, 2 * max(keys, 1))
    if rest or key_heads < 1 or not heads or heads % key_heads:
        raise ValueError(
            f"{qkv.name} has rows of {width}, which is not 2 * key heads * {keys} + {heads} * {values} "
            f"for any count of key heads that divides the {heads} heads of state"
        )
    q, k = (qkv.narrow(1, start, key_heads * keys).split_last(key_heads) for start in (0, key_heads * keys))
    return q, k, qkv.narrow(1, 2 * key_heads * keys, heads * values).split_last(heads)
