"""Add what the state entering a segment contributes to its outputs: O += Q S^T, as `runs` defines them.

out: [tokens, heads, 128]    queries: [heads, tokens, 128]. A segment's tiles are dealt out to `parts` programs.
"""

import triton
import triton.language as tl

from ..common.memory import await_inputs, row_offset
from ..common.states import load_state, state_offset
from .runs import LOCALS, TILE, D, load_run


@triton.jit
def hopper_correct(out, queries, summaries, board, local_runs, heads, parts, DEPENDENT_LAUNCH: tl.constexpr):
    head, number = tl.program_id(0) % heads, tl.program_id(0) // heads
    local, part = number // parts, number % parts
    await_inputs(DEPENDENT_LAUNCH)
    if local >= tl.load(board + LOCALS):
        return
    run = load_run(local_runs, local)
    if part * TILE >= run.tokens:
        return
    tokens, channels = tl.arange(0, TILE)[:, None], tl.arange(0, D)
    place = state_offset(summaries, run.sink, head)
    entering = tl.trans(load_state(summaries, place, channels[:, None], channels[None, :], True).to(tl.bfloat16))
    for skipped in tl.range(part * TILE, run.tokens, parts * TILE, num_stages=2):
        first, is_token = run.first + skipped, tokens < run.tokens - skipped
        reads = queries.ptr + row_offset(queries, run.n, first, head) + (tokens * queries.token + channels[None, :])
        outputs = out.ptr + row_offset(out, run.n, first, head) + (tokens * out.token + channels[None, :])
        o = tl.dot(tl.load(reads, is_token, 0.0), entering) + tl.load(outputs, is_token, 0.0)
        tl.store(outputs, o.to(tl.bfloat16), is_token)
