"""Prefill beside its peers: bf16, heads of 128, raw gate and beta, normalised q and k, fp32 states in and out."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from unittest import mock

import torch
from torch import Tensor

from ..catalog.delta_rule import PER_HEAD
from ..catalog.entries import Bucket
from ..catalog.prefill import OP
from ..checks.case import misaligned, total_bytes
from ..checks.inputs import MIXED_LENGTHS, Inputs, make_inputs, make_states, starts_of
from ..checks.timers import floor_microseconds, graph_microseconds
from ..dispatch.invariance import VARIABLE
from ..ops.prefill import prefill
from ..options import Batch, Checkpoints
from ..reference import recurrence, relative_error
from ..runtime import launcher
from .peers import FLA, FLASHKDA, Prompts, flashkda_workspace_bytes, prefill_call
from .results import OURS, Result

Lengths = Sequence[int]
_LONG, _SHORT = (8192,), (512,)
_CHECKED_TOKENS = 256  # of a timed workload; the accuracy suite checks whole prompts
_STANDARD_GRID: Sequence[tuple[int, Lengths]] = (
    *((96, lengths) for lengths in (_LONG, MIXED_LENGTHS, (1024,) * 8, _SHORT)),
    *((heads, lengths) for heads in (64, 32, 12) for lengths in (_LONG, MIXED_LENGTHS)),
    *((12, lengths) for lengths in ((32768,), _SHORT, (128,) * 64)),
)
_OTHER_SHAPES: Sequence[tuple[int, Lengths]] = (
    *((heads, lengths) for heads in (48, 24, 6) for lengths in (_LONG, (3001, 777, 4099))),
    *((12, (7168, *[1] * rows)) for rows in (63, 255, 1023)),
    *((12, (tokens,)) for tokens in (1999, 81920)),
)


def bounded(peers: Sequence[str]) -> Iterator[Result]:
    for heads, lengths in _STANDARD_GRID:
        yield _race("Prefill, bounded gate", heads, lengths, "bounded", peers)


def shapes(peers: Sequence[str]) -> Iterator[Result]:
    for heads, lengths in _OTHER_SHAPES:
        yield _race("Prefill, bounded gate, other shapes", heads, lengths, "bounded", peers)


def softplus(peers: Sequence[str]) -> Iterator[Result]:
    for lengths in (_LONG, MIXED_LENGTHS, _SHORT):
        yield _race("Prefill, softplus gate", 32, lengths, "softplus", peers)


def gdn(peers: Sequence[str]) -> Iterator[Result]:
    for lengths in (_LONG, MIXED_LENGTHS):
        yield _race("Prefill, Gated DeltaNet", 32, lengths, "gdn", peers)


def serving(peers: Sequence[str]) -> Iterator[Result]:
    """One prompt, in the forms in which engines send it."""
    inputs, rule, state, starts = _prompts(12, _LONG, "bounded")
    out, plain = torch.empty_like(inputs.v), Batch(cu_seqlens=starts)
    padded = Batch(cu_seqlens=starts_of([*_LONG, *[0] * 127]).cuda(), slots=starts.new_tensor([0] + [-1] * 127))
    saved = Checkpoints(states=state.clone(), offsets=starts.new_tensor([5008]))
    q, k, v = torch.stack(inputs[:3], 1).unbind(1)
    sliced = Inputs(q, k, v, inputs.g, misaligned(inputs.beta))
    forms = {
        "plain": lambda: prefill(*inputs, state, rule=rule, batch=plain, out=out),
        "padded with 127 empty sequences": lambda: prefill(*inputs, state, rule=rule, batch=padded, out=out),
        "with a checkpoint": lambda: prefill(*inputs, state, rule=rule, batch=plain, checkpoints=saved, out=out),
        "slices of one row, misaligned beta": lambda: prefill(*sliced, state, rule=rule, batch=plain, out=out),
    }
    for form, call in forms.items():
        yield Result(
            "Prefill as engines call it, H=12, 1 x 8192", form, microseconds={OURS: graph_microseconds([call])}
        )


def invariant(peers: Sequence[str]) -> Iterator[Result]:
    for heads, lengths in ((96, _LONG), (32, _LONG), (12, _LONG), (12, MIXED_LENGTHS), (12, _SHORT)):
        call = _our_call(_prompts(heads, lengths, "bounded"))
        times = {OURS: graph_microseconds([call])}
        with mock.patch.dict(os.environ, {VARIABLE: "1"}), launcher.using(launcher.current()):  # plans anew
            times[f"{OURS}, batch-invariant"] = graph_microseconds([call])
        yield Result("The cost of batch invariance", _describe(heads, lengths), microseconds=times)


def accuracy(peers: Sequence[str]) -> Iterator[Result]:
    for name, prompts in _hard_prompts():
        wanted, _ = recurrence(*prompts.inputs, prompts.state[0], prompts.rule)
        # Only the portable kernels take a misaligned q.
        portable = prompts._replace(inputs=prompts.inputs._replace(q=misaligned(prompts.inputs.q)))
        calls = {OURS: _our_call(prompts), f"{OURS} portable": _our_call(portable)}
        able = [FLA, FLASHKDA] if prompts.rule.gate == "bounded" else [FLA]
        calls |= {peer: prefill_call(peer, prompts) for peer in able if peer in peers}
        errors = {contestant: relative_error(call(), wanted) for contestant, call in calls.items()}
        yield Result("Prefill error, H=32, 1 x 2048", name, errors=errors)


def _hard_prompts() -> Iterator[tuple[str, Prompts]]:
    def changed(prompts: Prompts, **tensors: Tensor) -> Prompts:
        return prompts._replace(inputs=prompts.inputs._replace(**tensors))

    usual, steep = (_prompts(32, (2048,), gate) for gate in ("bounded", "softplus"))
    _, k, _, g, beta = usual.inputs
    yield "normal", usual
    yield "slow decay (raw gate - 6)", changed(usual, g=g - 6)
    yield "hardly any decay (raw gate - 12)", changed(usual, g=g - 12)
    yield "nearly equal keys, beta near 1", changed(usual, k=k[:1] + 0.05 * k, g=g - 8, beta=beta + 6)
    yield "softplus gate", steep
    spikes = torch.where(torch.rand_like(g) < 0.05, 1000 * torch.rand_like(g), g - 3).to(g.dtype)
    yield (
        "extreme (g down to -1000)",
        changed(steep._replace(rule=replace(steep.rule, A_log=usual.state.new_zeros(32))), g=spikes),
    )
    doubled = steep._replace(rule=replace(steep.rule, beta="double_sigmoid"))
    yield (
        "one key, beta 1.9",
        changed(doubled, k=k[:1].expand_as(k).clone(), g=g - 30, beta=torch.full_like(beta, 2.94)),
    )


def _prompts(heads: int, lengths: Lengths, layer: str) -> Prompts:
    gate, g, key_heads = ("softplus", PER_HEAD, heads // 2) if layer == "gdn" else (layer, "bf16", heads)
    bucket = Bucket(OP.variant(k=128, v=128, dtype="bf16", gate=gate, g=g, layout="vk", history=0), heads, key_heads)
    torch.manual_seed(0)
    with torch.device("cuda"):
        return Prompts(*make_inputs(bucket, sum(lengths)), make_states(bucket, len(lengths)), starts_of(lengths))


def _our_call(prompts: Prompts) -> Callable[[], Tensor]:
    out, final, batch = torch.empty_like(prompts.inputs.v), prompts.state.clone(), Batch(cu_seqlens=prompts.starts)
    return lambda: prefill(*prompts.inputs, prompts.state, rule=prompts.rule, batch=batch, final_state=final, out=out)


def _race(suite: str, heads: int, lengths: Lengths, layer: str, peers: Sequence[str]) -> Result:
    prompts = _prompts(heads, lengths, layer)
    traffic = total_bytes(*prompts.inputs, prompts.inputs.v, prompts.state, prompts.state)
    result = Result(suite, _describe(heads, lengths), floor_microseconds(traffic))
    calls = {OURS: _our_call(prompts)} | {peer: prefill_call(peer, prompts) for peer in peers}
    checked = min(_CHECKED_TOKENS, lengths[0])
    q, k, v, g, beta = (tensor[:checked] for tensor in prompts.inputs)
    wanted, _ = recurrence(q, k, v, g, beta, prompts.state[0], prompts.rule)
    for contestant, call in calls.items():
        result.errors[contestant] = relative_error(call()[:checked], wanted)
        result.microseconds[contestant] = graph_microseconds([call])
    torch.cuda.reset_peak_memory_stats()
    calls[OURS]()
    result.scratch_bytes[OURS] = torch.cuda.max_memory_allocated() - torch.cuda.memory_allocated()
    if FLASHKDA in peers:
        result.scratch_bytes[FLASHKDA] = flashkda_workspace_bytes(prompts)
    return result


def _describe(heads: int, lengths: Lengths) -> str:
    if len(set(lengths)) == 1:
        return f"H={heads}, {len(lengths)} x {lengths[0]}"
    if lengths == MIXED_LENGTHS:
        return f"H={heads}, mixed"
    return f"H={heads}, {lengths[0]} + {len(lengths) - 1} x 1" if lengths[-1] == 1 else f"H={heads}, {list(lengths)}"
