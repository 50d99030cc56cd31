"""Copying listed rows between pools."""

import torch
from torch import Tensor


def copy_rows(
    source: Tensor,
    sink: Tensor,
    pad_row: int,
    sink_rows: Tensor,
    source_rows: Tensor | None,
    steps: Tensor | None,
    flags: Tensor | None,
) -> None:
    """Both pools are [layers, rows, steps, ...]."""
    source_rows = torch.arange(len(sink_rows), device=sink.device) if source_rows is None else source_rows
    steps = torch.zeros_like(sink_rows) if steps is None else steps
    wanted = sink_rows != pad_row if flags is None else flags & (sink_rows != pad_row)
    for table, limit in ((sink_rows, sink.shape[1]), (source_rows, source.shape[1]), (steps, source.shape[2])):
        wanted &= (table >= 0) & (table < limit)
    sink[:, :, 0][:, sink_rows[wanted]] = source[:, source_rows[wanted], steps[wanted]].to(sink.dtype)
