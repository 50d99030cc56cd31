import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import HEAD_CHANNELS
from ...ops.conv import causal_conv_update
from ...options import Batch
from ..case import ROUNDING_TOLERANCE, TORCH_DTYPES, Case, in_turn, total_bytes
from ..inputs import lengths_of
from .conv import conv_case

_PROBE_LENGTHS = (4, 0, 2, 9, 1)
_PROBE_TREE, _PROBE_SEQUENCES, _PROBE_CHANNELS = (0, 0, 0, 1, 2, 2, 5), 3, 136


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    if bucket.variant.get("windows"):
        return _draft_case(bucket, workload)
    if workload is not None:
        return conv_case(causal_conv_update, bucket, lengths_of(workload), probe=False, aligned=True)
    probes = _PROBE_LENGTHS, [1] * len(_PROBE_LENGTHS)  # one for each kernel
    return in_turn([conv_case(causal_conv_update, bucket, lengths, probe=True, aligned=True) for lengths in probes])


def _draft_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe is a tree, given by its links; a workload is a chain."""
    width, dtype = bucket.variant.get("width"), bucket.variant.get("dtype")
    if workload is None:
        sequences, channels, tree = _PROBE_SEQUENCES, _PROBE_CHANNELS, list(_PROBE_TREE)
    else:
        sequences, channels = workload.sequences, bucket.heads * HEAD_CHANNELS
        tree = [max(t - 1, 0) for t in range(max(workload.tokens // sequences, 1))]
    x = torch.randn(sequences, len(tree), channels, dtype=TORCH_DTYPES[dtype])
    weight, out = torch.randn(channels, width), torch.zeros_like(x)
    state = torch.randn(sequences, width - 1, channels, dtype=x.dtype).mT
    windows = x.new_zeros(sequences, len(tree), width - 1, channels).mT
    batch = Batch(slots=torch.arange(sequences, dtype=torch.int32))
    links, parents = None, None
    if workload is None:
        first_child, next_sibling = (torch.tensor([table] * sequences) for table in links_of(tree))
        links, parents = (first_child, next_sibling), torch.empty_like(first_child)

    def expected() -> list[Tensor]:
        last_inputs = reference.causal_conv(x, weight, None, state, silu=True)[1]
        return [*reference.tree_conv(x, weight, None, state, tree, silu=True), last_inputs]

    return Case(
        lambda: causal_conv_update(
            x, weight, None, state, batch=batch, silu=True, windows=windows, parents=parents, links=links, out=out
        ),
        [out, windows, state],
        expected,
        [ROUNDING_TOLERANCE[dtype], 0.0, 0.0],
        total_bytes(x, out, weight, state, state, windows),
    )


def links_of(parents: list[int]) -> tuple[list[int], list[int]]:
    """Each token's first child and next sibling."""
    first_child, next_sibling = [-1] * len(parents), [-1] * len(parents)
    for t in reversed(range(1, len(parents))):
        first_child[parents[t]], next_sibling[t] = t, first_child[parents[t]]
    return first_child, next_sibling
