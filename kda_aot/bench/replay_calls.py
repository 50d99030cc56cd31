"""The engines' calls in their replay modes. Each maker takes the function to call: the engine's, or our dialect's."""

from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

import torch
from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..checks.case import TORCH_DTYPES, total_bytes
from ..checks.inputs import make_inputs, make_states
from ..checks.rings import LENGTH, make_ring
from ..checks.timers import copies_needed
from ..options import Batch
from ..ring_options import Ring
from .prompts import Layer

_TAPS, _LEAST_LAYERS, _MOST_LAYERS = 4, 2, 64
Call = Callable[[], object]


class Model:
    """A step's bf16 tokens, and enough layers' pools to defeat the L2 cache. Slot 0 is unused."""

    def __init__(self, layer: Layer, state: str, sequences: int, tokens: int) -> None:
        torch.manual_seed(0)
        self.bucket, self.state, self.sequences, self.tokens = layer.bucket(), state, sequences, tokens
        self.per_head = self.bucket.variant.get("g") == PER_HEAD
        self.inputs, self.rule = make_inputs(self.bucket, sequences * tokens, gate_shift=-3.0)
        self.qkv, self.out = torch.cat([x.flatten(1) for x in self.inputs[:3]], 1), torch.empty_like(self.inputs.v)
        self.slots = torch.arange(1, sequences + 1, dtype=torch.int32)
        self.starts = torch.arange(0, sequences * tokens + 1, tokens, dtype=torch.int32)
        self.batch = Batch(cu_seqlens=self.starts if tokens > 1 else None, slots=self.slots)
        self.first = make_states(self.bucket, sequences + 1, state)
        self.state_bytes = total_bytes(self.first[1:])
        layers = min(max(copies_needed(self.state_bytes), _LEAST_LAYERS), _MOST_LAYERS)
        self.pools = self.first.repeat(layers, 1, 1, 1, 1)

    def rings(self, dtype: str, length: int = LENGTH) -> list[Ring]:
        return [make_ring(len(pool), self.bucket, TORCH_DTYPES[dtype], self.per_head, length) for pool in self.pools]

    def filled(self, value: int, dtype: torch.dtype = torch.int32) -> Tensor:
        return torch.full_like(self.slots, value, dtype=dtype)


def lap(model: Model, staggered: bool) -> list[Tensor]:
    """The counts at each step. In a server, the sequences are at different places in their laps."""
    return [((model.slots - 1) * 5 * staggered + step) % LENGTH for step in range(LENGTH)]


def replayssm_lap(
    function: Callable[..., Any], model: Model, rings: Sequence[Ring], staggered: bool, flags: torch.dtype
) -> list[Call]:
    """Gated DeltaNet. vLLM and SGLang take the same arguments, but for the dtype of their flags."""
    tokens = (
        model.qkv,
        model.inputs.g,
        model.inputs.beta,
        model.rule.A_log,
        model.rule.dt_bias,
        model.first.shape[-1] ** -0.5,
    )
    rows = model.out[:, None], model.slots
    return [
        partial(function, *tokens, pool, ring.updates, ring.keys, ring.gates, *rows, *cursor, True)
        for cursor in ((count, (count == LENGTH - 1).to(flags)) for count in lap(model, staggered))
        for pool, ring in zip(model.pools, rings, strict=True)
    ]


def recover_context(pools: Sequence[Tensor], A_log: Tensor, dt_bias: Tensor, rows: int, drafts: int) -> SimpleNamespace:
    """What vLLM's `KDARecoverSSMCommitContext` holds for these layers, with random records and convolution states."""
    slots, heads, values, keys = pools[0].shape
    random, channels = partial(torch.randn, dtype=torch.bfloat16), heads * (2 * keys + values)
    conv = [random(slots, _TAPS - 2 + drafts, channels).mT for _ in pools]
    corrections = [torch.randn(rows, heads, drafts, values) for _ in pools]
    key_gates = [random(rows, heads, drafts, 2 * keys) for _ in pools]
    tables = {f"conv_state_{axis}_strides": [x.stride(n) for x in conv] for n, axis in ((1, "dim"), (2, "token"))}
    tensors = {"conv_state": conv, "state": pools, "correction_cache": corrections, "kg_cache": key_gates}
    for name, layers in tensors.items():
        tables[f"{name}_base_addrs"] = [x.data_ptr() for x in layers]
        tables[f"{name}_block_strides"] = [x.stride(0) for x in layers]
    plan = "commit_lens", "final_state_indices", "boundary_state_indices", "boundary_recovery_lens"
    return SimpleNamespace(
        conv_states=conv, checkpoints=pools, correction_caches=corrections, kg_caches=key_gates,
        A_log=A_log.repeat(len(pools), 1), dt_bias=dt_bias.view(heads, keys).repeat(len(pools), 1, 1),
        lower_bound=-5.0, spec_query_len=drafts, conv_history_len=_TAPS - 1, backend="triton",
        **{name: torch.tensor(table) for name, table in tables.items()},
        **{name: torch.empty(rows, dtype=torch.int32) for name in plan},
    )  # fmt: skip


def recoverssm_step(model: Model, verify: Callable[..., Any], commit: Callable[..., Any]) -> list[Call]:
    """KDA: each layer's verification, then the commit of all the drafts."""
    A_log, dt_bias = model.rule.A_log, model.rule.dt_bias
    assert A_log is not None and dt_bias is not None
    context = recover_context(list(model.pools), A_log, dt_bias, model.sequences, model.tokens)
    tokens = *(x[None] for x in model.inputs), A_log, dt_bias, model.rule.lower_bound
    tables = model.starts, model.slots, model.tokens, model.out[None]
    verifications = (
        partial(verify, *tokens, pool, SimpleNamespace(correction=correction, key_gate=key_gate), *tables)
        for pool, correction, key_gate in zip(model.pools, context.correction_caches, context.kg_caches, strict=True)
    )
    return [*verifications, partial(commit, context, model.filled(model.tokens), model.slots, model.starts)]
