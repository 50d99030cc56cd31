"""Which tokens form a chunk. Chunks restart at each sequence and at its checkpoint.

The searches do the work of those in `common.sequences`, which lack the layouts that Gluon needs.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.checkpoints import checkpoint_offset, spare_chunks
from ..common.memory import present
from ..common.sequences import first_token, token_range
from .layouts import C, lanes


class Sequence(NamedTuple):
    n: gl.tensor
    start: gl.tensor
    end: gl.tensor
    cut: gl.tensor  # after how many tokens the checkpoint comes, or -1
    first_place: gl.tensor  # its chunks take consecutive places in scratch memory


class Part(NamedTuple):
    """The part of a sequence that one block of the scan takes."""

    head: gl.tensor
    first_value: gl.tensor  # its first row of the state
    chunks: gl.tensor  # none for padding


@gluon.jit
def _whole_chunks(tokens):
    return (tokens.to(gl.uint32) // C).to(gl.int32)


@gluon.jit
def read_sequence(batch, cuts, n):
    """Without the tokens that an earlier entry of cu_seqlens has passed, since sequences share the scratch memory."""
    start, end = token_range(batch, n)
    first = 0
    while present(batch.starts.ptr) & (first < n) & (start < batch.tokens):
        start = gl.maximum(start, gl.max(first_token(batch, gl.minimum(first + lanes(), n)), 0))
        first += 32
    end = gl.maximum(end, start)
    cut = checkpoint_offset(cuts, batch, n, end - start)
    return Sequence(n, start, end, cut, _whole_chunks(start) + spare_chunks(cuts) * n)


@gluon.jit
def find_owner(batch, cuts, place):
    """The last sequence whose first place is at most this one, or else the first."""
    owner, first = batch.sequences - 1, 0
    while first < owner:
        # An entry bounds the start of its own sequence and of every later one, so it can rule those out.
        n = first + 1 + lanes()
        room = place - _whole_chunks(gl.maximum(first_token(batch, n), first_token(batch, 0)))
        owner = gl.minimum(owner, gl.min(gl.maximum(room >> (spare_chunks(cuts) - 1), n - 1), 0))
        first += 32
    return gl.maximum(owner, 0)


@gluon.jit
def chunks_before_cut(sequence):
    return _whole_chunks(gl.maximum(sequence.cut, 0) + (C - 1))


@gluon.jit
def chunk_count(sequence):
    after_cut = sequence.end - sequence.start - gl.maximum(sequence.cut, 0)
    return chunks_before_cut(sequence) + _whole_chunks(after_cut + (C - 1))


@gluon.jit
def chunk_tokens(sequence, chunk):
    """A chunk's first token, and how many are left before the checkpoint or the end."""
    resumed, past_cut = sequence.start + gl.maximum(sequence.cut, 0), chunk - chunks_before_cut(sequence)
    first = gl.where(past_cut < 0, sequence.start + chunk * C, resumed + past_cut * C)
    return first, gl.where(past_cut < 0, resumed, sequence.end) - first
