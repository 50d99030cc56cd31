from functools import partial

import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import HEAD_CHANNELS
from ...ops.conv import causal_conv_update
from ...options import Batch
from ..case import ROUNDING_TOLERANCE, SOMETIMES, TORCH_DTYPES, Case, in_turn, total_bytes
from ..inputs import lengths_of
from .conv import conv_case

_PROBE_LENGTHS = (4, 0, 2, 9, 1)
_PROBE_TREE, _PROBE_SEQUENCES, _PROBE_CHANNELS = (0, 0, 0, 1, 2, 2, 5), 3, 136


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe reaches each of the op's kernels."""
    if bucket.variant.get("windows"):
        if workload is not None:
            return _draft_case(bucket, workload, _chain(max(workload.tokens // workload.sequences, 1)))
        chains = [_draft_case(bucket, None, _chain(3), by_columns) for by_columns in (False, True)]
        return in_turn([_draft_case(bucket, None, list(_PROBE_TREE)), *chains])
    if workload is not None:
        return conv_case(causal_conv_update, bucket, lengths_of(workload), probe=False, aligned=True)
    probe = partial(conv_case, causal_conv_update, bucket, _PROBE_LENGTHS, probe=True)
    single_tokens = conv_case(causal_conv_update, bucket, [1] * len(_PROBE_LENGTHS), probe=True, aligned=True)
    return in_turn([probe(aligned=False), probe(aligned=True), probe(aligned=True, by_columns=True), single_tokens])


def _chain(length: int) -> list[int]:
    return [max(token - 1, 0) for token in range(length)]


def _draft_case(bucket: Bucket, workload: Workload | None, tree: list[int], by_columns: bool = False) -> Case:
    """A tree is each token's parent. One that branches is given by its links."""
    width, dtype = bucket.variant.get("width"), bucket.variant.get("dtype")
    sequences = _PROBE_SEQUENCES if workload is None else workload.sequences
    channels = _PROBE_CHANNELS if workload is None else bucket.heads * HEAD_CHANNELS
    x = torch.randn(sequences, len(tree), channels, dtype=TORCH_DTYPES[dtype])
    weight, out = torch.randn(channels, width), torch.zeros_like(x)
    state = torch.randn(sequences, width - 1, channels, dtype=x.dtype).mT
    windows = x.new_zeros(sequences, len(tree), width - 1, channels).mT
    if by_columns:
        state, windows = state.contiguous(), windows.contiguous()
    batch = Batch(slots=torch.arange(sequences, dtype=torch.int32))
    links, parents = None, None
    if tree != _chain(len(tree)):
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
        cached=SOMETIMES,
    )


def links_of(parents: list[int]) -> tuple[list[int], list[int]]:
    """Each token's first child and next sibling."""
    first_child, next_sibling = [-1] * len(parents), [-1] * len(parents)
    for t in reversed(range(1, len(parents))):
        first_child[parents[t]], next_sibling[t] = t, first_child[parents[t]]
    return first_child, next_sibling
