from ...catalog.entries import Bucket, Workload
from ...ops.ring import verify_ring
from ..case import Case, in_turn
from ..rings import PROBE_SLOTS, RingStep, make_cursor

_PROBE_LENGTH = 9  # more than any plan takes in one pass


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """One plan serves both forms: that which commits the last draft, and that with no cursor."""
    if workload is None:
        cursors = make_cursor([0, 3, 7, 2, 5], [False, True, True, False, True]), None
        steps = (RingStep(bucket, PROBE_SLOTS, _PROBE_LENGTH, cursor) for cursor in cursors)
        return in_turn([step.case(verify_ring, decodes=False) for step in steps])
    slots = range(workload.sequences)
    step = RingStep(bucket, slots, workload.tokens // len(slots), make_cursor([3] * len(slots), [True] * len(slots)))
    return step.case(verify_ring, decodes=False)._replace(other_calls=[step.call(verify_ring, None)])
