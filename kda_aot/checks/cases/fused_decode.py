import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...ops.fused import decode_fused
from ...options import Batch
from ..case import ROUNDING_TOLERANCE, SOMETIMES, Case, total_bytes
from ..inputs import make_inputs, make_states

_PROBE_SLOTS = (2, -1, 0)


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    variant, width = bucket.variant, bucket.variant.get("width")
    slots = torch.tensor(_PROBE_SLOTS if workload is None else range(workload.sequences), dtype=torch.int32)
    (q, k, v, g, beta), rule = make_inputs(bucket, len(slots))
    qkv = torch.cat([x.flatten(1) for x in (q, k, v)], 1)
    state = make_states(bucket, len(slots), variant.get("state"))
    conv_state = torch.randn(len(slots), width - 1, qkv.shape[1], dtype=qkv.dtype).mT
    weight, gain = 0.5 * torch.randn(width, qkv.shape[1]).T, torch.randn(v.shape[-1])
    gate, out, batch = torch.randn_like(v), torch.zeros_like(v), Batch(slots=slots)

    def call() -> Tensor:
        return decode_fused(
            qkv, g, beta, state, conv_state, weight, rule=rule, batch=batch, output_gate=gate, norm_weight=gain, out=out
        )

    def expected() -> list[Tensor]:
        live, rows = slots >= 0, slots[slots >= 0].long()
        wanted, states, histories = (x.to(torch.float64) for x in (torch.zeros_like(out), state, conv_state))
        o, states[rows], histories[rows] = reference.conv_and_step(
            qkv[live], g[live], beta[live], state[rows], conv_state[rows], weight, None, rule
        )
        wanted[live] = reference.gated_rms_norm(o, gate[live], gain)
        return [wanted, states, histories]

    tolerances = [ROUNDING_TOLERANCE[variant.get("dtype")], ROUNDING_TOLERANCE[variant.get("state")], 0.0]
    traffic = total_bytes(qkv, g, beta, weight, gate, out) + 2 * total_bytes(state, conv_state)
    return Case(call, [out, state, conv_state], expected, tolerances, traffic, cached=SOMETIMES)
