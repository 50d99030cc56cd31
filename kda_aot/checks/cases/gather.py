import torch

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.gather import HEAD_BYTES, WORD_BYTES
from ...ops.gather import gather_states
from ..case import Case, misaligned, total_bytes

_PROBE_SLOTS, _PROBE_RESUME, _PROBE_WORDS = (2, -1, 0, 5, 1), (True, True, False, True, True), 4100


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    slots = list(_PROBE_SLOTS if workload is None else range(workload.sequences))
    resume = list(_PROBE_RESUME) if workload is None else [True] * len(slots)
    state = torch.randn(len(slots), _PROBE_WORDS if workload is None else bucket.heads * HEAD_BYTES // WORD_BYTES)
    state = state if bucket.variant.get("aligned") else misaligned(state)
    indices, flags, out = torch.tensor(slots, dtype=torch.int32), torch.tensor(resume), torch.ones_like(state)
    return Case(
        lambda: gather_states(state, indices, flags, out=out),
        [out],
        lambda: [reference.gather_states(state, slots, resume)],
        [0.0],
        total_bytes(state, out),
    )
