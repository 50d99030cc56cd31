from functools import partial

import torch
from torch import Tensor

from ...catalog.entries import Bucket, Workload
from ...ops.ring import commit_ring
from ...options import Batch
from ..case import ROUNDING_TOLERANCE, Case, total_bytes
from ..inputs import make_states
from ..rings import LENGTH, PROBE_SLOTS, make_cursor, make_ring, with_pending


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    rows = PROBE_SLOTS if workload is None else range(workload.sequences)
    counts = [0, 3, LENGTH, 1, 9] if workload is None else [3] * len(rows)
    cursor, slots = make_cursor(counts, [True] * len(rows)), torch.tensor(rows, dtype=torch.int32)
    state = make_states(bucket, len(rows), bucket.variant.get("state"))
    ring = make_ring(len(rows), bucket, torch.float16 if workload is None else torch.float32, per_head=False)

    def expected() -> list[Tensor]:
        wanted = state.to(torch.float64)
        wanted[slots[slots >= 0].long()] = with_pending(state, ring, cursor, slots)[slots >= 0]
        return [wanted]

    call = partial(commit_ring, state, ring, cursor=cursor, batch=Batch(slots=slots))
    return Case(call, [state], expected, [ROUNDING_TOLERANCE[bucket.variant.get("state")]], 2 * total_bytes(state))
