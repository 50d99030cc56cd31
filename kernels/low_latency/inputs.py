"""Loading one chunk's inputs, for `prepare`. Nothing here waits for a load, so all make one trip to memory."""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.activations import LOG2E, exp, log_decay, write_strength
from ..common.memory import decode_float, fetch_float, row_offset
from ..hopper.layouts import indices
from ..hopper.packed import to_fp32
from ..prefill.factors import NO_MEMORY
from .layouts import BY_CHANNEL, BY_TOKEN, PER_ROW, TILED, C, D, lanes, relabel, swap_order


class Chunk(NamedTuple):
    n: gl.tensor  # its sequence
    head: gl.tensor
    first: gl.tensor
    count: gl.tensor  # of the tokens that are left, which may be more than it holds


@gluon.jit
def _fetch_tile(rows, chunk, head, LAYOUT: gl.constexpr):
    tokens, channels = indices(C, D, LAYOUT)
    cells = rows.ptr + row_offset(rows, chunk.n, chunk.first, head) + (tokens.to(gl.int64) * rows.token + channels)
    return gl.load(cells, (tokens < chunk.count) & (channels >= 0), 0.0)


@gluon.jit
def _fetch_per_token(rows, chunk, tokens):
    cells = row_offset(rows, chunk.n, chunk.first, chunk.head) + tokens.to(gl.int64) * rows.token
    return fetch_float(rows, cells, tokens < chunk.count)


@gluon.jit
def fetch_keys(rows, chunk, key_head):
    """q or k, in tile order."""
    return relabel(swap_order(_fetch_tile(rows, chunk, key_head, BY_TOKEN)), TILED)


@gluon.jit
def fetch_gates(g, rule, chunk, PER_HEAD: gl.constexpr):
    """With A_log and the bias."""
    if PER_HEAD:
        raw, channels = _fetch_per_token(g, chunk, lanes()), 0
    else:
        raw, channels = _fetch_tile(g, chunk, chunk.head, BY_CHANNEL), indices(C, D, BY_CHANNEL)[1]
    a_log = fetch_float(rule.a_log, chunk.head * rule.a_log.row, True)
    return raw, a_log, fetch_float(rule.bias, chunk.head * rule.bias.row + channels * rule.bias.column, True)


@gluon.jit
def activate_gates(g, fetched, rule, count, GATE: gl.constexpr, PER_HEAD: gl.constexpr):
    """Base-2 log decays, which are zero from token `count` on: [tokens] in every warp, or [tokens, channels]."""
    if PER_HEAD:
        raw, tokens = decode_float(g, fetched[0]), lanes()
    else:
        raw, tokens = to_fp32(fetched[0]), indices(C, D, BY_CHANNEL)[0]
    rate, bias = exp(decode_float(rule.a_log, fetched[1])), decode_float(rule.bias, fetched[2])
    return gl.maximum(log_decay(raw, rate, bias, rule, GATE, gl.where(tokens < count, LOG2E, 0.0)), NO_MEMORY)


@gluon.jit
def fetch_beta(beta, chunk):
    return _fetch_per_token(beta, chunk, gl.arange(0, C, PER_ROW))


@gluon.jit
def activate_beta(beta, fetched, rule, count):
    return gl.where(gl.arange(0, C, PER_ROW) < count, write_strength(decode_float(beta, fetched), rule), 0.0)
