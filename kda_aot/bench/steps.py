"""Seeded steps for the decode suites: bf16 inputs with a raw gate and a raw beta."""

from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor

from ..checks.inputs import Inputs, make_inputs, make_states
from ..options import Rule
from .prompts import Layer

_TAPS = 4


class Step(NamedTuple):
    """One layer's tensors for decode, fused decode or verification. Slot 0 of each pool is unused."""

    inputs: Inputs  # packed, each tensor dense
    qkv: Tensor  # the same q, k and v, side by side
    out: Tensor
    rule: Rule
    pool: Tensor
    slots: Tensor
    starts: Tensor
    # A slot for each draft token, if their states are kept. A sequence's first holds its state, where vLLM reads it.
    draft_pool: Tensor | None
    draft_slots: Tensor  # [sequences, tokens]
    accepted: Tensor
    conv_pool: Tensor
    conv_weight: Tensor  # [3, taps, channels], as vLLM keeps it for KDA
    output_gate: Tensor
    norm_weight: Tensor

    @property
    def tokens(self) -> int:
        """Of each sequence."""
        return self.draft_slots.shape[1]

    @property
    def is_gdn(self) -> bool:
        return self.inputs.g.dim() == self.inputs.beta.dim()

    @property
    def draft_states(self) -> Tensor | None:
        """The draft pool as [sequences, tokens, ...]."""
        return None if self.draft_pool is None else self.by_sequence(self.draft_pool[1:])

    def by_sequence(self, packed: Tensor) -> Tensor:
        return packed.unflatten(0, self.draft_slots.shape)

    def with_own_pools(self) -> "Step":
        drafts = None if self.draft_pool is None else self.draft_pool.clone()
        return self._replace(pool=self.pool.clone(), draft_pool=drafts)


def make_step(layer: Layer, sequences: int, tokens: int, state: str, keep_drafts: bool, device: str) -> Step:
    bucket, rows, count = layer.bucket(), sequences * tokens, partial(torch.arange, dtype=torch.int32)
    torch.manual_seed(0)
    with torch.device(device):
        (inputs, rule), pool, draft_pool = make_inputs(bucket, rows), make_states(bucket, sequences + 1, state), None
        qkv, v = torch.cat([tensor.flatten(1) for tensor in inputs[:3]], 1), inputs.v
        if keep_drafts:
            draft_pool = pool.new_zeros(rows + 1, *pool.shape[1:])
            draft_pool[1::tokens] = pool[1:]
        return Step(
            inputs, qkv, torch.empty_like(v), rule, pool,
            slots=count(1, sequences + 1),
            starts=count(0, rows + 1, tokens),
            draft_pool=draft_pool,
            draft_slots=count(1, rows + 1).view(sequences, tokens),
            accepted=torch.ones(sequences, dtype=torch.int32),
            conv_pool=qkv.new_empty(sequences + 1, _TAPS - 1, qkv.shape[1]).normal_().transpose(1, 2),
            conv_weight=0.1 * torch.randn(3, _TAPS, v[0].numel()),
            output_gate=torch.randn_like(v),
            norm_weight=torch.randn(v.shape[-1]),
        )  # fmt: skip
