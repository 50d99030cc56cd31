"""Copying listed rows between pools. The dialects use it for the engines' state copies; it is not public."""

from torch import Tensor

from ..dispatch.jobs.copy_rows import COPY_ROWS


def copy_rows(
    source: Tensor,
    sink: Tensor,
    sink_rows: Tensor,
    *,
    source_rows: Tensor | None = None,
    steps: Tensor | None = None,
    flags: Tensor | None = None,
    pad_row: int = -1,
    layered: bool = False,
) -> None:
    """`sink[sink_rows[n]] = source[source_rows[n]]`, rounded to the dtype of `sink`. An index out of range skips n.

    Both may be one pool, if no row that is written is also read. No row may be written twice.

    Args:
        source: [rows, ...], or [rows, steps, ...] with `steps`.
        sink: [rows, ...].
        sink_rows, source_rows, steps: int32 or int64 [N]. The default source is row n.
        flags: bool [N]. Where false, n is skipped.
        pad_row: This row of `sink` is never written.
        layered: Both pools have one more axis in front, along which the copy repeats.
    """
    COPY_ROWS.run((source, sink, sink_rows, source_rows, steps, flags), (pad_row, layered))
