import torch

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import VECTOR
from ...ops.norm import gated_rms_norm
from ..case import ROUNDING_TOLERANCE, TORCH_DTYPES, Case, misaligned, total_bytes


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    size, dtype = bucket.variant.get("size"), bucket.variant.get("dtype")
    shape = (7, 3, size - VECTOR) if workload is None else (workload.tokens, bucket.heads, size)
    x, gate = (torch.randn(shape, dtype=TORCH_DTYPES[dtype]) for _ in range(2))
    gate = gate if bucket.variant.get("aligned") else misaligned(gate)
    weight, out = torch.randn(shape[-1], dtype=x.dtype), torch.zeros_like(x)
    return Case(
        lambda: gated_rms_norm(x, gate, weight, out=out),
        [out],
        lambda: [reference.gated_rms_norm(x, gate, weight)],
        [ROUNDING_TOLERANCE[dtype]],
        total_bytes(x, gate, out),
    )
