import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import HEAD_CHANNELS
from ...ops.gate import chunk_cumsum
from ...options import Rule
from ..case import ROUNDING_TOLERANCE, TORCH_DTYPES, Case, misaligned, total_bytes
from ..inputs import lengths_of, starts_of

_CHUNK = 64
_PROBE_LENGTHS, _PROBE_SPARE, _PROBE_HEADS = (33, 0, 150, 1), 3, (3, 24)


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    lengths = list(_PROBE_LENGTHS) if workload is None else lengths_of(workload)
    shape, spare = (_PROBE_HEADS, _PROBE_SPARE) if workload is None else ((bucket.heads, HEAD_CHANNELS), 0)
    g = torch.randn(1, sum(lengths) + spare, *shape, dtype=TORCH_DTYPES[bucket.variant.get("dtype")])
    g = g if bucket.variant.get("aligned") else misaligned(g)
    rule = Rule(gate="softplus", A_log=0.5 * torch.randn(shape[0]), dt_bias=torch.randn(shape))
    out, starts = torch.zeros(g.shape), starts_of(lengths)

    def expected() -> list[Tensor]:
        *sequences, rest = reference.log_decay(g[0], rule).split([*lengths, spare])
        return [torch.cat([*(reference.chunk_cumsum(part, _CHUNK) for part in sequences), 0 * rest])[None]]

    return Case(
        lambda: chunk_cumsum(g, _CHUNK, rule=rule, cu_seqlens=starts, out=out),
        [out],
        expected,
        [ROUNDING_TOLERANCE["fp32"]],
        total_bytes(g, out),
    )
