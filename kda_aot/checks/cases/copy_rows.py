import torch

from ...catalog.copy_rows import HEAD_ELEMENTS
from ...catalog.entries import Bucket, Workload
from ...ops.copy_rows import copy_rows
from ..case import Case, misaligned, total_bytes

_PROBE_ROWS, _PROBE_ELEMENTS = (2, -1, 0, 5, 4), 8200


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    rows = list(_PROBE_ROWS if workload is None else reversed(range(workload.sequences)))
    source = torch.randn(len(rows), _PROBE_ELEMENTS if workload is None else bucket.heads * HEAD_ELEMENTS)
    source = source if bucket.variant.get("aligned") else misaligned(source)
    sink = torch.ones_like(source, dtype=torch.bfloat16 if workload is None else torch.float32)
    sink_rows = torch.tensor(rows, dtype=torch.int32)

    def expected() -> list[torch.Tensor]:
        wanted = sink.clone()
        for n, row in enumerate(rows):
            if 0 <= row < len(sink):
                wanted[row] = source[n]
        return [wanted]

    return Case(lambda: copy_rows(source, sink, sink_rows), [sink], expected, [0.0], total_bytes(source, sink))
