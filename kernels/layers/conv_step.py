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
from .tiles import request_inputs
from .window import convolve, history_offsets, token_cells


@triton.jit
def _store_columns(pool, cells, columns, mask):
    for column in tl.static_range(len(columns)):
        tl.store(cells + column * pool.column, columns[column], mask)


@triton.jit
def _widened(inputs):
    window = ()
    for column in tl.static_range(len(inputs)):
        window += (inputs[column].to(tl.float32),)
    return window


@triton.jit
def _convolve_short(history, tokens, length, filters, stores, is_channel):
    """One live sequence whose tokens are all loaded. Branches spare it the masks of `_convolve_in_turn`."""
    WIDTH: tl.constexpr = len(history) + 1
    inputs = history + tokens
    taps, shift, silu = filters
    sinks, out, cells, state, drafting, keeps = stores
    tl.debug_barrier()  # every thread has read what is overwritten below
    for step in tl.static_range(len(tokens)):
        if step == 0 or step < length:
            y = convolve(_widened(inputs[step : step + WIDTH]), taps, tl.broadcast_to(shift, tokens[0].shape), silu)
            tl.store(sinks + step * out.token, y.to(tokens[0].dtype), is_channel)
            after = inputs[step + 1 : step + WIDTH]
            if step == tl.where(drafting, 0, length - 1):
                _store_columns(state, cells, after, is_channel)
            elif drafting & (WIDTH - 2 + step < state.columns):
                tl.store(cells + (WIDTH - 2 + step) * state.column, tokens[step], is_channel)
            if len(keeps):
                kept, windows, stride, steps = keeps
                if step < steps:
                    _store_columns(windows, kept + step * stride, after, is_channel)


@triton.jit
def _convolve_in_turn(history, following, loads, length, filters, stores, masks, ONE_TOKEN: tl.constexpr):
    """Any sequences, a token at a time. `following` is their first."""
    WIDTH: tl.constexpr = len(history) + 1
    sources, x = loads
    taps, shift, silu = filters
    is_channel, live, computed = masks
    sinks, out, cells, state, drafting, keeps = stores
    leaving_step = tl.where(drafting, tl.minimum(length, 1), length) - 1
    for step in range(1 if ONE_TOKEN else tl.max(length) if len(length.shape) else length):
        token, inputs = following, history + (following,)
        if not ONE_TOKEN:
            following = tl.load(sources + (step + 1) * x.token, is_channel & (step + 1 < length))
        history = inputs[1:]
        y = convolve(_widened(inputs), taps, tl.broadcast_to(shift, token.shape), silu)
        y = tl.where(computed, y, 0.0).to(token.dtype)
        tl.debug_barrier()  # every thread has read what is overwritten below
        is_token = is_channel & (step < length)
        tl.store(sinks + step * out.token, y, is_token)
        _store_columns(state, cells, history, is_channel & live & (step == leaving_step))
        if (step > 0) & drafting & (WIDTH - 2 + step < state.columns):
            tl.store(cells + (WIDTH - 2 + step) * state.column, token, is_token & live)
        if len(keeps):
            kept, windows, stride, steps = keeps
            _store_columns(windows, kept + step * stride, history, is_token & (step < steps))


@triton.jit
def _convolve_tokens(
    x, out, weight, bias, state, batch, drafts, place, options,
    WIDTH: tl.constexpr, WINDOWS: tl.constexpr, AHEAD: tl.constexpr, ONE_TOKEN: tl.constexpr,
):  # fmt: skip
    """ONE_TOKEN leaves out what only drafts and packed sequences need.

    A draft leaves in the state the window after its first token, followed by its other inputs.
    """
    n, channels, is_channel = place
    silu, zero_padded = options
    slot, live, resumes = find_slot(batch, n, 0, state.slots)
    if ONE_TOKEN:
        start, end, first_column, drafting = n, n + (n < batch.sequences), 0, False
    else:
        start, end = token_range(batch, n)
        accepted, drafting = entry(batch.accepted, n, 0, n < batch.sequences, 1), present(batch.accepted.ptr)
        first_column = tl.minimum(tl.maximum(accepted, 1) - 1, state.columns - (WIDTH - 1))
    sources, sinks = token_cells(x, n, start, channels), token_cells(out, n, start, channels)
    tokens = request_inputs(sources, x.token, end - start, is_channel, AHEAD)
    cells, history, keeps = state.ptr + history_offsets(state, slot, channels, 0), (), ()
    for column in tl.static_range(WIDTH - 1):
        history += (tl.load(cells + (first_column + column) * state.column, is_channel & resumes, 0.0),)
    if WINDOWS:
        windows, row = drafts.windows, entry(drafts.rows, n, 0, live, n)
        steps = tl.where(live & (row >= 0) & (row < windows.slots), drafts.steps, 0)
        keeps = windows.ptr + history_offsets(windows, row, channels, 0), windows, drafts.step, steps
    filters = load_taps(weight, channels, is_channel, WIDTH), load_bias(bias, channels, is_channel), silu

    stores = sinks, out, cells, state, drafting, keeps
    if not ONE_TOKEN and not len(start.shape) and live & (end > start) & (end - start <= AHEAD):
        _convolve_short(history, tokens, end - start, filters, stores, is_channel)
    else:
        computed = is_computed(batch, n, live)
        length = tl.where(computed | (zero_padded != 0), end - start, 0)
        if not ONE_TOKEN:
            _store_columns(state, cells, history, is_channel & live & ~resumes & (length == 0))
        masks = is_channel, live, computed
        _convolve_in_turn(history, tokens[0], (sources, x), length, filters, stores, masks, ONE_TOKEN)


@triton.jit
def _find_place(channel_count, BLOCK_N: tl.constexpr, BLOCK_C: tl.constexpr):
    """The program's sequences as a column, its channels as a row, and which of those there are."""
    parts = tl.cdiv(channel_count, BLOCK_C)
    n = tl.program_id(0) // parts * BLOCK_N
    if BLOCK_N > 1:  # a column's tables are read once for each layout that uses them
        n += tl.arange(0, BLOCK_N)[:, None]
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
    """`state` and the windows are dense along their channels. A lone sequence loads AHEAD tokens at once."""
    place, options = _find_place(channel_count, BLOCK_N, BLOCK_C), (silu, zero_padded)
    first = tl.program_id(0) // tl.cdiv(channel_count, BLOCK_C) * BLOCK_N
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)
    if first < batch.sequences:
        _convolve_tokens(x, out, weight, bias, state, batch, drafts, place, options, WIDTH, WINDOWS, AHEAD, False)
    if present(batch.starts.ptr) & (zero_padded != 0) & (first + BLOCK_N > batch.sequences):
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
