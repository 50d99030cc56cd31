from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import torch
from torch import Tensor

from ...catalog.entries import Bucket, Workload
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


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe is a ragged batch with the bucket's heads, and long prompts with few."""
    if workload is None:
        return in_turn([_ragged_probe(bucket), _long_probe(bucket)])
    prompts = [_Prompt(length, slot) for slot, length in enumerate(lengths_of(workload))]
    return _case(bucket, prompts, *make_inputs(bucket, workload.tokens), probe=False)


def _ragged_probe(bucket: Bucket) -> Case:
    inputs, rule = make_inputs(bucket, sum(prompt.length for prompt in _RAGGED), gate_shift=-6.0)
    inputs.g[64:160] *= -2 if rule.gate != "log" else 1000  # a stretch of the fastest decay
    return _case(bucket, _RAGGED, inputs, rule, probe=True)


def _long_probe(bucket: Bucket) -> Case:
    """Its state is slow to decay and to be overwritten, so that a wrong join of two segments shows."""
    few = bucket._replace(heads=_LONG_HEADS, key_heads=_LONG_HEADS if bucket.key_heads == bucket.heads else 1)
    inputs, rule = make_inputs(few, sum(prompt.length for prompt in _LONG), gate_shift=-9.0)
    if rule.A_log is None:
        inputs.beta.mul_(0.1)
    else:
        inputs.beta.sub_(3)
        rule.A_log.zero_()
    return _case(few, _LONG, inputs, rule, probe=True)


def _case(bucket: Bucket, prompts: Sequence[_Prompt], inputs: Inputs, rule: Rule, probe: bool) -> Case:
    """Only a probe passes slots and checkpoints."""
    lengths, dtype = [prompt.length for prompt in prompts], bucket.variant.get("dtype")
    state, out, history = make_states(bucket, len(prompts)), torch.ones_like(inputs.v), None
    batch, checkpoints = Batch(cu_seqlens=starts_of(lengths)), None
    first_rows = [0, *accumulate(len(range(0, length, HISTORY_PERIOD)) for length in lengths)]
    if bucket.variant.get("history"):
        history = make_states(bucket, first_rows[-1], dtype).zero_()
    unit = 1 if history is None else HISTORY_PERIOD
    cuts = [prompt.checkpoint // unit * unit for prompt in prompts]
    if probe:
        slots = torch.tensor([prompt.slot for prompt in prompts], dtype=torch.int32)
        batch = Batch(cu_seqlens=batch.cu_seqlens, slots=slots, resume=torch.tensor([p.resumes for p in prompts]))
        saved = make_states(bucket, len(prompts)).zero_()
        checkpoints = Checkpoints(states=saved, offsets=torch.tensor(cuts), multiple=unit)
    written = {"out": out, "state": state, "history": history, "saved": checkpoints.states if checkpoints else None}
    results = {name: tensor for name, tensor in written.items() if tensor is not None}

    def expected() -> list[Tensor]:
        wanted = {name: tensor.to(torch.float64) for name, tensor in results.items()}
        wanted["out"].zero_()
        for n, (prompt, start) in enumerate(zip(prompts, accumulate(lengths, initial=0), strict=False)):
            if prompt.slot < 0:
                continue
            current = wanted["state"][prompt.slot] * prompt.resumes
            for first, end in pairwise(sorted({*range(0, prompt.length, HISTORY_PERIOD), cuts[n], prompt.length})):
                if history is not None:
                    wanted["history"][first_rows[n] + first // HISTORY_PERIOD] = current
                tokens = slice(start + first, start + end)
                q, k, v, g, beta = (tensor[tokens] for tensor in inputs)
                wanted["out"][tokens], current = recurrence(q, k, v, g, beta, current, rule)
                if end == cuts[n]:
                    wanted["saved"][n] = current
            wanted["state"][prompt.slot] = current
        return list(wanted.values())

    def call() -> Tensor:
        return prefill(
            *inputs, state, rule=rule, batch=batch, checkpoints=checkpoints, history=history, out=out,
            chunk_size=bucket.chunk,
        )  # fmt: skip

    tolerances = [_TOLERANCE[dtype]] * len(results)
    return Case(call, [*results.values()], expected, tolerances, total_bytes(*inputs, state, *results.values()))
