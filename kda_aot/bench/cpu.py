"""Prefill on CPU tensors, against fp32 token loops and transformers' torch fallback."""

import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import NamedTuple, cast

import torch
import torch.nn.functional as F
from torch import Tensor

from ..checks.inputs import Inputs
from ..ops.prefill import prefill
from ..options import Rule
from ..reference import recurrence, relative_error
from .results import OURS

RULE = Rule(normalize_qk=True)


class Row(NamedTuple):
    """One contestant on one workload."""

    layer: str  # "gdn" or "kda"
    tokens: int
    heads: int
    threads: int
    contestant: str
    milliseconds: float
    speedup: float  # of kda-aot over this contestant
    error: float  # of the first head's output, against the fp64 recurrence


def compare_on_cpu(
    tokens: int = 4096,
    heads: int = 32,
    head_size: int = 128,
    repeats: int = 11,
    clock: Callable[[], float] = time.perf_counter,
) -> list[Row]:
    """Median times for one bf16 sequence. transformers takes part if it is installed.

    On a busy machine, use one thread and `time.process_time` as the clock.
    """
    rows = []
    for layer in ("gdn", "kda"):
        inputs = make_inputs(tokens, heads, head_size, per_head=layer == "gdn")
        contestants: dict[str, Callable[..., Tensor]] = {
            OURS: partial(prefill, rule=RULE),
            "token loop": partial(token_loop, step=_plain_step),
            "tuned token loop": partial(token_loop, step=_tuned_step),
        }
        if layer == "gdn" and find_spec("transformers"):
            contestants["transformers"] = _transformers_fallback()
        calls = [partial(contestant, *inputs) for contestant in contestants.values()]
        wanted, _ = recurrence(*Inputs._make(x[:, :1] for x in inputs), None, RULE)
        errors = [relative_error(call()[:, :1], wanted) for call in calls]
        times = interleaved_milliseconds(calls, repeats, clock)
        rows += [
            Row(layer, tokens, heads, torch.get_num_threads(), name, taken, taken / times[0], error)
            for name, taken, error in zip(contestants, times, errors, strict=True)
        ]
    return rows


def token_loop(
    q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, step: Callable[..., tuple[Tensor, Tensor]]
) -> Tensor:
    """The recurrence in fp32, all heads at once, on a [K, V] state."""
    tokens, heads, keys = k.shape
    q, k = F.normalize(q.float(), dim=-1) * keys**-0.5, F.normalize(k.float(), dim=-1)
    columns = (x.view(tokens, heads, -1, 1) for x in (q, k, g.float().exp(), beta.float()))
    state, out = k.new_zeros(heads, keys, v.shape[2]), torch.empty_like(v)
    for out_t, *token in zip(out[:, :, None], v[:, :, None], *columns, strict=True):
        state, out_t[:] = step(state, *token)
    return out


def _plain_step(state: Tensor, v: Tensor, q: Tensor, k: Tensor, decay: Tensor, beta: Tensor) -> tuple[Tensor, Tensor]:
    """Broadcast and sum, which is how the engines' torch references do it."""
    state = state * decay
    state = state + k * (beta * (v - (state * k).sum(1, keepdim=True)))
    return state, (state * q).sum(1, keepdim=True)


def _tuned_step(state: Tensor, v: Tensor, q: Tensor, k: Tensor, decay: Tensor, beta: Tensor) -> tuple[Tensor, Tensor]:
    """Matrix products, and the state updated in place."""
    state *= decay
    state.addcmul_(k, beta * (v - k.mT @ state))
    return state, q.mT @ state


def transformers_model(name: str) -> ModuleType:
    # In a checkout, transformers would take our kernels/ for Hugging Face's package, which the fallback does not need.
    hidden = "kernels" not in sys.modules
    sys.modules.setdefault("kernels", cast(ModuleType, None))
    try:
        return import_module(f"transformers.models.{name}.modeling_{name}")
    finally:
        if hidden:
            del sys.modules["kernels"]


def _transformers_fallback() -> Callable[..., Tensor]:
    fallback = transformers_model("qwen3_next").torch_chunk_gated_delta_rule
    return lambda *inputs: fallback(*(x[None] for x in inputs), use_qk_l2norm_in_kernel=True)[0][0]


def make_inputs(tokens: int, heads: int, head_size: int, per_head: bool) -> Inputs:
    normal = partial(torch.randn, tokens, heads, generator=torch.Generator().manual_seed(0), device="cpu")
    q, k, v = (normal(head_size, dtype=torch.bfloat16) for _ in range(3))
    g = normal() if per_head else normal(head_size)
    return Inputs(q, k, v, -F.softplus(g - 2), normal().sigmoid().bfloat16())


def interleaved_milliseconds(
    calls: Sequence[Callable[[], object]], repeats: int, clock: Callable[[], float]
) -> list[float]:
    """The calls take turns, so that other load on the machine slows them all alike."""
    times: list[list[float]] = [[] for _ in calls]
    for _ in range(repeats):
        for call, samples in zip(calls, times, strict=True):
            start = clock()
            call()
            samples.append((clock() - start) * 1e3)
    return [statistics.median(samples) for samples in times]
