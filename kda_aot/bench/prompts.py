"""Seeded prompts for the prefill suites: bf16, heads of 128, and fp32 states."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Bucket
from ..catalog.prefill import OP
from ..checks.inputs import MIXED_LENGTHS, Inputs, make_inputs, make_states, starts_of
from ..options import Rule
from ..reference import log_decay

Lengths = Sequence[int]
SIZE = 128
SLOW_SHIFT = -6.0  # of a raw gate


class Layer(NamedTuple):
    gate: str  # "bounded" or "softplus" for KDA, or "gdn"
    heads: int
    key_heads: int

    @classmethod
    def kda(cls, heads: int, gate: str = "bounded") -> "Layer":
        return cls(gate, heads, heads)

    def bucket(self) -> Bucket:
        gate, g = ("softplus", PER_HEAD) if self.gate == "gdn" else (self.gate, "bf16")
        variant = OP.variant(k=SIZE, v=SIZE, dtype="bf16", gate=gate, g=g, layout="vk", history=0)
        return Bucket(variant, self.heads, self.key_heads)


class Prompts(NamedTuple):
    inputs: Inputs  # packed
    rule: Rule
    state: Tensor  # one row for each sequence; it is left unchanged
    starts: Tensor

    @property
    def is_raw(self) -> bool:
        return self.rule.gate != "log"

    @property
    def is_gdn(self) -> bool:
        return self.inputs.g.dim() == self.inputs.beta.dim()

    def changed(self, **tensors: Tensor) -> "Prompts":
        return self._replace(inputs=self.inputs._replace(**tensors))


def make_prompts(layer: Layer, lengths: Lengths, device: str) -> Prompts:
    """With a raw gate that decays fast, a raw beta, and q and k still to be normalised."""
    bucket = layer.bucket()
    torch.manual_seed(0)
    with torch.device(device):
        return Prompts(*make_inputs(bucket, sum(lengths)), make_states(bucket, len(lengths)), starts_of(lengths))


def slow(prompts: Prompts) -> Prompts:
    return prompts.changed(g=prompts.inputs.g + SLOW_SHIFT)


def one_slow_head(prompts: Prompts) -> Prompts:
    g = prompts.inputs.g.clone()
    g[:, 0] += SLOW_SHIFT
    return with_A_log(prompts.changed(g=g), 0.0, heads=1)


def with_A_log(prompts: Prompts, value: float | Tensor, heads: int | None = None) -> Prompts:
    """In the first so many heads, or in all."""
    assert prompts.rule.A_log is not None
    A_log = prompts.rule.A_log.clone()
    A_log[:heads] = value
    return prompts._replace(rule=replace(prompts.rule, A_log=A_log))


def activated(prompts: Prompts) -> Prompts:
    """Gated DeltaNet's inputs as the engines hand them over: unit q and k, and the log decay and beta in fp32."""
    q, k, v, g, beta = prompts.inputs
    q, k = (torch.nn.functional.normalize(x.float(), dim=-1).to(x.dtype) for x in (q, k))
    g = log_decay(g[..., None], prompts.rule)[..., 0].float()
    return prompts._replace(inputs=Inputs(q, k, v, g, beta.float().sigmoid()), rule=Rule())


def describe(lengths: Lengths) -> str:
    if len(set(lengths)) == 1:
        return f"{len(lengths)} x {lengths[0]}"
    if lengths == MIXED_LENGTHS:
        return "mixed"
    return f"{lengths[0]} + {len(lengths) - 1} x 1" if lengths[-1] == 1 else str(list(lengths))
