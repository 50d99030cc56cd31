"""The state that enters each run of HISTORY_TOKENS tokens, sequence after sequence."""

import triton
import triton.language as tl

from ..common.sequences import first_token
from ..common.states import state_offset
from .constants import HISTORY_PERIOD
from .storing import store_carried

HISTORY_TOKENS = tl.constexpr(HISTORY_PERIOD)


@triton.jit
def history_rows_before(batch, n):
    rows = 0
    for first in range(0, n, 128):
        earlier = first + tl.arange(0, 128)
        lengths = tl.maximum(first_token(batch, earlier + 1) - first_token(batch, earlier), 0)
        rows += tl.sum(tl.where(earlier < n, tl.cdiv(lengths, HISTORY_TOKENS), 0))
    return rows


@triton.jit
def record_history(history, first_row, tokens_done, head, tile, state, mask, place, CRAMPED: tl.constexpr):
    row = first_row + tokens_done // HISTORY_TOKENS
    due = (tokens_done % HISTORY_TOKENS == 0) & (row < history.slots)
    store_carried(history, state_offset(history, row, head), tile, state, mask & due, place, CRAMPED)
