import torch

from ... import reference
from ...catalog.chunk_indices import UNUSED_CHUNK
from ...catalog.entries import Bucket, Workload
from ...ops.chunk_indices import fill_chunk_indices
from ..case import Case, total_bytes
from ..inputs import lengths_of, starts_of

_CHUNK = 64
_PROBE_LENGTHS = (64, 0, 2500, 1)


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    lengths = _PROBE_LENGTHS if workload is None else lengths_of(workload)
    starts, used = starts_of(lengths), reference.chunk_indices(lengths, _CHUNK)
    out = starts.new_zeros(sum(lengths) // _CHUNK + len(lengths), 2)
    return Case(
        lambda: fill_chunk_indices(starts, _CHUNK, out),
        [out],
        lambda: [out.new_tensor(used + [[0, UNUSED_CHUNK]] * (len(out) - len(used)), dtype=torch.float64)],
        [0.0],
        total_bytes(starts, out),
    )
