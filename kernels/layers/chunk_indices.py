"""The table of chunks: row r is (n, c) for the r-th chunk, which is chunk c of sequence n.

starts: [sequences + 1]    out: [rows, 2], int32 or int64

A program owns BLOCK_R rows, and counts the sequences and the chunks that end before each.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs
from ..common.tables import wide_entry


@triton.jit
def chunk_indices(
    starts, out, sequences, row_count, chunk, unused_chunk,
    BLOCK_R: tl.constexpr, BLOCK_N: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    rows = tl.program_id(0) * BLOCK_R + tl.arange(0, BLOCK_R)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    owner, earlier, total = tl.zeros([BLOCK_R], tl.int32), tl.zeros([BLOCK_R], tl.int32), 0
    for first in range(0, sequences, BLOCK_N):
        n = first + tl.arange(0, BLOCK_N)
        start, end = wide_entry(starts, n, n < sequences), wide_entry(starts, n + 1, n < sequences)
        # Nothing bounds the lengths, so the counts stop at the end of the table.
        length = tl.minimum((end - start).to(tl.uint64), (row_count.to(tl.int64) * chunk).to(tl.uint64)).to(tl.int64)
        chunks = tl.where(end > start, (length + chunk - 1) // chunk, 0)
        ends = tl.minimum(total + tl.cumsum(chunks, 0), row_count).to(tl.int32)
        ended = ends[None, :] <= rows[:, None]
        owner += tl.sum(ended.to(tl.int32), 1)
        earlier = tl.maximum(earlier, tl.max(tl.where(ended, ends[None, :], 0), 1))
        total = tl.max(ends)

    # Counted in 32-bit words: `out.column` is 2 for int64, whose high words are zero.
    words = tl.arange(0, 4)[None, :]
    owner, local = tl.where(rows < total, owner, 0), tl.where(rows < total, rows - earlier, unused_chunk)
    table = tl.where(words == 0, owner[:, None], tl.where(words == out.column, local[:, None], 0))
    mask = (rows < row_count)[:, None] & (words < 2 * out.column)
    tl.store(out.ptr + rows.to(tl.int64)[:, None] * (2 * out.column) + words, table, mask)
