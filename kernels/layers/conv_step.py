"""The causal depthwise convolution of a usual decode step or chain of drafts, in fp32:

    out[t] = silu?(bias + sum over j of weight[j] x[t - (W - 1) + j])

x, out: [tokens, C]    weight: [C, W]    state: [slots, C, W - 1 or more]    windows: [rows, steps, C, W - 1]

It is `conv_update` without trees, for a state in x's dtype and whole vectors of channels. A program owns BLOCK_C
channels of BLOCK_N sequences, which share the cost of reading the weight.
"""

import triton
import triton.language as tl

from ..common.memory import admit_next_kernel, await_inputs, present
from ..common.sequences import find_slot, is_computed, token_range, zero_spare_tokens
from ..common.tables import entry
from .taps import load_bias, load_taps
from .window import convolve, history_offsets, token_cells


@triton.jit
def _store_columns(pool, cells, columns, mask):
    for column in tl.static_range(len(columns)):
        tl.store(cells + column * pool.column, columns[column], mask)


@triton.jit
def _request_tokens(cells, stride, count, is_channel, AHEAD: tl.constexpr):
    inputs = ()
    for step in tl.static_range(AHEAD):
        inputs += (tl.load(cells + step * stride, is_channel & (step < count), 0.0),)
    return inputs


@triton.jit
def _widened(inputs):
    window = ()
    for column in tl.static_range(len(inputs)):
        window += (inputs[column].to(tl.float32),)
    return window


@triton.jit
def _convolve_tokens(
    x, out, weight, bias, state, batch, drafts, place, options,
    WIDTH: tl.constexpr, WINDOWS: tl.constexpr, AHEAD: tl.constexpr, ONE_TOKEN: tl.constexpr,
):  # fmt: skip
    """ONE_TOKEN leaves out what only drafts and packed sequences need."""
    n, channels, is_channel = place
    silu, zero_padded = options
    if ONE_TOKEN:
        start, end, first_column, drafting = n, n + (n < batch.sequences), 0, False
    else:
        start, end = token_range(batch, n)
        accepted, drafting = entry(batch.accepted, n, 0, n < batch.sequences, 1), present(batch.accepted.ptr)
        first_column = tl.minimum(tl.maximum(accepted, 1) - 1, state.columns - (WIDTH - 1))
    slot, live, resumes = find_slot(batch, n, 0, state.slots)
    sources, sinks = token_cells(x, n, start, channels), token_cells(out, n, start, channels)
    ahead = _request_tokens(sources, x.token, end - start, is_channel, AHEAD)
    cells, history = state.ptr + history_offsets(state, slot, channels, 0), ()
    for column in tl.static_range(WIDTH - 1):
        history += (tl.load(cells + (first_column + column) * state.column, is_channel & resumes, 0.0),)
    if WINDOWS:
        windows = drafts.windows  # inside a loop, Triton 3.6 loses the constants of a nested structure
        row = entry(drafts.rows, n, 0, live, n)
        has_row = live & (row >= 0) & (row < windows.slots)
        kept = windows.ptr + history_offsets(windows, row, channels, 0)
    taps, shift = load_taps(weight, channels, is_channel, WIDTH), load_bias(bias, channels, is_channel)

    computed = is_computed(batch, n, live)
    length = tl.where(computed | (zero_padded != 0), end - start, 0)
    # A draft leaves the window after its first token, followed by its other inputs.
    leaving_step = tl.where(drafting, tl.minimum(length, 1), length) - 1
    if not ONE_TOKEN:
        _store_columns(state, cells, history, is_channel & live & ~resumes & (length == 0))
    longest = 1 if ONE_TOKEN else tl.max(length)
    for done in range(0, longest, AHEAD):
        tokens = ahead
        if not ONE_TOKEN:
            ahead = _request_tokens(
                sources + (done + AHEAD) * x.token, x.token, length - done - AHEAD, is_channel, AHEAD
            )
        for offset in tl.static_range(AHEAD):
            step, inputs = done + offset, history + (tokens[offset],)
            history = inputs[1:]
            if offset == 0 or step < longest:
                y = convolve(_widened(inputs), taps, tl.broadcast_to(shift, tokens[0].shape), silu)
                y = tl.where(computed, y, 0.0).to(tokens[0].dtype)
                tl.debug_barrier()  # every thread has read what is overwritten below
                is_token = is_channel & (step < length)
                tl.store(sinks + step * out.token, y, is_token)
                _store_columns(state, cells, history, is_channel & live & (step == leaving_step))
                if (step > 0) & drafting & (WIDTH - 2 + step < state.columns):
                    tl.store(cells + (WIDTH - 2 + step) * state.column, tokens[offset], is_token & live)
                if WINDOWS:
                    is_kept = is_token & has_row & (step < drafts.steps)
                    _store_columns(windows, kept + step * drafts.step, history, is_kept)


@triton.jit
def _find_place(channel_count, BLOCK_N: tl.constexpr, BLOCK_C: tl.constexpr):
    """The program's sequences as a column, its channels as a row, and which of those there are."""
    parts = tl.cdiv(channel_count, BLOCK_C)
    n = tl.program_id(0) // parts * BLOCK_N + tl.arange(0, BLOCK_N)[:, None]
    channels = tl.program_id(0) % parts * BLOCK_C + tl.arange(0, BLOCK_C)[None, :]
    return n, channels, channels < channel_count


@triton.jit
def conv_token(
    x, out, weight, bias, state, batch, channel_count, silu, zero_padded, drafts,
    WIDTH: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_C: tl.constexpr, WINDOWS: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    """Sequence n is token n, and `state` is dense along its channels. Alone, this path needs few registers."""
    place = _find_place(channel_count, BLOCK_N, BLOCK_C)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)
    _convolve_tokens(x, out, weight, bias, state, batch, drafts, place, (silu, zero_padded), WIDTH, WINDOWS, 1, True)


@triton.jit
def conv_step(
    x, out, weight, bias, state, batch, channel_count, silu, zero_padded, drafts,
    WIDTH: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_C: tl.constexpr, WINDOWS: tl.constexpr,
    AHEAD: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    """`state` and the windows are dense along their channels. AHEAD tokens are loaded at once."""
    place, options = _find_place(channel_count, BLOCK_N, BLOCK_C), (silu, zero_padded)
    has_spare = tl.program_id(0) // tl.cdiv(channel_count, BLOCK_C) == batch.sequences // BLOCK_N
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)
    _convolve_tokens(x, out, weight, bias, state, batch, drafts, place, options, WIDTH, WINDOWS, AHEAD, False)
    if present(batch.starts.ptr) & (zero_padded != 0) & has_spare:
        zero_spare_tokens(out, batch, place[1] * out.channel, place[2], BLOCK_N)


@triton.jit
def conv_step_by_columns(
    x, out, weight, bias, state, batch, channel_count, silu, zero_padded, drafts,
    WIDTH: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_C: tl.constexpr, WINDOWS: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    """Both of those, compiled for a `state` and windows that are dense along their columns."""
    if not WINDOWS and (batch.length == 1) & ~present(batch.starts.ptr) & ~present(batch.accepted.ptr):
        conv_token(
            x, out, weight, bias, state, batch, channel_count, silu, zero_padded, drafts,
            WIDTH, BLOCK_N, BLOCK_C, WINDOWS, DEPENDENT_LAUNCH,
        )  # fmt: skip
    else:
        conv_step(
            x, out, weight, bias, state, batch, channel_count, silu, zero_padded, drafts,
            WIDTH, BLOCK_N, BLOCK_C, WINDOWS, 1, DEPENDENT_LAUNCH,
        )  # fmt: skip
