"""Random inputs for the delta rule."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import torch
from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Bucket, Workload
from ..options import Rule
from .case import TORCH_DTYPES, misaligned

MIXED_LENGTHS = (1300, 547, 2048, 963, 271, 3063)


class Inputs(NamedTuple):
    q: Tensor
    k: Tensor
    v: Tensor
    g: Tensor
    beta: Tensor


def make_inputs(bucket: Bucket, tokens: int, gate_shift: float = 0.0) -> tuple[Inputs, Rule]:
    """[tokens, ...] of unit normal values. A negative `gate_shift` slows the decay, so that old tokens matter."""
    variant, heads = bucket.variant, bucket.heads
    dtype, keys, gate = TORCH_DTYPES[variant.get("dtype")], variant.get("k"), variant.get("gate")
    gate_shape = (heads,) if variant.get("g") == PER_HEAD else (heads, keys)
    q, k = (torch.randn(tokens, bucket.key_heads, keys, dtype=dtype) for _ in range(2))
    v, beta = torch.randn(tokens, heads, variant.get("v"), dtype=dtype), torch.randn(tokens, heads, dtype=dtype)
    g, gate_dtype = torch.randn(tokens, *gate_shape) + gate_shift, TORCH_DTYPES.get(variant.get("g"), dtype)
    if gate == "log":
        return Inputs(q, k, v, -torch.nn.functional.softplus(g).to(gate_dtype), beta.sigmoid()), Rule(normalize_qk=True)
    rule = Rule(
        gate=gate,
        A_log=0.5 * torch.randn(heads),
        dt_bias=0.1 * torch.randn(gate_shape),
        lower_bound=-5.0 if gate == "bounded" else None,
        beta="sigmoid",
        normalize_qk=True,
    )
    return Inputs(q, k, v, g.to(gate_dtype), beta), rule


def make_states(bucket: Bucket, rows: int, dtype: str = "fp32") -> Tensor:
    """[rows, heads, V, K] in the bucket's layout."""
    layout, keys, values = (bucket.variant.get(name) for name in ("layout", "k", "v"))
    if layout == "kv":
        return torch.randn(rows, bucket.heads, keys, values, dtype=TORCH_DTYPES[dtype]).transpose(-1, -2)
    states = torch.randn(rows, bucket.heads, values, keys, dtype=TORCH_DTYPES[dtype])
    return misaligned(states) if layout == "any" else states


def lengths_of(workload: Workload) -> list[int]:
    """Equal lengths, but for the standard mixed batch."""
    if workload == (len(MIXED_LENGTHS), sum(MIXED_LENGTHS)):
        return list(MIXED_LENGTHS)
    length, longer = divmod(workload.tokens, workload.sequences)
    return [length + (n < longer) for n in range(workload.sequences)]


def starts_of(lengths: Sequence[int]) -> Tensor:
    return torch.tensor([0, *accumulate(lengths)], dtype=torch.int32)
