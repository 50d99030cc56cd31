"""Chunked prefill in fp32: a few sequences and a few chunks at a time, so the working set stays in the cache.

With the factors of a chunk, and S the [V, K] state entering it:

    U = solve (v - (k e^G) S^T);    o = (q e^G) S^T + attention U;    S = S e^G_last + U^T writes
"""

from typing import NamedTuple

import torch
from torch import Tensor

from ..options import Batch, Checkpoints, Rule
from .activations import log_decay_, normalize_, query_scale, write_strength
from .buffers import Buffers
from .checkpoints import find_checkpoints
from .factors import Factors, chunk_factors
from .sequences import count_to, find_sequences, load_states, read_tokens, store_states, write_tokens, zero_padding

_CHUNK = 16
_HISTORY_TOKENS = 64
# Elements of q that are prepared at once, unless one chunk has more.
_WINDOW_ELEMENTS = 1 << 20


class _Call(NamedTuple):
    q: Tensor
    k: Tensor
    v: Tensor
    g: Tensor
    beta: Tensor
    out: Tensor
    history: Tensor | None
    rule: Rule
    buffers: Buffers


class _Window(NamedTuple):
    """The tokens that are worked on at once."""

    tokens: Tensor  # [chunks, sequences, C]
    is_token: Tensor | None  # false past the end of a sequence; None if all are true

    def read(self, x: Tensor) -> Tensor:
        """[chunks, sequences, C, heads, channels]."""
        return self._view(x) if self._is_one_run() else read_tokens(x, self.tokens)

    def write(self, x: Tensor, values: Tensor) -> None:
        if self._is_one_run():
            self._view(x).copy_(values)
        elif self.is_token is None:
            write_tokens(x, self.tokens, values)
        else:
            write_tokens(x, self.tokens[self.is_token], values[self.is_token])

    def _is_one_run(self) -> bool:
        return self.is_token is None and self.tokens.shape[1] == 1

    def _view(self, x: Tensor) -> Tensor:
        row, first = divmod(int(self.tokens[0, 0, 0]), x.shape[1])
        return x[row, first : first + self.tokens.numel()].unflatten(0, self.tokens.shape)


def prefill(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    out: Tensor,
    pool: Tensor | None,
    final: Tensor | None,
    checkpoints: Checkpoints | None,
    history: Tensor | None,
    rule: Rule,
    batch: Batch,
) -> None:
    """Tokens are [batch, tokens, heads, channels]. Final states go to `final`, or without one to any `pool`."""
    call, sequences = _Call(q, k, v, g, beta, out, history, rule, Buffers()), find_sequences(batch, q, pool)
    heads, values, keys = *v.shape[2:], k.shape[3]
    runs = -(-sequences.lengths // _HISTORY_TOKENS)
    # Where each sequence starts in the history, counted in tokens.
    places = (runs.cumsum(0) - runs) * _HISTORY_TOKENS
    for group in sequences.groups(heads * keys * max(values, _CHUNK)):
        states = load_states(pool, group, (heads, values, keys))
        starts, lengths, place = group.starts, group.lengths, places[group.numbers]
        if checkpoints is not None:
            # Chunks restart at a checkpoint, so a run resumed from it repeats this one.
            for steps, rows in find_checkpoints(checkpoints, group.numbers, group.lengths):
                _advance_(states, call, starts, steps, place)
                store_states(checkpoints.states, rows, states, rows >= 0)
                starts, lengths, place = starts + steps, lengths - steps, place + steps
        _advance_(states, call, starts, lengths, place)
        if final is not None:
            store_states(final, group.numbers, states)
        elif pool is not None:
            store_states(pool, group.slots, states, group.live)
    zero_padding(out, batch, sequences)
    if final is not None:
        final[sequences.numbers[~sequences.computed]] = 0


def _advance_(states: Tensor, call: _Call, starts: Tensor, lengths: Tensor, places: Tensor) -> None:
    """Carry each state through its tokens, a window of chunks at a time."""
    done, longest = 0, int(lengths.max())
    while done < longest:
        running = (lengths > done).nonzero()[:, 0]
        left = lengths[running] - done
        chunk = min(_CHUNK, 1 << (longest - done - 1).bit_length())
        room = _WINDOW_ELEMENTS // (len(running) * states.shape[1] * chunk * max(states.shape[2:]))
        # A window ends with its shortest sequence, which then takes no more work.
        chunks = max(min(room, -(-int(left.min()) // chunk)), 1)
        offsets = count_to(chunks * chunk).view(chunks, 1, chunk)
        is_token = offsets < left[:, None]
        # Past its end a sequence repeats its last token, which is then given no decay and no strength.
        tokens = starts[running, None] + done + torch.minimum(offsets, left[:, None] - 1)
        state = states if len(running) == len(states) else states[running]
        _run_window_(state, call, _Window(tokens, None if is_token.all() else is_token), places[running] + done)
        if state is not states:
            states[running] = state
        done += chunks * chunk


def _run_window_(state: Tensor, call: _Call, window: _Window, places: Tensor) -> None:
    chunk, by_head = window.tokens.shape[2], state.flatten(0, 1)
    factors, values = _prepare(call, window), call.buffers.copy("v", window.read(call.v).transpose(2, 3))
    recalled = call.buffers.take("recalled", len(by_head), 2 * chunk, state.shape[2])
    update = call.buffers.take("update", len(by_head), chunk, state.shape[2])
    from_q, from_k = recalled.split(chunk, 1)
    for number, parts in enumerate(zip(values.flatten(1, 2), *factors, strict=True)):
        v, reads, writes, attention, solve, decay = parts
        if call.history is not None:
            place = places + number * chunk
            rows = place // _HISTORY_TOKENS
            store_states(call.history, rows, state, (place % _HISTORY_TOKENS == 0) & (rows < len(call.history)))
        torch.bmm(reads, by_head.mT, out=recalled)
        torch.bmm(solve, v.sub_(from_k), out=update)
        torch.baddbmm(from_q, attention, update, out=v)
        by_head.mul_(decay).baddbmm_(update.mT, writes)
    window.write(call.out, values.transpose(2, 3))


def _prepare(call: _Call, window: _Window) -> Factors:
    (chunks, sequences, chunk), (key_heads, keys), rule = window.tokens.shape, call.k.shape[2:], call.rule
    qk = call.buffers.take("qk", chunks, sequences, key_heads, 1, 2, chunk, keys)
    q, k = qk[:, :, :, 0].unbind(3)
    normalize_(q.copy_(window.read(call.q).transpose(2, 3)), rule, query_scale(rule, keys))
    normalize_(k.copy_(window.read(call.k).transpose(2, 3)), rule)
    g = log_decay_(call.buffers.copy("g", window.read(call.g).transpose(2, 3)).transpose(2, 3), rule)
    beta = write_strength(window.read(call.beta).transpose(2, 3), rule).transpose(2, 3)
    if window.is_token is not None:
        g[~window.is_token] = beta[~window.is_token] = 0.0
    g, beta = (x.transpose(2, 3).contiguous().unflatten(2, (key_heads, -1)) for x in (g, beta))
    return chunk_factors(qk, g, beta, call.buffers)
