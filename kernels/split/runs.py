"""A run is a stretch of one sequence that a multiprocessor walks for one head. A table lists the runs of a call.

Work item i is row i // heads of that table, for the head `run.head + i % heads`. Blocks get items in two ways:

- From a queue. Each of the table's first rows stands for all heads, and a block that is free draws the next item.
- In shares, if no share has been refused. Of the later rows, block b takes b, b + sharers, ..., each for one head.
  A sequence may be cut between two blocks where its gates have erased the past. Every role is WHOLE.

The queue splits exactly, whatever the gates. A run maps the state that enters it affinely, S' = S M + B, and its
outputs likewise, O = Q S^T + O_B. So the segments of a sequence can run side by side, in these roles:

    WHOLE   a sequence that is not split
    LEAD    the first segment, from the true initial state
    LOCAL   a later segment from a zero state, which gives B and O_B
    CARRY   the same segment from S = I with v = 0, which gives M and Q

Segment s of a split sequence leaves B in summary `base + 2 s - 1` and M in the next. The lead leaves its state in
summary `base`. If the checkpoint lies in a later segment, B and M at that point follow the last segment's.
M is kept in fp16, with each row scaled to 1. The other half of its summary takes the segment's true entering state.
"""

from typing import NamedTuple

import triton
import triton.language as tl

from ..common.states import state_offset
from .constants import COUNT_WORDS, HEAD_SIZE, RECORD_WORDS, TILE_TOKENS

WHOLE, LEAD, LOCAL, CARRY = tl.constexpr(0), tl.constexpr(1), tl.constexpr(2), tl.constexpr(3)
# The queue's counts, at the start of the header.
NEXT_ITEM, RUNS, LEADS, LOCALS = tl.constexpr(0), tl.constexpr(1), tl.constexpr(2), tl.constexpr(3)
# After them, a chunk of raw gates that give no decay: all blocks would queue for a single row in L2.
# These bits are below -1e36 as bf16, fp16 and fp32 alike.
NO_DECAY, NO_DECAY_BITS = tl.constexpr(COUNT_WORDS), tl.constexpr(0xFC00FC00 - 2**32)
# As a run's source, FIRST_COPY - c is copy c of an initial state. The copies lie where the summaries would.
FIRST_COPY = tl.constexpr(-2)
D, TILE, RECORD = tl.constexpr(HEAD_SIZE), tl.constexpr(TILE_TOKENS), tl.constexpr(RECORD_WORDS)


class Run(NamedTuple):
    role: tl.tensor
    n: tl.tensor
    first: tl.tensor
    tokens: tl.tensor
    source: tl.tensor  # the slot of the initial state, a copy, or -1
    sink: tl.tensor  # WHOLE: the row of the final state, or -1. Otherwise its summary.
    cut: tl.tensor  # after how many of its tokens its first checkpoint is taken, or -1
    cut_sink: tl.tensor  # LOCAL and CARRY: the summary for that. Otherwise n, plus the checkpoints in earlier runs
    head: tl.tensor
    warm_up: tl.tensor  # how many of its first tokens only build up the state, and give no output


class Split(NamedTuple):
    """A sequence that is split, as `chain` needs it."""

    n: tl.tensor
    segments: tl.tensor
    base: tl.tensor
    cut_segment: tl.tensor  # -1 with no checkpoint
    final_row: tl.tensor


@triton.jit
def store_record(table, row, record, mask):
    for field in tl.static_range(len(record)):
        tl.store(table + RECORD * row + field, record[field], mask)


@triton.jit
def load_run(table, row):
    at = table + RECORD * row
    return Run(
        tl.load(at), tl.load(at + 1), tl.load(at + 2), tl.load(at + 3), tl.load(at + 4),
        tl.load(at + 5), tl.load(at + 6), tl.load(at + 7), tl.load(at + 8), tl.load(at + 9),
    )  # fmt: skip


@triton.jit
def load_split(table, row):
    at = table + RECORD * row
    return Split(tl.load(at), tl.load(at + 1), tl.load(at + 2), tl.load(at + 3), tl.load(at + 4))


@triton.jit
def matrix_cells(summaries, row, head, values, keys):
    start = (summaries.ptr + state_offset(summaries, row, head)).to(tl.pointer_type(tl.float16))
    return start + (values * summaries.value + keys * summaries.key)


@triton.jit
def scale_cells(summaries, row, head, values):
    return summaries.ptr + state_offset(summaries, row, head) + D * D + values


@triton.jit
def entering_cells(summaries, row, head, values, keys):
    start = (summaries.ptr + state_offset(summaries, row, head) + D * D // 2).to(tl.pointer_type(tl.bfloat16))
    return start + (values * D + keys)
