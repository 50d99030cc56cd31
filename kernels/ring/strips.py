"""Passes over a state, a strip of its rows at a time."""

import triton
import triton.language as tl

from ..common.memory import within
from .products import split


@triton.jit
def strip_cells(pool, offset, first, K: tl.constexpr, V: tl.constexpr, STRIP: tl.constexpr, BLOCK_K: tl.constexpr):
    """Pointers to the rows from `first` on, and which of them are cells of the state."""
    rows, keys = tl.arange(0, STRIP)[:, None], tl.arange(0, BLOCK_K)[None, :]
    cells = pool.ptr + offset + first * pool.value + (rows * pool.value + keys * pool.key)
    return cells, within(first + rows, V, STRIP) & within(keys, K, BLOCK_K)


@triton.jit
def read_strip(strip, x):
    """S x, for x of [keys, lines] from `split`."""
    parts, read = split(strip, tl.bfloat16), tl.zeros([strip.shape[0], x[0].shape[1]], tl.float32)
    for i in tl.static_range(len(parts)):
        for j in tl.static_range(len(x)):
            # Triton would turn a plain sum into one accumulator, and each product would wait for the last.
            read = tl.fma(tl.dot(parts[i], x[j]), 1.0, read)
    return read


@triton.jit
def add_strip(reads, first, read):
    """`reads` is [strips, STRIP, lines], and `read` belongs to its rows from `first` on."""
    firsts = tl.arange(0, reads.shape[0])[:, None, None] * reads.shape[1]
    return tl.where(firsts == first, reads + read[None, :, :], reads)


@triton.jit
def add_reads(
    reads, x, pool, offset, top, height,
    K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, STRIP: tl.constexpr, STAGES: tl.constexpr,
):  # fmt: skip
    """reads + S x, for `height` rows of the slot from `top` on."""
    for first in tl.range(0, height, STRIP, num_stages=STAGES):
        cells, is_cell = strip_cells(pool, offset, top + first, K, V, STRIP, BLOCK_K)
        reads = add_strip(reads, first, read_strip(tl.load(cells, is_cell, 0.0), x))
    return reads
