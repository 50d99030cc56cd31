from functools import partial

import torch
from torch import Tensor

from ...catalog.entries import Bucket, Workload
from ...ops.decode import decode, verify
from ...options import Batch
from ...reference import recurrence
from ..case import ROUNDING_TOLERANCE, SOMETIMES, Case, total_bytes
from ..inputs import Inputs, make_inputs, make_states

_PROBE, _PROBE_SLOTS = Workload(4, 12), (2, -1, 0, 3)


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    variant, (sequences, tokens) = bucket.variant, workload or _PROBE
    length, every_step = tokens // sequences, variant.get("store") == "steps"
    flat, rule = make_inputs(bucket, sequences * length)
    inputs = Inputs(*(tensor.unflatten(0, (sequences, length)) for tensor in flat))
    state, out = make_states(bucket, sequences, variant.get("state")), torch.ones_like(inputs.v)
    slots = torch.tensor(_PROBE_SLOTS if workload is None else range(sequences), dtype=torch.int32)
    batch = Batch(slots=slots)
    if every_step:
        sink = make_states(bucket, sequences * length, variant.get("sink")).unflatten(0, (sequences, length))
        call = partial(verify, *inputs, state, sink, rule=rule, batch=batch, out=out)
    else:
        in_place = variant.get("sink") == variant.get("state")
        sink = state if in_place else make_states(bucket, sequences, variant.get("sink"))
        call = partial(decode, *inputs, state, rule=rule, batch=batch, final_state=None if in_place else sink, out=out)

    def expected() -> list[Tensor]:
        live, rows = slots >= 0, slots[slots >= 0].long()
        outputs, states = [], [state[rows]]
        for step in range(length):
            q, k, v, g, beta = (tensor[live, step : step + 1] for tensor in inputs)
            output, after = recurrence(
                q, k, v, g, beta, states[-1].to(sink.dtype) if every_step and step else states[-1], rule
            )
            outputs.append(output)
            states.append(after)
        wanted, stored = torch.zeros_like(out, dtype=torch.float64), sink.to(torch.float64)
        wanted[live] = torch.cat(outputs, 1)
        if sink is not state and not every_step:
            stored.zero_()  # the final state of a padded sequence
        stored[rows if sink is state else live] = torch.stack(states[1:], 1) if every_step else states[-1]
        return [wanted, stored]

    kept = ROUNDING_TOLERANCE[variant.get("sink")]
    tolerances = [max(ROUNDING_TOLERANCE[variant.get("dtype")], kept if every_step else 0), kept]
    return Case(call, [out, sink], expected, tolerances, total_bytes(*inputs, state, out, sink), cached=SOMETIMES)
