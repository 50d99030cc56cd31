"""Causal depthwise convolution of a token or a few for each sequence, in fp32:

    out[t] = silu?(bias + sum over j of weight[j] x[t - (W - 1) + j])

x, out: [tokens, C]    weight: [C, W]    state: [slots, C, W - 1 or more]

A program owns BLOCK_C channels of a whole sequence, so `out` may be x. A draft reads its history from column
accepted - 1, and leaves the last W - 2 columns of that history followed by all of its own inputs.

With WINDOWS, the last W - 1 inputs are also kept after every token, and a token of a tree goes on from its parent's.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs, present
from ..common.sequences import find_slot, is_computed, token_range, zero_spare_tokens
from ..common.tables import entry
from .drafts import find_parent, load_window, read_tree, store_window, write_parents
from .halves import received, request
from .window import as_stored, convolve, received_columns, request_history, request_taps, store_history, token_cells


@triton.jit
def conv_update(
    x, out, weight, bias, state, batch, channel_count, silu, zero_padded, drafts,
    WIDTH: tl.constexpr, BLOCK_C: tl.constexpr, WINDOWS: tl.constexpr, TREE_STEPS: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    parts = tl.cdiv(channel_count, BLOCK_C)
    n, channels = tl.program_id(0) // parts, tl.program_id(0) % parts * BLOCK_C + tl.arange(0, BLOCK_C)
    is_channel, drafting = channels < channel_count, present(batch.accepted.ptr)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    start, end = token_range(batch, n)
    accepted = entry(batch.accepted, n, 0, n < batch.sequences, 1)
    slot, live, resumes = find_slot(batch, n, 0, state.slots)
    tap_bits = request_taps(weight, channels, is_channel, WIDTH)
    shift_bits = request(bias, channels * bias.row, is_channel)
    first_column = tl.minimum(tl.maximum(accepted, 1) - 1, state.columns - (WIDTH - 1))
    history_bits = request_history(state, slot, channels, first_column, is_channel & resumes, WIDTH - 1)
    x_next = tl.load(token_cells(x, n, start, channels), is_channel & (start < end), 0.0)
    if WINDOWS:
        row, tree = entry(drafts.rows, n, 0, live, n), read_tree(drafts, n, live, TREE_STEPS)
        has_row = live & (row >= 0) & (row < drafts.windows.slots)
    computed, is_kept = is_computed(batch, n, live), is_channel & live
    if ~computed & (zero_padded == 0):
        return
    if n == batch.sequences:
        zero_spare_tokens(out, batch, channels[None, :] * out.channel, is_channel[None, :], 1)
        return

    taps, window = received_columns(tap_bits, weight.kind), received_columns(history_bits, state.kind)
    shift = received(shift_bits, bias.kind)
    branch = window  # `window` takes in the tokens in order, for the state; `branch` follows the tree, for the output
    for token in range(start, end):
        full = window + (as_stored(x_next, state),)
        x_next = tl.load(token_cells(x, n, token + 1, channels), is_channel & (token + 1 < end), 0.0)
        inputs = full
        if WINDOWS:
            step = token - start
            if present(drafts.parents.ptr) & (step < drafts.steps):
                parent, tree = find_parent(drafts, tree, step)
                if has_row & (parent >= 0) & (parent < step - 1):
                    branch = load_window(drafts, row, parent, channels, is_channel, WIDTH - 1)
            inputs = branch + full[WIDTH - 1 :]
            branch = inputs[1:]
            store_window(drafts, row, step, channels, branch, is_channel & has_row)
        y = tl.where(computed, convolve(inputs, taps, shift, silu), 0.0).to(out.ptr.dtype.element_ty)
        tl.debug_barrier()  # every thread has read what is overwritten below
        tl.store(token_cells(out, n, token, channels), y, is_channel)
        window = full[1:]
        if token == start:  # all that a single token leaves, and the start of what a draft leaves
            store_history(state, slot, channels, 0, window, is_kept)
        elif drafting:
            column = WIDTH - 2 + token - start
            store_history(state, slot, channels, column, full[WIDTH - 1 :], is_kept & (column < state.columns))

    if WINDOWS:
        write_parents(drafts, n, tree, end - start, live & (tl.program_id(0) % parts == 0))
    # One token has left the right state already, and an empty sequence that resumes keeps its own.
    if tl.where(end == start, ~resumes, ~drafting & (end > start + 1)):
        store_history(state, slot, channels, 0, window, is_kept)
