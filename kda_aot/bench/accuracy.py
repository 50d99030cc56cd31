"""Prefill's error beside its peers', over whole prompts that are hard in one way each."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import torch
from torch import Tensor

from ..checks.case import misaligned
from ..reference import recurrence, relative_error
from .contest import Contest, turn_of
from .peers import CUDNN, FLA, FLASHINFER, FLASHKDA, VLLM_FLASHQLA
from .prefill_calls import prefill_call
from .prompts import Layer, Prompts, make_prompts, slow, with_A_log
from .results import OURS, Result

_HEADS, _TOKENS, _LONG_TOKENS = 32, 2048, 8192
_STRETCH = 64
_LOUDNESS, _LOUD_TOKENS, _LOUD_PERIOD = 1e7, 100, 900


def accuracy(contest: Contest) -> Iterator[Result]:
    if not contest.includes(_HEADS):
        return
    for name, prompts in _hard_prompts(contest.device):
        yield _judge(f"Prefill error, H={_HEADS}, 1 x {_TOKENS}", name, prompts, contest, relative_error)
    suite = f"Prefill error in the worst {_STRETCH} tokens of any head, H={_HEADS}, 1 x {_LONG_TOKENS}"
    for name, prompts in _long_memories(contest.device):
        yield _judge(suite, name, prompts, contest, worst_stretch_error)


def worst_stretch_error(actual: Tensor, expected: Tensor) -> float:
    """One norm over the whole output would hide a wrong start of a piece, and all that is quiet."""
    difference, size = (
        torch.stack([stretch.square().sum((0, 2)) for stretch in tensor.split(_STRETCH)])
        for tensor in (actual.double() - expected, expected)
    )
    return (difference / size).max().sqrt().item()


def _judge(
    suite: str, name: str, prompts: Prompts, contest: Contest, error: Callable[[Tensor, Tensor], float]
) -> Result:
    result, wanted = Result(suite, name), recurrence(*prompts.inputs, prompts.state[0], prompts.rule)[0]
    result.errors[OURS] = error(prefill_call(OURS, prompts)(), wanted)
    # Only the portable kernels take a misaligned q.
    portable = prefill_call(OURS, prompts.changed(q=misaligned(prompts.inputs.q)))
    result.errors[f"{OURS} portable"] = error(portable(), wanted)
    bounded = [FLASHKDA, CUDNN] if prompts.rule.gate == "bounded" else []
    for peer in (FLA, *([FLASHINFER, VLLM_FLASHQLA] if prompts.is_gdn else bounded)):
        if peer in contest.peers:
            with turn_of(peer, result):
                result.errors[peer] = error(prefill_call(peer, prompts)(), wanted)
    return result


def _hard_prompts(device: str) -> Iterator[tuple[str, Prompts]]:
    usual, softplus = (make_prompts(Layer.kda(_HEADS, gate), (_TOKENS,), device) for gate in ("bounded", "softplus"))
    _, k, _, g, beta = usual.inputs
    spikes = torch.where(torch.rand_like(g) < 0.05, 1000 * torch.rand_like(g), g - 3).to(g.dtype)
    yield "normal", usual
    yield "slow decay (raw gate - 6)", slow(usual)
    yield "hardly any decay (raw gate - 12)", usual.changed(g=g - 12)
    yield "nearly equal keys, beta near 1", usual.changed(k=k[:1] + 0.05 * k, g=g - 8, beta=beta + 6)
    yield "softplus gate", softplus
    yield "extreme (g down to -1000)", with_A_log(softplus, 0.0).changed(g=spikes)
    doubled = softplus._replace(rule=replace(softplus.rule, beta="double_sigmoid"))
    one_key = k[:1].expand_as(k).clone()
    yield "one key, beta 1.9", doubled.changed(k=one_key, g=g - 30, beta=torch.full_like(beta, 2.94))


def _long_memories(device: str) -> Iterator[tuple[str, Prompts]]:
    """Prompts that punish a kernel that starts a piece from a zero state too soon."""
    # Each shift makes the log decay about -0.08 a token, so that loud tokens drown the next 200.
    layers = ("KDA", Layer.kda(_HEADS), "channel", -4.5), ("Gated DeltaNet", Layer("gdn", _HEADS, 16), "head", -3.0)
    for name, layer, part, shift in layers:
        prompts = with_A_log(make_prompts(layer, (_LONG_TOKENS,), device), 0.0)
        _, _, v, g, beta = prompts.inputs
        prompts, undying = prompts.changed(beta=beta - 3), g.clone()  # a small beta overwrites the state slowly
        undying[..., -1] = -100.0
        yield f"{name}, one {part} that never decays", prompts.changed(g=undying)
        yield f"{name}, a past 1e7 times louder", prompts.changed(v=_with_loud_stretches(v), g=g + shift)


def _with_loud_stretches(v: Tensor) -> Tensor:
    """Each head has them at other tokens, so that some lie shortly before any cut."""
    tokens, heads = (torch.arange(count, device=v.device) for count in v.shape[:2])
    loud = (tokens[:, None] + heads * _LOUD_PERIOD // len(heads)) % _LOUD_PERIOD < _LOUD_TOKENS
    return torch.where(loud[..., None], v * _LOUDNESS, v)
