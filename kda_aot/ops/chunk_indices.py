"""The table that names each chunk's sequence, built on the device."""

from torch import Tensor

from ..dispatch.jobs.chunk_indices import CHUNK_INDICES
from ..dispatch.layouts import require_countable
from ..dispatch.settings import require_count
from ..dispatch.tensors import require_tensor


def chunk_indices(cu_seqlens: Tensor, chunk_size: int, rows: int) -> Tensor:
    """[rows, 2] in the dtype of `cu_seqlens`: the sequence of each chunk, and its number inside that sequence.

    An empty sequence has no chunk and keeps its number. Rows after the last chunk are (0, 2**20), and chunks after
    the last row are dropped: tokens // chunk_size + sequences rows are always enough.
    """
    rows = require_count("rows", rows)
    out = require_tensor("cu_seqlens", cu_seqlens).new_empty(require_countable("the table", rows, "rows"), 2)
    fill_chunk_indices(cu_seqlens, chunk_size, out)
    return out


def fill_chunk_indices(cu_seqlens: Tensor, chunk_size: int, out: Tensor) -> None:
    """`out` is a contiguous [rows, 2] in the dtype of `cu_seqlens`."""
    CHUNK_INDICES.run((cu_seqlens, out), (chunk_size,))
