"""The partition, of one warp, that sums each chunk's gates. A lane has a token."""

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...common.activations import LOG2E, gate_parameters, log_decay
from ...common.memory import decode_float, prefetch
from ...layers.halves import high_halves
from ...prefill.factors import NO_MEMORY
from ..chunks import chunk_count, chunk_tokens, fetch_per_token, token_offsets
from ..layouts import C
from ..sync import acquire, release
from ..work import for_each_run

LANES = gl.constexpr(gl.BlockedLayout([1], [32], [1], [0]))
# A chunk takes less time than a load from device memory, so gates are asked into L2 this far ahead.
PREFETCHED_CHUNKS = gl.constexpr(4)


@gluon.jit
def _add(a, b):
    return a + b


@gluon.jit
def _gate_run(arguments, run, head, place, CONFIG: gl.constexpr):
    g, rule, ring = arguments
    tokens = gl.arange(0, C, LANES)
    ahead = fetch_per_token(g, run, head, 0, tokens)
    rate, bias = gate_parameters(rule, head, 0, True)
    for c in tl.range(chunk_count(run), disable_licm=True):
        gates = gl.maximum(log_decay(decode_float(g, ahead), rate, bias, rule, CONFIG.gate, LOG2E), NO_MEMORY)
        ahead = fetch_per_token(g, run, head, c + 1, tokens)
        offsets, is_token = token_offsets(g, run, head, c + PREFETCHED_CHUNKS, tokens)
        prefetch(high_halves(g, gl.where(is_token, offsets, 0)))
        sums = gl.associative_scan(gl.where(tokens < chunk_tokens(run, c)[1], gates, 0.0), 0, _add)
        stage = acquire(ring.advanced, place.chunks + c, EARLIER_LAP=True)
        ring.sums.index(stage).slice(0, C).store(sums)
        ring.sums.index(stage).slice(C, C).store(sums)
        release(ring.summed, stage)


@gluon.jit
def gate_partition(g, rule, work, ring, CONFIG: gl.constexpr):
    for_each_run(work, _gate_run, (g, rule, ring), CONFIG)
