from ...catalog.entries import Bucket, Workload
from ...ops.ring import decode_ring
from ..case import Case
from ..rings import LENGTH, PROBE_SLOTS, RingStep, make_cursor


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    if workload is None:
        cursor = make_cursor([0, 3, LENGTH - 1, 13, 6], [False, True, False, False, True])
        return RingStep(bucket, PROBE_SLOTS, 1, cursor).case(decode_ring, decodes=True)
    # As in a server, the sequences are at different places in their laps.
    slots = range(workload.sequences)
    cursor = make_cursor([(7 + 5 * n) % LENGTH for n in slots], [False] * len(slots))
    return RingStep(bucket, slots, 1, cursor).case(decode_ring, decodes=True)
