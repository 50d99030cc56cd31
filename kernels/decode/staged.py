"""`recurrent.py` with EVERY_STEP, in Gluon, with its tokens staged in shared memory:

    S = S e^g;   u = beta (v - S k);   o = S q + u (k . q);   S += u k^T

q, k: [tokens, key heads, D]    v, out: [tokens, heads, D]    g: [tokens, heads, D or 1]    S: [D, D], dense

A block owns BLOCK_V rows of one state. It loads and activates a window of tokens at once, one in each warp. Then every
warp walks that window alone: a row lies in LANES threads of one warp, so no step needs a barrier.
"""

from typing import NamedTuple

import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..common.activations import exp, inverse_norm, log_decay, write_strength
from ..common.memory import admit_next_kernel, await_inputs, present, row_offset, store_float
from ..common.pairs import narrowed, widened
from ..common.sequences import find_slot, first_token, is_computed, token_range
from ..common.states import state_offset, store_state
from ..hopper.versions import barrier, reinterpret
from ..layers.halves import received, request
from .drafts import accepted_column, parent_state, step_offset, step_row
from .prefetch import prefetch_cells
from .rounding import rounded

D, WARPS = gl.constexpr(128), gl.constexpr(4)
WINDOW = WARPS
TOKENS = gl.constexpr(gl.BlockedLayout([1, 1], [1, 32], [WARPS.value, 1], [1, 0]))
THREADS = gl.constexpr(gl.BlockedLayout([1], [32], [WARPS.value], [0]))
FLAT = gl.constexpr(gl.SwizzledSharedLayout(1, 1, 1, [0]))


class Window(NamedTuple):
    """Each is [WINDOW, channels]."""

    q: gl.shared_memory_descriptor  # normalised and scaled
    k: gl.shared_memory_descriptor  # normalised
    v: gl.shared_memory_descriptor
    decay: gl.shared_memory_descriptor
    beta: gl.shared_memory_descriptor
    overlap: gl.shared_memory_descriptor  # k . q
    places: gl.shared_memory_descriptor  # of the states in `sink`; negative where one is not kept


@gluon.jit
def _make_window(BLOCK_V: gl.constexpr, GATES: gl.constexpr):
    return Window(
        gl.allocate_shared_memory(gl.float32, [WINDOW, D], FLAT),
        gl.allocate_shared_memory(gl.float32, [WINDOW, D], FLAT),
        gl.allocate_shared_memory(gl.float32, [WINDOW, BLOCK_V], FLAT),
        gl.allocate_shared_memory(gl.float32, [WINDOW, GATES], FLAT),
        gl.allocate_shared_memory(gl.float32, [WINDOW, 1], FLAT),
        gl.allocate_shared_memory(gl.float32, [WINDOW, 1], FLAT),
        gl.allocate_shared_memory(gl.int64, [WINDOW, 1], FLAT),
    )


@gluon.jit
def _rows(COUNT: gl.constexpr, LAYOUT: gl.constexpr):
    return gl.arange(0, COUNT, gl.SliceLayout(1, LAYOUT))[:, None]


@gluon.jit
def _columns(COUNT: gl.constexpr, LAYOUT: gl.constexpr):
    return gl.arange(0, COUNT, gl.SliceLayout(0, LAYOUT))[None, :]


@gluon.jit
def _request_rows(rows, n, tokens, head, channels, mask):
    # In 64 bits, a thread's channels become constant offsets from one address.
    return request(rows, row_offset(rows, n, tokens, head) + channels.to(gl.int64) * rows.channel, mask)


@gluon.jit
def _request_window(window, inputs, rule, n, key_head, head, first_value, tokens, end):
    """The raw inputs of these [WINDOW, 1] tokens, then the gate's parameters."""
    q, k, v, g, beta = inputs
    keys, gates, mask = _columns(D, TOKENS), _columns(window.decay.shape[1], TOKENS), tokens < end
    return (
        _request_rows(q, n, tokens, key_head, keys, mask),
        _request_rows(k, n, tokens, key_head, keys, mask),
        _request_rows(v, n, tokens, head, first_value + _columns(window.v.shape[1], TOKENS), mask),
        _request_rows(g, n, tokens, head, gates, mask),
        request(beta, row_offset(beta, n, tokens, head), mask),
        request(rule.a_log, head * rule.a_log.row, True),
        request(rule.bias, head * rule.bias.row + gates * rule.bias.column, True),
    )


@gluon.jit
def _put(buffer, tile):
    SIZE: gl.constexpr = buffer.shape[0] * buffer.shape[1]
    reinterpret(buffer, buffer.dtype, [SIZE], FLAT).store(gl.reshape(tile, [SIZE]))


@gluon.jit
def _put_keys(buffer, tile, CELLS: gl.constexpr):
    """A thread reads four floats at a time. Its neighbours' come next in memory, so that no banks conflict."""
    if tile.shape[1] == D:
        RUN: gl.constexpr = CELLS.size_per_thread[1]
        tile = gl.permute(gl.reshape(tile, [tile.shape[0], D // RUN, RUN // 4, 4]), [0, 2, 1, 3])
    _put(buffer, tile)


@gluon.jit
def _get_scalar(buffer, position, CELLS: gl.constexpr):
    return gl.sum(buffer.index(position).load(gl.SliceLayout(0, CELLS)), 0)


@gluon.jit
def _get_keys(buffer, position, CELLS: gl.constexpr):
    """What `_put_keys` stored for a token, as [1, channels]."""
    if buffer.shape[1] == 1:
        return _get_scalar(buffer, position, CELLS)
    else:
        RUN: gl.constexpr = CELLS.size_per_thread[1]
        FOURS: gl.constexpr = gl.BlockedLayout([1, 4], CELLS.threads_per_warp, CELLS.warps_per_cta, [1, 0])
        stored = buffer.index(position).load(gl.SliceLayout(0, FOURS))
        keys = gl.reshape(gl.permute(gl.reshape(stored, [RUN // 4, D // RUN, 4]), [1, 0, 2]), [D])
        return gl.convert_layout(keys, gl.SliceLayout(0, CELLS), assert_trivial=True)[None, :]


@gluon.jit
def _get_values(buffer, position, CELLS: gl.constexpr):
    return buffer.index(position).load(gl.SliceLayout(1, CELLS))[:, None]


@gluon.jit
def _stage(window, inputs, bits, rule, GATE: gl.constexpr, CELLS: gl.constexpr):
    q, k = received(bits[0], inputs[0].kind), received(bits[1], inputs[1].kind)
    rate, bias = exp(received(bits[5], rule.a_log.kind)), received(bits[6], rule.bias.kind)
    q_gain, k_gain = inverse_norm(gl.sum(q * q, 1), rule) * rule.scale, inverse_norm(gl.sum(k * k, 1), rule)
    _put(window.overlap, gl.sum(q * k, 1) * q_gain * k_gain)
    _put_keys(window.q, q * q_gain[:, None], CELLS)
    _put_keys(window.k, k * k_gain[:, None], CELLS)
    _put(window.v, received(bits[2], inputs[2].kind))
    _put_keys(window.decay, exp(log_decay(received(bits[3], inputs[3].kind), rate, bias, rule, GATE)), CELLS)
    _put(window.beta, write_strength(received(bits[4], inputs[4].kind), rule))


@gluon.jit
def _stage_places(window, sink, steps, rows, head, numbers):
    _put(window.places, gl.where(rows >= 0, step_offset(sink, steps, rows, head, numbers), -1))


@gluon.jit
def _by_register(x, CELLS: gl.constexpr):
    """[rows, D] as a tuple of [rows, LANES], one for each cell that a thread holds of a row."""
    RUN: gl.constexpr = CELLS.size_per_thread[1]
    LANES: gl.constexpr = CELLS.threads_per_warp[1]
    ROWS: gl.constexpr = x.shape[0]
    parts = (gl.permute(gl.reshape(x, [ROWS, D // (LANES * RUN), LANES, RUN]), [0, 2, 1, 3]),)
    for level in gl.static_range(1, (D // LANES).value.bit_length()):
        halves = ()
        for i in gl.static_range(len(parts)):
            halves += gl.split(gl.reshape(parts[i], [ROWS, LANES, (D // LANES) >> level, 2]))
        parts = halves
    return parts


@gluon.jit
def _times(state, keys, CELLS: gl.constexpr):
    """S x, as [rows, 1]. A thread's share is one chain of multiply-adds, where `sum` would make a tree."""
    a, b = _by_register(state, CELLS), _by_register(gl.broadcast(keys, state)[0], CELLS)
    total = a[0] * b[0]
    for i in gl.static_range(1, len(a)):
        total = gl.fma(a[i], b[i], total)
    rows = gl.reshape(gl.sum(total, 1), [state.shape[0]])
    return gl.convert_layout(rows, gl.SliceLayout(1, CELLS), assert_trivial=True)[:, None]


@gluon.jit
def _advance(state, window, position, CELLS: gl.constexpr):
    """With o taken from the state before its update, the two sums over a row run side by side."""
    state *= _get_keys(window.decay, position, CELLS)
    k = _get_keys(window.k, position, CELLS)
    o = _times(state, _get_keys(window.q, position, CELLS), CELLS)
    error = _get_values(window.v, position, CELLS) - _times(state, k, CELLS)
    update = _get_scalar(window.beta, position, CELLS) * error
    return state + update * k, o + update * _get_scalar(window.overlap, position, CELLS)


@gluon.jit
def _anew(number):
    """The same int32. What a rare branch makes from it is then made there, and holds no registers in the loop."""
    return gl.inline_asm_elementwise("mov.b32 $0, $1;", "=r,r", [number], gl.int32, False, 1)


@gluon.jit
def _zero_outputs(out, n, head, values, start, end):
    for token in range(start, end):
        store_float(out, row_offset(out, n, token, head) + values * out.channel, (0 * values).to(gl.float32), True)
        barrier()  # keeps the loop from being unrolled


@gluon.jit
def _zero_spare_tokens(out, batch, head, values):
    """As `sequences.zero_spare_tokens`, whose tiles have no layout."""
    lanes = gl.arange(0, 32, gl.SliceLayout(0, TOKENS))
    last_end, first = 0, 0
    while first <= batch.sequences:
        last_end = gl.maximum(last_end, gl.max(first_token(batch, first + lanes), 0))
        first += 32
    _zero_outputs(out, batch.sequences, head, values, 0, first_token(batch, 0))
    _zero_outputs(out, batch.sequences, head, values, last_end, batch.tokens)


@gluon.jit
def staged_recurrent(
    q, k, v, g, beta, out, rule, source, sink, batch, steps, seed, heads, group, in_place,
    GATE: gl.constexpr, PER_HEAD: gl.constexpr, BLOCK_V: gl.constexpr, LANES: gl.constexpr, PREFETCH: gl.constexpr,
    IN_PAIRS: gl.constexpr, DEPENDENT_LAUNCH: gl.constexpr,
):  # fmt: skip
    RUN: gl.constexpr = 128 // source.ptr.dtype.element_ty.primitive_bitwidth  # cells in 16 bytes
    CELLS: gl.constexpr = gl.BlockedLayout([1, RUN], [32 // LANES, LANES], [WARPS, 1], [1, 0])
    # A row's outputs for a window, one in each of its threads.
    OUTPUTS: gl.constexpr = gl.BlockedLayout([1, 1], [32 // LANES, LANES], [WARPS, 1], [1, 0])
    PARTS: gl.constexpr = D // BLOCK_V
    first_value, state_number = gl.program_id(0) % PARTS * BLOCK_V, gl.program_id(0) // PARTS
    n, head = state_number // heads, state_number % heads
    key_head, inputs, positions = head // group, (q, k, v, g, beta), _rows(WINDOW, TOKENS)
    values, keys = first_value + _rows(BLOCK_V, CELLS), _columns(D, CELLS)
    cells, tile_offset = _rows(BLOCK_V, CELLS) * D + keys, first_value * D
    own_values = first_value + gl.arange(0, BLOCK_V, THREADS)
    window = _make_window(BLOCK_V, 1 if PER_HEAD else D)
    if PREFETCH:
        lines = gl.arange(0, BLOCK_V * D // (8 * RUN), THREADS)
        prefetch_cells(source, batch, n, head, tile_offset + lines * (8 * RUN))
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)
    if n == batch.sequences:
        _zero_spare_tokens(out, batch, head, own_values)
        return

    start, end = token_range(batch, n)
    slot, live, resumes = find_slot(batch, n, accepted_column(batch, n), source.slots)
    rows = step_row(sink, steps, n, start, positions)
    bits = _request_window(window, inputs, rule, n, key_head, head, first_value, start + positions, end)
    entering = gl.load(source.ptr + (state_offset(source, slot, head) + tile_offset) + cells, resumes, 0.0)
    computed = is_computed(batch, n, live)
    # This branch also keeps the assembler from moving a use of those loads in between them.
    if computed:
        _stage(window, inputs, bits, rule, GATE, CELLS)
        _stage_places(window, sink, steps, rows, head, positions)
        barrier()
    else:
        _zero_outputs(out, n, head, own_values, start, end)

    state, lanes = widened(entering, IN_PAIRS), _columns(LANES, OUTPUTS)
    for first in tl.range(start, gl.where(computed, end, start), WINDOW, disable_licm=True):
        if first > start:
            place, tokens = (_anew(n), _anew(key_head), _anew(head), _anew(first_value)), _anew(first) + positions
            later = _request_window(window, inputs, rule, *place, tokens, end)
            barrier()
            _stage(window, inputs, later, rule, GATE, CELLS)
            later_rows = step_row(sink, steps, place[0], start, tokens - start)
            _stage_places(window, sink, steps, later_rows, place[2], tokens - start)
            barrier()

        count, outputs = gl.minimum(end - first, WINDOW), gl.full([BLOCK_V, LANES], 0.0, gl.float32, OUTPUTS)
        for position in tl.range(count, disable_licm=True):
            step = first - start + position
            if present(steps.parents.ptr):
                offset, found = parent_state(sink, steps, _anew(n), _anew(head), start, step)
                if found:  # a thread reads only cells that it stored itself
                    state = widened(gl.load(sink.ptr + (offset + tile_offset) + cells), IN_PAIRS)
            state, o = _advance(state, window, position, CELLS)
            outputs = gl.where(lanes == position, gl.convert_layout(o, OUTPUTS, assert_trivial=True), outputs)
            if steps.limit > 0:
                state = rounded(state, sink, seed, head, step, values, keys)
                stored, kept_at = narrowed(state, sink, IN_PAIRS), _get_scalar(window.places, position, CELLS)
                # Strides are multiples of 8, which the trip through shared memory hides.
                gl.store(sink.ptr + ((kept_at >> 3) * 8 + tile_offset) + cells, stored, kept_at >= 0)
                state = widened(stored, IN_PAIRS)  # so that a draft equals its tokens decoded one by one
        channels = (first_value + _rows(BLOCK_V, OUTPUTS)) * out.channel
        store_float(out, row_offset(out, n, first + lanes, head) + channels, outputs, lanes < count)

    if (in_place != 0) & live:
        if source.ptr.dtype != sink.ptr.dtype:
            state = rounded(state, source, seed, head, -1, values, keys)
        store_state(source, state_offset(source, slot, head), values, keys, state, True)
