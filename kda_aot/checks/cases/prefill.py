import torch
from torch import Tensor

from ...catalog.entries import Bucket, Workload
from ...ops.prefill import prefill
from ...options import Batch
from ..case import Case, total_bytes
from ..inputs import Inputs, lengths_of, make_inputs, make_states, reference_results, starts_of

_PROBE_LENGTHS = (33, 0, 700, 1)
_TOLERANCE = {"bf16": 8e-3, "fp16": 2e-3, "fp32": 3e-3}


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    lengths = list(_PROBE_LENGTHS) if workload is None else lengths_of(workload)
    inputs, rule = make_inputs(bucket, sum(lengths), gate_shift=0.0 if workload else -6.0)
    if workload is None:
        inputs.g[64:160] *= -2 if rule.gate != "log" else 1000  # a stretch of the fastest decay
    state, out = make_states(bucket, len(lengths)), torch.zeros_like(inputs.v)
    batch, dtype = Batch(cu_seqlens=starts_of(lengths)), bucket.variant.get("dtype")
    entries = [(n, offset) for n, length in enumerate(lengths) for offset in range(0, length, 64)]
    history = make_states(bucket, len(entries), dtype) if bucket.variant.get("history") else None

    def expected() -> list[Tensor]:
        results = list(reference_results(inputs, rule, lengths, state))
        if history is not None:
            entering: list[Tensor] = []
            for n, offset in entries:
                earlier = Inputs(*(tensor[max(sum(lengths[:n]) + offset - 64, 0) :] for tensor in inputs))
                entering += (
                    reference_results(earlier, rule, [64], entering[-1][None])[1] if offset else [state[n].double()]
                )
            results.append(torch.stack(entering))
        return results

    results = [out, state] if history is None else [out, state, history]
    return Case(
        lambda: prefill(*inputs, state, rule=rule, batch=batch, history=history, out=out, chunk_size=bucket.chunk),
        results,
        expected,
        [_TOLERANCE[dtype]] * len(results),
        total_bytes(*inputs, state, *results),
    )
