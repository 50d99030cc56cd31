"""Add what the state entering a segment contributes to its outputs: O += Q S^T, as `runs` defines them.

out: [tokens, heads, 128]    queries: [heads, tokens, 128]. A head's programs share its segments equally.
"""

import triton
import triton.language as tl

from ..common.memory import row_offset
from .joining import await_splits
from .runs import LOCALS, TILE, D, entering_cells, load_run


@triton.jit
def hopper_correct(out, queries, summaries, header, local_runs, heads, DEPENDENT_LAUNCH: tl.constexpr):
    head, number = tl.program_id(0) % heads, tl.program_id(0) // heads
    segments = await_splits(header + LOCALS, DEPENDENT_LAUNCH)
    parts = tl.num_programs(0) // heads // tl.maximum(segments, 1)
    local, part = number // parts, number % parts
    if local >= segments:
        return
    run = load_run(local_runs, local)
    if part * TILE >= run.tokens:
        return
    tokens, channels = tl.arange(0, TILE)[:, None], tl.arange(0, D)
    entering = tl.trans(tl.load(entering_cells(summaries, run.sink + 1, head, channels[:, None], channels[None, :])))
    for skipped in tl.range(part * TILE, run.tokens, parts * TILE, num_stages=2):
        first, is_token = run.first + skipped, tokens < run.tokens - skipped
        reads = queries.ptr + row_offset(queries, run.n, first, head) + (tokens * queries.token + channels[None, :])
        outputs = out.ptr + row_offset(out, run.n, first, head) + (tokens * out.token + channels[None, :])
        o = tl.dot(tl.load(reads, is_token, 0.0), entering) + tl.load(outputs, is_token, 0.0)
        tl.store(outputs, o.to(tl.bfloat16), is_token)
