"""Random inputs for the delta rule, and what the reference makes of them."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import torch

from kda_aot import Rule
from kda_aot.reference import recurrence, relative_error

BF16, FP16, FP32 = torch.bfloat16, torch.float16, torch.float32
# Relative L2 error against fp64. Prefill multiplies in the input's precision; decode only rounds what it stores.
PREFILL_TOLERANCE = {BF16: 6e-3, FP16: 1.5e-3, FP32: 2e-3}
STORE_TOLERANCE = {BF16: 3e-3, FP16: 4e-4, FP32: 1e-5}


class Inputs(NamedTuple):
    q: torch.Tensor
    k: torch.Tensor
    v: torch.Tensor
    g: torch.Tensor
    beta: torch.Tensor

    def map(self, change):
        return Inputs(*map(change, self))

    def between(self, start, end):
        return self.map(lambda x: x[start:end])


def make_layer(tokens, heads=2, keys=32, values=None, *, key_heads=None, gate="bounded", per_head=False, dtype=BF16):
    """Inputs of [tokens, ...] with their rule. `tokens` may be a tuple of leading axes."""
    lead = tokens if isinstance(tokens, tuple) else (tokens,)
    gate_shape = (heads,) if per_head else (heads, keys)
    q, k = (torch.randn(*lead, key_heads or heads, keys).to(dtype) for _ in range(2))
    v, g, beta = torch.randn(*lead, heads, values or keys), torch.randn(*lead, *gate_shape), torch.randn(*lead, heads)
    if gate == "log":
        inputs = Inputs(q, k, v.to(dtype), -torch.nn.functional.softplus(g - 2), beta.sigmoid())
        return inputs, Rule(normalize_qk=True)
    rule = Rule(
        gate=gate,
        A_log=0.5 * torch.randn(heads),
        dt_bias=0.1 * torch.randn(gate_shape) - 2,
        lower_bound=-5.0 if gate == "bounded" else None,
        beta="sigmoid",
        normalize_qk=True,
    )
    return Inputs(q, k, v.to(dtype), g.to(dtype), beta.to(dtype)), rule


def make_states(rows, inputs, dtype=FP32):
    return torch.randn(rows, *inputs.v.shape[-2:], inputs.k.shape[-1]).to(dtype)


def starts_of(lengths, dtype=torch.int32):
    return torch.tensor([0, *accumulate(lengths)], dtype=dtype)


def expected(inputs, rule, lengths, states=None):
    """The reference's output and final states for packed sequences."""
    results = [
        recurrence(*inputs.between(start, end), None if states is None else states[n], rule)
        for n, (start, end) in enumerate(pairwise([0, *accumulate(lengths)]))
    ]
    return torch.cat([out for out, _ in results]), torch.stack([state for _, state in results])


def assert_near(actual, wanted, tolerance):
    assert actual.shape == wanted.shape
    error = relative_error(actual, wanted)
    assert error <= tolerance, f"relative error {error:.3g} is above {tolerance}"


def padded_rows(x, extra, offset=0):
    """The same values in rows `extra` elements longer, the gaps holding NaN."""
    width = x[0].numel()
    storage = x.new_full((len(x), width + extra + offset), torch.nan)
    view = storage[:, offset : offset + width].view(x.shape)
    return view.copy_(x)
