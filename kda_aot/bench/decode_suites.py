"""Decode beside its peers: bf16, heads of 128, a bounded gate, and enough layers' fp32 pools to defeat the L2 cache."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import torch

from ..catalog.entries import Bucket
from ..catalog.recurrent import OP
from ..checks.case import total_bytes
from ..checks.inputs import make_inputs, make_states
from ..checks.timers import copies_needed, eager_microseconds, floor_microseconds, graph_microseconds
from ..ops.decode import decode, decode_packed
from ..ops.fused import decode_fused
from ..options import Batch
from ..reference import recurrence, relative_error
from .peers import Step, step_call
from .results import OURS, Result

_SIZE, _TAPS = 128, 4
_VARIANT = OP.variant(
    k=_SIZE, v=_SIZE, dtype="bf16", gate="bounded", g="bf16", layout="vk", state="fp32", sink="fp32", store="final"
)
_BATCHES = ((12, 1), (12, 16), (12, 64), (12, 256), (96, 1), (96, 16), (96, 128))
_DRAFTS = ((12, 16), (12, 64), (96, 16))
_LEAST_LAYERS = 2


def plain(peers: Sequence[str]) -> Iterator[Result]:
    for heads, sequences in _BATCHES:
        yield _race("Decode", heads, sequences, 1, _packed, peers)
    for heads, sequences in _DRAFTS:
        yield _race("Verification of 4 draft tokens", heads, sequences, 4, _speculative, peers)
    yield _race("Decode called from Python", 12, 1, 1, _unpacked, peers, eager_microseconds)


def fused(peers: Sequence[str]) -> Iterator[Result]:
    for heads, sequences in _BATCHES:
        yield _race("Fused decode: convolution, recurrence and norm", heads, sequences, 1, _fused, peers)


def _packed(step: Step) -> Callable[[], object]:
    batch = Batch(slots=step.slots[:, 0])
    return partial(decode_packed, step.qkv, step.g, step.beta, step.pool, rule=step.rule, batch=batch, out=step.out)


def _unpacked(step: Step) -> Callable[[], object]:
    q, k, v = step.split()
    batch = Batch(slots=step.slots[:, 0])
    return partial(decode, q, k, v, step.g, step.beta, step.pool, rule=step.rule, batch=batch, out=step.out)


def _speculative(step: Step) -> Callable[[], object]:
    q, k, v = step.split()
    batch = Batch(cu_seqlens=step.starts, slots=step.slots, accepted=step.accepted)
    return partial(decode, q, k, v, step.g, step.beta, step.pool, rule=step.rule, batch=batch, out=step.out)


def _fused(step: Step) -> Callable[[], object]:
    q_taps, k_taps, v_taps = step.conv_weight.transpose(1, 2)
    return partial(
        decode_fused, step.qkv, step.g, step.beta, step.pool, step.conv_pool, (q_taps, k_taps, v_taps),
        rule=step.rule, batch=Batch(slots=step.slots[:, 0]), output_gate=step.output_gate,
        norm_weight=step.norm_weight, out=step.out,
    )  # fmt: skip


def _first_layer(heads: int, sequences: int, tokens: int) -> Step:
    torch.manual_seed(0)
    bucket, rows = Bucket(_VARIANT, heads, heads), sequences * tokens
    (q, k, v, g, beta), rule = make_inputs(bucket, rows)
    qkv = torch.stack([q, k, v], 1).flatten(1)
    count = partial(torch.arange, dtype=torch.int32)
    return Step(
        qkv, g, beta, torch.empty_like(v), rule, make_states(bucket, rows + 1),
        slots=count(1, rows + 1).view(sequences, tokens),
        starts=count(0, rows + 1, tokens),
        accepted=torch.ones(sequences, dtype=torch.int32),
        conv_pool=qkv.new_empty(rows + 1, _TAPS - 1, qkv.shape[1]).normal_().transpose(1, 2),
        conv_weight=0.1 * torch.randn(3, _TAPS, heads * _SIZE),
        output_gate=torch.randn_like(v),
        norm_weight=torch.randn(_SIZE),
    )  # fmt: skip


def _race(
    suite: str,
    heads: int,
    sequences: int,
    tokens: int,
    ours: Callable[[Step], Callable[[], object]],
    peers: Sequence[str],
    timer: Callable[[Sequence[Callable[[], object]]], float] = graph_microseconds,
) -> Result:
    with torch.device("cuda"):
        first = _first_layer(heads, sequences, tokens)
    traffic = total_bytes(first.pool[1:], first.pool[:sequences], first.qkv, first.g, first.out)
    result = Result(suite, f"H={heads}, {sequences} x {tokens}", floor_microseconds(traffic))
    layers = [first._replace(pool=first.pool.clone()) for _ in range(max(copies_needed(traffic), _LEAST_LAYERS))]
    for contestant, make in ({OURS: ours} | {peer: partial(step_call, peer) for peer in peers}).items():
        if ours is not _fused:
            result.errors[contestant] = _state_error(first, make)
        result.microseconds[contestant] = timer([make(layer) for layer in layers])
    return result


def _state_error(step: Step, make: Callable[[Step], Callable[[], object]]) -> float:
    """Of the first sequence's state after its last token."""
    tokens, pool = step.slots.shape[1], step.pool.clone()
    q, k, v, g, beta = (tensor[:tokens] for tensor in (*step.split(), step.g, step.beta))
    make(step._replace(pool=pool))()
    return relative_error(pool[tokens], recurrence(q, k, v, g, beta, step.pool[1], step.rule)[1])
