from ...catalog.entries import Bucket, Workload
from ...ops.ring import verify_ring
from ..case import Case
from ..rings import PROBE_SLOTS, RingStep, make_cursor

_PROBE_LENGTH = 9  # more than any plan takes in one pass


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    if workload is None:
        cursor = make_cursor([0, 3, 7, 2, 5], [False, True, True, False, True])
        return RingStep(bucket, PROBE_SLOTS, _PROBE_LENGTH, cursor).case(verify_ring, decodes=False)
    # One plan serves both forms, so half of the sequences commit their last draft and half have nothing pending.
    slots = range(workload.sequences)
    cursor = make_cursor([0 if n % 2 else 3 for n in slots], [True] * len(slots))
    return RingStep(bucket, slots, workload.tokens // len(slots), cursor).case(verify_ring, decodes=False)
