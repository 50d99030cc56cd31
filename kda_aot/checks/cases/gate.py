import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import HEAD_CHANNELS
from ...ops.gate import activate_gate, chunk_cumsum
from ...options import Rule
from ..case import ALWAYS, ROUNDING_TOLERANCE, TORCH_DTYPES, Case, in_turn, misaligned, total_bytes
from ..inputs import starts_of

_CHUNK = 64
_PROBE_LENGTHS, _PROBE_SPARE, _PROBE_SHAPE = (33, 0, 150, 1), 3, (3, 136)


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe reaches both of the op's kernels: only the general one sums."""
    if workload is not None:
        return _activation(bucket, workload.tokens, (bucket.heads, HEAD_CHANNELS))
    return in_turn([_activation(bucket, sum(_PROBE_LENGTHS), _PROBE_SHAPE), _sum(bucket)])


def _raw_gate(bucket: Bucket, tokens: int, shape: tuple[int, int]) -> tuple[Tensor, Rule]:
    g = torch.randn(1, tokens, *shape, dtype=TORCH_DTYPES[bucket.variant.get("dtype")])
    rule = Rule(gate="softplus", A_log=0.5 * torch.randn(shape[0]), dt_bias=torch.randn(shape))
    return g if bucket.variant.get("aligned") else misaligned(g), rule


def _activation(bucket: Bucket, tokens: int, shape: tuple[int, int]) -> Case:
    g, rule = _raw_gate(bucket, tokens, shape)
    out = torch.zeros(g.shape)
    return Case(
        lambda: activate_gate(g, rule, out=out),
        [out],
        lambda: [reference.log_decay(g, rule)],
        [ROUNDING_TOLERANCE["fp32"]],
        total_bytes(g, out),
        cached=ALWAYS,
    )


def _sum(bucket: Bucket) -> Case:
    lengths = list(_PROBE_LENGTHS)
    g, rule = _raw_gate(bucket, sum(lengths) + _PROBE_SPARE, _PROBE_SHAPE)
    out, starts = torch.zeros(g.shape), starts_of(lengths)

    def expected() -> list[Tensor]:
        *sequences, rest = reference.log_decay(g[0], rule).split([*lengths, _PROBE_SPARE])
        return [torch.cat([*(reference.chunk_cumsum(part, _CHUNK) for part in sequences), 0 * rest])[None]]

    return Case(
        lambda: chunk_cumsum(g, _CHUNK, rule=rule, cu_seqlens=starts, out=out),
        [out],
        expected,
        [ROUNDING_TOLERANCE["fp32"]],
        total_bytes(g, out),
    )
