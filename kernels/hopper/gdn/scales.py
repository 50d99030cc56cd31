"""The partition that makes a chunk's vectors from its gates and its norms. One warp has k's rows, and one q's."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...common.activations import LOG2E, gate_parameters, inverse_norm, log_decay
from ...common.memory import decode_float, prefetch
from ...layers.halves import high_halves
from ...prefill.factors import NO_MEMORY
from ..chunks import chunk_count, chunk_tokens, fetch_per_token, token_offsets
from ..control import rolled
from ..layouts import C
from ..norms import add_squares
from ..sync import acquire, release
from ..tiles import half_of
from ..work import for_each_run

SCALE_WARPS = gl.constexpr(2)
BY_LANE = gl.constexpr(gl.BlockedLayout([1, 8], [32, 1], [SCALE_WARPS, 1], [1, 0]))
ROWS = gl.constexpr(gl.SliceLayout(1, BY_LANE.value))
# A chunk takes less time than a load from device memory, so gates and betas are asked into L2 this far ahead.
PREFETCHED_CHUNKS = gl.constexpr(4)


@gluon.jit
def _add(a, b):
    return a + b


@gluon.jit
def _as_rows(by_warp):
    return gl.convert_layout(gl.reshape(by_warp, [2 * C]), ROWS, assert_trivial=True)


@gluon.jit
def _running_sums(gates):
    """G and G_last, in each warp."""
    BY_WARP: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [SCALE_WARPS, 1], [1, 0])
    sums = gl.associative_scan(gl.convert_layout(gl.reshape(gates, [2, C]), BY_WARP, assert_trivial=True), 1, _add)
    last = gl.inline_asm_elementwise("shfl.sync.idx.b32 $0, $1, 31, 31, -1;", "=r,r", [sums], gl.float32, False, 1)
    return _as_rows(sums), _as_rows(last)


@gluon.jit
def _prefetch(rows, run, head, c, tokens):
    offsets, is_token = token_offsets(rows, run, head, c, tokens)
    prefetch(high_halves(rows, gl.where(is_token, offsets, 0)))


@gluon.jit
def _scale_run(arguments, run, head, base, CONFIG: gl.constexpr):
    g, beta, rule, ring = arguments
    rows = gl.arange(0, 2 * C, ROWS)
    tokens, is_query = rows & (C - 1), rows >= C
    ahead = fetch_per_token(g, run, head, 0, tokens)
    rate, bias = gate_parameters(rule, head, 0, True)
    for c in tl.range(chunk_count(run), disable_licm=True):
        gates = gl.maximum(log_decay(decode_float(g, ahead), rate, bias, rule, CONFIG.gate, LOG2E), NO_MEMORY)
        ahead = fetch_per_token(g, run, head, c + 1, tokens)
        _prefetch(g, run, head, c + PREFETCHED_CHUNKS, tokens)
        _prefetch(beta, run, head, c + PREFETCHED_CHUNKS, tokens)
        sums, last = _running_sums(gl.where(tokens < chunk_tokens(run, c)[1], gates, 0.0))
        stage = acquire(ring.loaded, base + c)
        squares = gl.zeros([2 * C, 8], gl.float32, BY_LANE)
        for half in tl.range(gl.where(rule.normalize != 0, rolled(2), 0), disable_licm=True):
            squares = add_squares(squares, half_of(ring.kq.index(stage), half))
        gains = inverse_norm(gl.sum(squares, 1), rule) * gl.where(is_query, rule.scale, 1.0)
        ring.sums.index(stage).store(sums)
        ring.gains.index(stage).store(gains)
        ring.entering.index(stage).store(gains * gl.exp2(sums))
        ring.leaving.index(stage).store(gl.where(is_query, gl.exp2(last), gains * gl.exp2(last - sums)))
        release(ring.scaled, stage)


@gluon.jit
def scale_partition(g, beta, rule, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _scale_run, (g, beta, rule, ring), CONFIG)
