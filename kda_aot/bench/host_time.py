"""What a call costs the host, at a token count that it has had before and at one that it has not."""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch

from ..checks.inputs import Inputs
from ..ops.chunk_indices import chunk_indices
from ..ops.conv import causal_conv, causal_conv_update
from ..ops.copy_rows import copy_rows
from ..ops.decode import decode, decode_packed, verify
from ..ops.fused import decode_fused
from ..ops.gate import activate_beta, activate_gate, chunk_cumsum
from ..ops.gather import gather_states
from ..ops.norm import gated_rms_norm, l2norm
from ..ops.prefill import prefill
from ..options import Batch, Rule
from .peers import FLASHKDA
from .prefill_calls import prefill_call
from .prompts import Prompts
from .results import OURS, Result

Call = Callable[[], object]
_HEADS, _SIZE, _TAPS, _CHUNK = 12, 128, 4, 64
_MOST_TOKENS, _REPEATED_COUNT = 1200, 600
# A round is short enough that the launch queue never fills, so the host never waits for the GPU.
_ROUNDS, _CALLS_IN_A_ROUND = 9, 100
# These reach each plan once, as a server's warm-up does.
_WARM_UP_COUNTS = (2, 4, 8, 16, 32, 64, 128, 256, 512, _REPEATED_COUNT, 1024, _MOST_TOKENS)


def host_time(peers: Sequence[str]) -> Iterator[Result]:
    unseen = sorted(set(range(2, _MOST_TOKENS)) - set(_WARM_UP_COUNTS))
    new_counts = random.Random(0).sample(unseen, _ROUNDS * _CALLS_IN_A_ROUND)
    repeated_counts = [_REPEATED_COUNT] * len(new_counts)
    with torch.device("cuda"):
        ours, flashkda = _calls_by_count()
    for name, make in ours.items():
        contestants = {OURS: (make, new_counts), f"{OURS}, repeated count": (make, repeated_counts)}
        if name == "prefill" and FLASHKDA in peers:
            contestants[FLASHKDA] = flashkda, new_counts
        for maker, _ in contestants.values():
            for count in _WARM_UP_COUNTS:
                maker(count)()
        rounds = [
            [_microseconds(list(map(maker, counts[turn::_ROUNDS]))) for maker, counts in contestants.values()]
            for turn in range(_ROUNDS)
        ]
        medians = map(statistics.median, zip(*rounds, strict=True))
        yield Result("Host time at a new token count", name, microseconds=dict(zip(contestants, medians, strict=True)))


def _microseconds(calls: Sequence[Call]) -> float:
    torch.cuda.synchronize()
    start = time.perf_counter()
    for call in calls:
        call()
    return (time.perf_counter() - start) * 1e6 / len(calls)


def _calls_by_count() -> tuple[dict[str, Callable[[int], Call]], Callable[[int], Call]]:
    """For each op, and then for FlashKDA, a maker of calls on so many tokens. In decode each is a sequence."""
    torch.manual_seed(0)
    q, k, v, g, out = torch.randn(5, _MOST_TOKENS, _HEADS, _SIZE, dtype=torch.bfloat16)
    qkv, convolved = torch.randn(2, _MOST_TOKENS, 3 * _HEADS * _SIZE, dtype=torch.bfloat16)
    beta, activated, strengths = g[..., 0].clone(), torch.empty(g.shape), torch.empty(g.shape[:2])
    pool, kept = torch.zeros(2, _MOST_TOKENS, _HEADS, _SIZE, _SIZE)
    conv_pool, taps = qkv.new_zeros(_MOST_TOKENS, _TAPS - 1, qkv.shape[1]).mT, 0.1 * torch.randn(qkv.shape[1], _TAPS)
    slots, gain = torch.arange(_MOST_TOKENS, dtype=torch.int32), torch.ones(_SIZE)
    starts = torch.stack([torch.zeros(_MOST_TOKENS + 1), torch.arange(_MOST_TOKENS + 1)], 1).int()
    rule = Rule(
        gate="bounded", A_log=torch.zeros(_HEADS), dt_bias=torch.zeros(_HEADS, _SIZE), lower_bound=-5.0,
        beta="sigmoid", normalize_qk=True,
    )  # fmt: skip

    def inputs(n: int) -> Inputs:
        return Inputs(q[:n], k[:n], v[:n], g[:n], beta[:n])

    def prompt(n: int) -> Batch:
        return Batch(cu_seqlens=starts[n], slots=slots[:1])

    def step(n: int) -> dict[str, Any]:
        return {"rule": rule, "batch": Batch(slots=slots[:n]), "out": out[:n]}

    ours: dict[str, Callable[[int], Call]] = {
        "prefill": lambda n: partial(prefill, *inputs(n), pool, rule=rule, batch=prompt(n), out=out[:n]),
        "decode": lambda n: partial(decode, *inputs(n), pool, **step(n)),
        "decode_packed": lambda n: partial(decode_packed, qkv[:n], g[:n], beta[:n], pool, **step(n)),
        "verify": lambda n: partial(verify, *inputs(n), pool, kept[:n], **step(n)),
        "decode_fused": lambda n: partial(
            decode_fused, qkv[:n], g[:n], beta[:n], pool, conv_pool, taps, output_gate=v[:n], **step(n)
        ),
        "causal_conv": lambda n: partial(
            causal_conv, qkv[:n], taps, None, conv_pool, batch=prompt(n), out=convolved[:n]
        ),
        "causal_conv_update": lambda n: partial(
            causal_conv_update, qkv[:n], taps, None, conv_pool, batch=Batch(slots=slots[:n]), out=convolved[:n]
        ),
        "activate_gate": lambda n: partial(activate_gate, g[:n], rule, out=activated[:n]),
        "activate_beta": lambda n: partial(activate_beta, beta[:n], out=strengths[:n]),
        "chunk_cumsum": lambda n: partial(
            chunk_cumsum, g[None, :n], _CHUNK, cu_seqlens=starts[n], out=activated[None, :n]
        ),
        "chunk_indices": lambda n: partial(chunk_indices, starts[n], _CHUNK, n),
        "l2norm": lambda n: partial(l2norm, q[:n], out=out[:n]),
        "gated_rms_norm": lambda n: partial(gated_rms_norm, v[:n], g[:n], gain, out=out[:n]),
        "gather_states": lambda n: partial(gather_states, pool, slots[:n], out=kept[:n]),
        "copy_rows": lambda n: partial(copy_rows, kept[:n], pool, slots[:n]),
    }  # fmt: skip
    return ours, lambda n: prefill_call(FLASHKDA, Prompts(inputs(n), rule, pool[:1], starts[n]))
