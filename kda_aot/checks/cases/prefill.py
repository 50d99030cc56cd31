import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Tensor

from ...catalog.entries import Bucket, Workload
from ...catalog.prefill import is_periodic
from ...catalog.segments import MOST_KEYS, segment_tokens
from ...kernels.prefill.constants import HISTORY_PERIOD
from ...ops.prefill import prefill
from ...options import Batch, Checkpoints, Rule
from ...reference import recurrence
from ..case import Case, in_turn, total_bytes
from ..inputs import Inputs, lengths_of, make_inputs, make_states, starts_of

_TOLERANCE = {"bf16": 8e-3, "fp16": 2e-3, "fp32": 3e-3}


class _Prompt(NamedTuple):
    length: int
    slot: int
    resumes: bool = True
    checkpoint: int = 0  # after so many tokens


_RAGGED = _Prompt(33, 4, resumes=False), _Prompt(0, 1), _Prompt(700, 0, checkpoint=300), _Prompt(70, -1), _Prompt(1, 3)
# With so few heads, a plan that can split a sequence does so on any GPU.
# One checkpoint then falls in a last segment, and one in a first.
_LONG, _LONG_HEADS = (_Prompt(1100, 1, checkpoint=1030), _Prompt(950, 0, checkpoint=70)), 2
# With fast gates a later piece may start early from a zero state. Both checkpoints fall in such a piece.
_FORGETFUL, _FORGETFUL_HEADS = (_Prompt(1290, 1, checkpoint=1100), _Prompt(770, 0, checkpoint=650)), 4
_PERIOD = 256  # of periodic checkpoints
_SLOW_SHIFT = -9.0  # of a raw gate with no A_log: the state then lasts for thousands of tokens


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe is a ragged batch with the bucket's heads, and long prompts with few, under slow and fast gates."""
    if workload is None:
        return in_turn([_ragged_probe(bucket), _long_probe(bucket), _forgetful_probe(bucket)])
    prompts = [_Prompt(length, slot) for slot, length in enumerate(lengths_of(workload))]
    return _case(bucket, prompts, *make_inputs(bucket, workload.tokens), probe=False)


def _ragged_probe(bucket: Bucket) -> Case:
    inputs, rule = make_inputs(bucket, sum(prompt.length for prompt in _RAGGED), gate_shift=-6.0)
    inputs.g[64:160] *= -2 if rule.gate != "log" else 1000  # a stretch of the fastest decay
    return _case(bucket, _RAGGED, inputs, rule, probe=True)


def _long_probe(bucket: Bucket) -> Case:
    """Its state is slow to decay and to be overwritten, so that a wrong join of two segments shows."""
    few = _with_heads(bucket, _LONG_HEADS)
    # The portable `chain` has work only from three segments on.
    least = 2 * segment_tokens(bucket.variant) + 1 if bucket.variant.get("k") <= MOST_KEYS else 0
    more = max(least - _LONG[0].length, 0)
    prompts = _Prompt(_LONG[0].length + more, _LONG[0].slot, checkpoint=_LONG[0].checkpoint + more), _LONG[1]
    inputs, rule = make_inputs(few, sum(prompt.length for prompt in prompts), gate_shift=_SLOW_SHIFT)
    if rule.A_log is None:
        inputs.beta.mul_(0.1)
    else:
        inputs.beta.sub_(3)
        rule.A_log.zero_()
    return _case(few, prompts, inputs, rule, probe=True)


def _forgetful_probe(bucket: Bucket) -> Case:
    """Any 32 tokens decay the state by over 2^-64.

    Three tokens in seven do all of that. The others keep the past, so that a piece that starts too late shows.
    """
    few, tokens = _with_heads(bucket, _FORGETFUL_HEADS), sum(prompt.length for prompt in _FORGETFUL)
    inputs, rule = make_inputs(few, tokens, gate_shift=_SLOW_SHIFT)
    steep = (torch.arange(tokens)[:, None] + 2 * torch.arange(few.heads)) % 7 < 3
    if rule.A_log is None:
        inputs.g[steep] = -5.0
    else:
        inputs.g[steep] = 5.0
        rule.A_log.zero_()
    return _case(few, _FORGETFUL, inputs, rule, probe=True)


def _with_heads(bucket: Bucket, heads: int) -> Bucket:
    return bucket._replace(heads=heads, key_heads=heads if bucket.key_heads == bucket.heads else heads // 2)


def _slowed(inputs: Inputs, rule: Rule) -> tuple[Inputs, Rule]:
    if rule.A_log is None or rule.dt_bias is None:
        return inputs._replace(g=inputs.g * math.exp(_SLOW_SHIFT)), rule
    return inputs, replace(rule, A_log=torch.zeros_like(rule.A_log), dt_bias=rule.dt_bias + _SLOW_SHIFT)


def _checkpoints(
    bucket: Bucket, prompts: Sequence[_Prompt], unit: int, probe: bool
) -> tuple[Checkpoints | None, dict[tuple[int, int], int]]:
    """Also the row of each, by its prompt's number and the tokens before it."""
    if is_periodic(bucket.variant):
        offsets = [prompt.checkpoint % _PERIOD for prompt in prompts]
        series = [range(offsets[n] or _PERIOD, prompt.length + 1, _PERIOD) for n, prompt in enumerate(prompts)]
        places = [(n, cut) for n, cuts in enumerate(series) for cut in cuts]
        periodic = Checkpoints(
            states=make_states(bucket, len(places)).zero_(), offsets=torch.tensor(offsets), period=_PERIOD,
            first_rows=starts_of([len(cuts) for cuts in series])[:-1],
        )  # fmt: skip
        return periodic, {place: row for row, place in enumerate(places)}
    if not probe:
        return None, {}
    offsets = [prompt.checkpoint // unit * unit for prompt in prompts]
    single = Checkpoints(states=make_states(bucket, len(prompts)).zero_(), offsets=torch.tensor(offsets), multiple=unit)
    return single, {(n, cut): n for n, cut in enumerate(offsets)}


def _case(bucket: Bucket, prompts: Sequence[_Prompt], inputs: Inputs, rule: Rule, probe: bool) -> Case:
    """Only a probe passes slots, and single checkpoints. A workload is timed with slow decay too."""
    lengths, dtype = [prompt.length for prompt in prompts], bucket.variant.get("dtype")
    state, out, history = make_states(bucket, len(prompts)), torch.ones_like(inputs.v), None
    batch = Batch(cu_seqlens=starts_of(lengths))
    first_rows = [0, *accumulate(len(range(0, length, HISTORY_PERIOD)) for length in lengths)]
    if bucket.variant.get("history") == 1:
        history = make_states(bucket, first_rows[-1], dtype).zero_()
    unit = 1 if history is None else HISTORY_PERIOD
    checkpoints, cuts = _checkpoints(bucket, prompts, unit, probe)
    if probe:
        slots = torch.tensor([prompt.slot for prompt in prompts], dtype=torch.int32)
        batch = Batch(cu_seqlens=batch.cu_seqlens, slots=slots, resume=torch.tensor([p.resumes for p in prompts]))
    written = {"out": out, "state": state, "history": history, "saved": checkpoints.states if checkpoints else None}
    results = {name: tensor for name, tensor in written.items() if tensor is not None}

    def expected() -> list[Tensor]:
        wanted = {name: tensor.to(torch.float64) for name, tensor in results.items()}
        wanted["out"].zero_()
        starts, live = [0, *accumulate(lengths)], [n for n, prompt in enumerate(prompts) if prompt.slot >= 0]
        states = {n: wanted["state"][prompts[n].slot] * prompts[n].resumes for n in live}
        # The prompts advance side by side, since the reference's time goes with its number of steps.
        for first, end in pairwise(
            sorted({*range(0, max(lengths), HISTORY_PERIOD), *(cut for _, cut in cuts), *lengths})
        ):
            if not (running := [n for n in live if lengths[n] >= end]):
                break
            rows = torch.tensor([range(starts[n] + first, starts[n] + end) for n in running], device=out.device)
            q, k, v, g, beta = (tensor[rows] for tensor in inputs)
            wanted["out"][rows], after = recurrence(q, k, v, g, beta, torch.stack([states[n] for n in running]), rule)
            for n, current in zip(running, after, strict=True):
                if history is not None and first % HISTORY_PERIOD == 0:
                    wanted["history"][first_rows[n] + first // HISTORY_PERIOD] = states[n]
                if (n, end) in cuts:
                    wanted["saved"][cuts[n, end]] = current
                states[n] = current
        for n, current in states.items():
            wanted["state"][prompts[n].slot] = current
        return list(wanted.values())

    def call(inputs: Inputs = inputs, rule: Rule = rule) -> Tensor:
        return prefill(
            *inputs, state, rule=rule, batch=batch, checkpoints=checkpoints, history=history, out=out,
            chunk_size=bucket.chunk,
        )  # fmt: skip

    tolerances, traffic = [_TOLERANCE[dtype]] * len(results), total_bytes(*inputs, state, *results.values())
    slow = [] if probe else [partial(call, *_slowed(inputs, rule))]
    return Case(call, [*results.values()], expected, tolerances, traffic, other_calls=slow)
