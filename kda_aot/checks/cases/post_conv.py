import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import VECTOR
from ...ops.post_conv import new_parts, split_and_activate
from ...options import Rule
from ..case import ROUNDING_TOLERANCE, TORCH_DTYPES, Case, misaligned, total_bytes

_PROBE_TOKENS = 37


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    size, dtype, heads, key_heads = bucket.variant.get("size"), bucket.variant.get("dtype"), *bucket[1:3]
    tokens, keys = (_PROBE_TOKENS, size - VECTOR) if workload is None else (workload.tokens, size)
    widths = [key_heads * keys, key_heads * keys, heads * size]
    qkv = torch.randn(tokens, sum(widths), dtype=TORCH_DTYPES[dtype])
    qkv = qkv if bucket.variant.get("aligned") else misaligned(qkv)
    a, b = torch.randn(tokens, 2, heads, dtype=qkv.dtype).unbind(1)
    rule = Rule(gate="softplus", A_log=0.5 * torch.randn(heads), dt_bias=torch.randn(heads), normalize_qk=True)
    parts = new_parts(qkv, key_heads, keys, heads, size)
    for part in parts:
        part.zero_()

    def expected() -> list[Tensor]:
        q, k, v = (rows.reshape(part.shape) for rows, part in zip(qkv.split(widths, 1), parts, strict=False))
        g = reference.log_decay(a[..., None], rule)[..., 0]
        return [reference.l2norm(q), reference.l2norm(k), v, g, b.double().sigmoid()]

    rounded, exact = ROUNDING_TOLERANCE[dtype], ROUNDING_TOLERANCE["fp32"]
    return Case(
        lambda: split_and_activate(qkv, a, b, parts, rule, 1.0, False),
        parts,
        expected,
        [rounded, rounded, 0.0, exact, exact],
        total_bytes(qkv, a, b, *parts),
    )
