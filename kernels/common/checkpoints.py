"""How sequences are cut into chunks.

Chunks restart at each sequence and at its checkpoint, so a run resumed from a checkpoint repeats the cold run.
"""

import triton
import triton.language as tl

from .memory import present
from .tables import entry


@triton.jit
def checkpoint_offset(cuts, batch, n, length):
    """After how many of its tokens sequence n is cut, or -1."""
    cut = length * 0 - 1
    if present(cuts.offsets.ptr):
        count = entry(cuts.offsets, n, 0, n < batch.sequences, -1)
        offset = tl.minimum(count, length // cuts.unit + 1) * cuts.unit
        allowed = (count >= 1 - cuts.at_start) & (offset < length + cuts.at_end) & (offset % cuts.multiple == 0)
        cut = tl.where(allowed, offset, -1)
    return cut


@triton.jit
def spare_chunks(cuts):
    """How many partial chunks a sequence can have."""
    return tl.where(present(cuts.offsets.ptr), 2, 1)
