"""The delta rule, token by token, in fp32, for a group of sequences at a time."""

import math
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

import torch
from torch import Tensor

from ..options import Batch, Rule
from .activations import log_decay, normalize_, query_scale, widened, write_strength
from .rounding import rounded
from .sequences import (
    Sequences,
    find_sequences,
    in_groups,
    load_states,
    read_tokens,
    refuse_tracing,
    store_states,
    write_tokens,
    zero_padding,
)


class Drafts(NamedTuple):
    """Where the state after every token is kept."""

    states: Tensor  # [rows, steps, heads, V, K] or [rows, heads, V, K]
    rows: Tensor | None  # [sequences], or [sequences, steps] into states without a step axis
    parents: Tensor | None  # [sequences, steps]
    pad_row: int

    def keep_(self, state: Tensor, group: Sequences, step: int, seed: Tensor | None) -> None:
        """Store each state after this step, and round it as stored, as if its token had been decoded alone."""
        kept, place = self._places(group, torch.full_like(group.numbers, step))
        stored = rounded(state, self.states.dtype, seed, step)
        self.states[place] = stored[kept]
        state.copy_(stored)

    def return_to_parents_(self, state: Tensor, group: Sequences, step: int) -> None:
        if self.parents is not None and self._has_room_for(step):
            parents = self.parents[group.numbers, step].long()
            kept, place = self._places(group, parents.where(parents < step, -1))
            state[kept] = self.states[place].float()

    def _has_room_for(self, step: Tensor | int) -> Tensor | bool:
        room = step >= 0
        for table, rank in ((self.states, 5), (self.rows, 2), (self.parents, 2)):
            if table is not None and table.dim() == rank:
                room = room & (step < table.shape[1])
        return room

    def _places(self, group: Sequences, steps: Tensor) -> tuple[Tensor, tuple[Tensor, ...]]:
        """Which sequences keep the state after these steps, and the index of those states."""
        in_range, has_steps = self._has_room_for(steps), self.states.dim() == 5
        if self.rows is None:
            rows = group.numbers if has_steps else group.starts + steps
        else:
            rows = self.rows[group.numbers, steps * in_range] if self.rows.dim() == 2 else self.rows[group.numbers]
        kept = in_range & (rows >= 0) & (rows < len(self.states)) & (rows != self.pad_row)
        return kept, (rows[kept], steps[kept]) if has_steps else (rows[kept],)


def _decay(g: Tensor, rule: Rule) -> Tensor:
    return g.float().contiguous().exp() if rule.gate == "log" else log_decay(g, rule).exp_()


def delta_step_(state: Tensor, before: Tensor, token: Iterable[Tensor], rule: Rule) -> Tensor:
    """Advance `before` by one token, into dense fp32 `state`, which may be the same tensor. Returns the output.

    States are [sequences, heads, V, K], and the token's q, k, v, g and beta are [sequences, 1, heads, channels].
    At one sequence each torch call costs as much as its arithmetic, so there are as few as can be.
    """
    (q, k, v, g, beta), (sequences, heads, values, keys) = token, state.shape
    qk, count = normalize_(widened(torch.stack((q, k), 3)), rule), sequences * heads
    if (group := heads // k.shape[2]) > 1:
        qk = qk.repeat_interleave(group, 2)
    q, k = qk.view(count, 2, 1, keys).unbind(1)
    torch.mul(before, _decay(g, rule).view(sequences, heads, 1, -1), out=state)
    by_key = state.view(count, values, keys).mT
    update = widened(v).view(count, 1, values).baddbmm_(k, by_key, alpha=-1)
    strength = beta if rule.beta == "value" else write_strength(beta, rule)
    by_key.addcmul_(k.mT, update.mul_(strength.reshape(count, 1, -1)))
    return update.baddbmm_(q, by_key, beta=0, alpha=query_scale(rule, keys)).view(v.shape)


def _keys_first(states: Tensor | None) -> bool:
    return states is not None and states.stride(2) < states.stride(3)


def _load_as_stored(pool: Tensor | None, group: Sequences, shape: tuple[int, int, int]) -> Tensor:
    """A state keeps the order of its pool's axes, since a transpose costs more than a step."""
    heads, values, keys = shape
    if pool is not None and _keys_first(pool):
        return load_states(pool.mT, group, (heads, keys, values)).mT
    return load_states(pool, group, shape)


def _decode_rows(tokens: Sequence[Tensor], out: Tensor, pool: Tensor, sink: Tensor, rule: Rule) -> None:
    """Row n goes from `pool[n]` to `sink[n]`, with no tables to read and no copy of its state."""
    refuse_tracing()
    sequences, length = out.shape[:2]
    if sequences == length == 1:
        out.copy_(delta_step_(sink, pool, tokens, rule))
        return
    for rows, step in product(in_groups(sequences, math.prod(pool.shape[1:])), range(length)):
        *token, result = (x[rows, step : step + 1] for x in (*tokens, out))
        result.copy_(delta_step_(sink[rows], (sink if step else pool)[rows], token, rule))


def _suits_rows(pool: Tensor, sink: Tensor, batch: Batch) -> bool:
    is_dense = sink.dtype == torch.float32 and (sink.mT if _keys_first(pool) else sink).is_contiguous()
    return is_dense and batch.cu_seqlens is None and batch.slots is None and batch.resume is None


def decode(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    out: Tensor,
    pool: Tensor | None,
    final: Tensor | None,
    drafts: Drafts | None,
    in_place: bool,
    rule: Rule,
    batch: Batch,
    seed: Tensor | None = None,
) -> None:
    """Tokens are [batch, tokens, heads, channels]. Final states go to `pool` if `in_place`, else to any `final`."""
    sink = pool if in_place else final
    if pool is not None and sink is not None and drafts is None and out.shape[1] and _suits_rows(pool, sink, batch):
        return _decode_rows((q, k, v, g, beta), out, pool, sink, rule)
    sequences = find_sequences(batch, q, pool)
    heads, values, keys = *v.shape[2:], k.shape[3]
    for group in sequences.groups(heads * values * keys):
        states = _load_as_stored(pool, group, (heads, values, keys))
        for step in range(int(group.lengths[0])):
            running = slice(int((group.lengths > step).sum()))
            active, state = group.select(running), states[running]
            tokens = active.starts[:, None] + step
            if drafts:
                drafts.return_to_parents_(state, active, step)
            token = (read_tokens(x, tokens) for x in (q, k, v, g, beta))
            write_tokens(out, tokens, delta_step_(state, state, token, rule))
            if drafts:
                drafts.keep_(state, active, step, seed)
        if in_place and pool is not None:
            store_states(pool, group.slots, rounded(states, pool.dtype, seed, -1 if drafts else 0), group.live)
        elif final is not None:
            store_states(final, group.numbers, rounded(states, final.dtype, seed))
    zero_padding(out, batch, sequences)
    if final is not None:
        final[sequences.numbers[~sequences.computed]] = 0
