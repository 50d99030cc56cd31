"""The first half of vLLM's RecoverSSM commit: where each sequence's states go, and its convolution state.

conv: [slots, channels, history + drafts - 1] for each layer    plan: int32 [4, sequences]

Sequence n of request r accepted c tokens. Columns c - 1 onwards of its slot become the first `history` columns of its
target. With a block table, the target is the block of its last accepted token. If its first m tokens complete a block,
that block receives the columns from m - 1 on, as a checkpoint. `plan` receives c, the target, that block and m - 1.
Slot 0 is the null block. A program owns BLOCK channels of one sequence and layer.
"""

import triton
import triton.language as tl

from ..common.memory import FP32, admit_next_kernel, await_inputs, present
from ..common.tables import entry, wide_entry

# So many are read at a time, so that their loads wait together. It is the usual history.
COLUMNS = tl.constexpr(3)


@triton.jit
def _route(requests, blocks, n, slot, length, slots):
    """c, the target, the checkpoint's slot or 0, and m."""
    request = entry(requests.numbers, n, 0, True, n)
    listed = (request >= 0) & (request < requests.count) & (slot > 0) & (slot < slots)
    count = tl.maximum(tl.minimum(entry(requests.accepted, request, 0, listed, 0), length), 0)
    computed = tl.maximum(entry(requests.computed, request, 0, listed, 0), 0)
    block, room = computed // blocks.size, blocks.size - computed % blocks.size
    last = tl.minimum(tl.minimum(block, blocks.width) + (count > room), blocks.width - 1)
    target = entry(blocks.table, request, last, listed, slot)
    checkpoint = entry(blocks.table, request, block, listed & (count >= room) & (block < blocks.width), 0)
    moves = (count > 0) & (target > 0) & (target < slots)
    keeps = moves & (checkpoint > 0) & (checkpoint < slots)
    return tl.where(moves, count, 0), tl.where(moves, target, 0), tl.where(keeps, checkpoint, 0), room


@triton.jit
def _slot_offset(conv, slot, halves):
    return slot.to(tl.int64) * conv.slot * halves


@triton.jit
def _load_columns(cells, shift, first, history, stride, mask):
    columns = ()
    for column in tl.static_range(COLUMNS):
        columns += (tl.load(cells + (shift + first + column) * stride, mask & (first + column < history)),)
    return columns


@triton.jit
def _store_columns(cells, columns, first, history, stride, mask):
    for column in tl.static_range(COLUMNS):
        tl.store(cells + (first + column) * stride, columns[column], mask & (first + column < history))


@triton.jit
def window_commit(
    conv, addresses, slots, starts, requests, blocks, plan, sequences, channels, drafts,
    BLOCK: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = tl.cdiv(channels, BLOCK)
    part, slot_number = tl.program_id(0) % parts, tl.program_id(0) // parts
    n, layer = slot_number % sequences, slot_number // sequences
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    distance = wide_entry(addresses, layer, present(addresses.ptr)) - wide_entry(addresses, 0, present(addresses.ptr))
    halves = tl.where(conv.kind == FP32, 2, 1)  # any dtype is moved 16 bits at a time
    start, end = tl.maximum(entry(starts, n, 0, True, 0), 0), tl.maximum(entry(starts, n + 1, 0, True, 0), 0)
    slot = entry(slots, n, 0, True, 0)
    count, target, checkpoint, room = _route(requests, blocks, n, slot, tl.minimum(end - start, drafts), conv.slots)
    if (part == 0) & (layer == 0):
        tl.store(plan + n, count)
        tl.store(plan + sequences + n, target)
        tl.store(plan + 2 * sequences + n, checkpoint)
        tl.store(plan + 3 * sequences + n, tl.where(checkpoint > 0, room - 1, 0))

    own = part * BLOCK + tl.arange(0, BLOCK)
    history = tl.where(count > 0, conv.columns - drafts + 1, 0)
    # Either slot may be the source. A column is written only after it has been read, by the same thread.
    for half in tl.range(halves, num_stages=1, disable_licm=True):
        cells = conv.ptr + (distance // 2 + half) + (own * conv.channel).to(tl.int64) * halves
        for first in tl.range(0, history, COLUMNS, num_stages=1, disable_licm=True):
            columns = (first, history, conv.column.to(tl.int64) * halves, own < channels)
            last = _load_columns(cells + _slot_offset(conv, slot, halves), count - 1, *columns)
            if checkpoint > 0:
                kept = _load_columns(cells + _slot_offset(conv, slot, halves), room - 1, *columns)
                _store_columns(cells + _slot_offset(conv, checkpoint, halves), kept, *columns)
            _store_columns(cells + _slot_offset(conv, target, halves), last, *columns)
