import torch

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import VECTOR
from ...catalog.norm import GATED
from ...ops.norm import gated_rms_norm
from ..case import ALWAYS, ROUNDING_TOLERANCE, TORCH_DTYPES, Case, in_turn, misaligned, total_bytes

_PROBE_TOKENS = 37  # more than one program's strips, and no multiple of one


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe reaches both of the op's kernels: only the general one takes a bias."""
    case = _case(bucket, workload, has_bias=False)
    return case if workload else in_turn([case, _case(bucket, None, has_bias=True)])


def _case(bucket: Bucket, workload: Workload | None, has_bias: bool) -> Case:
    size, dtype = bucket.variant.get("size"), bucket.variant.get("dtype")
    shape = (_PROBE_TOKENS, 3, size - VECTOR) if workload is None else (workload.tokens, bucket.heads, size)
    x, gate = (torch.randn(shape, dtype=TORCH_DTYPES[dtype]) for _ in range(2))
    gate = gate if bucket.variant.get("aligned") else misaligned(gate)
    weight, out = torch.randn(shape[-1], dtype=x.dtype), torch.zeros_like(x)
    bias = torch.randn_like(weight) if has_bias else None
    return Case(
        lambda: gated_rms_norm(x, gate, weight, bias, out=out),
        [out],
        lambda: [reference.gated_rms_norm(x, gate, weight, bias)],
        [ROUNDING_TOLERANCE[dtype]],
        total_bytes(x, gate, out),
        unused_kernels=[] if bucket.variant.get("aligned") else [GATED.name],
        cached=ALWAYS,
    )
