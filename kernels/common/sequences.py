"""Which tokens and which slot belong to a sequence. Every index read from memory is checked before it is used."""

import triton
import triton.language as tl

from .memory import present


@triton.jit
def first_token(batch, n):
    """Sequence `batch.sequences` stands for the spare tokens after the last real one."""
    packed = present(batch.starts.ptr)
    listed = tl.load(batch.starts.ptr + n * batch.starts.row, packed & (n <= batch.sequences), batch.tokens)
    return tl.minimum(tl.maximum(tl.where(packed, listed, n * batch.length), 0), batch.tokens)


@triton.jit
def token_range(batch, n):
    """Sequence n's first token and the one after its last, counted through the whole batch."""
    start = first_token(batch, n)
    return start, tl.maximum(first_token(batch, n + 1), start)


@triton.jit
def entry(table, row, column, mask, otherwise):
    """table[row, column], or `otherwise` if it is absent or masked."""
    return tl.load(table.ptr + row * table.row + column * table.column, mask & present(table.ptr), otherwise)


@triton.jit
def find_slot(batch, n, column, pool_slots):
    """Sequence n's slot, whether that is a real one, and whether its content is the state to start from.

    These are `slot, live, resumes`. A sequence that is not live is padding. Without `batch.slots` each one is live and
    has slot n, even with no pool.
    """
    real = n < batch.sequences
    slot = entry(batch.slots, n, column, real, n)
    listed = (slot >= 0) & (slot < pool_slots) & (slot != batch.pad_slot)
    live = real & (listed | ~present(batch.slots.ptr))
    return slot, live, live & (slot < pool_slots) & (entry(batch.resume, n, 0, real, 1) != 0)


@triton.jit
def is_computed(batch, n, live):
    """A padded sequence gives zeros, unless the caller wants it computed from a zero state."""
    return live | ((batch.compute_padded != 0) & (n < batch.sequences))


@triton.jit
def find_owner(batch, place, spare, BLOCK: tl.constexpr):
    """The sequence that owns a block of tokens, found with no help from the host.

    Sequence n owns the places from first_token(n) // BLOCK + spare * n onwards, which leaves it room for its
    whole blocks and `spare` partial ones. The search narrows 32-fold at each step.
    """
    n = 0
    width = batch.sequences
    while width > 1:
        step = tl.cdiv(width, 32)
        probes = n + tl.arange(0, 32) * step
        before = (probes < batch.sequences) & (first_token(batch, probes) // BLOCK + spare * probes <= place)
        n = tl.max(tl.where(before, probes, n))
        width = step
    return n
