from ...catalog.entries import Bucket, Workload
from ...ops.conv import causal_conv_update
from ..case import Case
from ..inputs import lengths_of
from .conv import conv_case

_PROBE_LENGTHS = (4, 0, 2, 9, 1)


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    lengths = _PROBE_LENGTHS if workload is None else lengths_of(workload)
    return conv_case(causal_conv_update, bucket, lengths, probe=workload is None, aligned=True)
