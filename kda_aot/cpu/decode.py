"""The delta rule, token by token, in fp32, for a group of sequences at a time."""

from typing import NamedTuple

import torch
from torch import Tensor

from ..options import Batch, Rule
from .activations import log_decay, normalize_, query_scale, widened, write_strength
from .sequences import Sequences, find_sequences, load_states, read_tokens, store_states, write_tokens, zero_padding


class Drafts(NamedTuple):
    """Where the state after every token is kept."""

    states: Tensor  # [rows, steps, heads, V, K] or [rows, heads, V, K]
    rows: Tensor | None  # [sequences], or [sequences, steps] into states without a step axis
    parents: Tensor | None  # [sequences, steps]
    pad_row: int

    def keep_(self, state: Tensor, group: Sequences, step: int) -> None:
        """Store each state after this step, and round it as stored, as if its token had been decoded alone."""
        kept, place = self._places(group, torch.full_like(group.numbers, step))
        stored = state.to(self.states.dtype)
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


def delta_step_(state: Tensor, q: Tensor, k: Tensor, v: Tensor, g: Tensor, beta: Tensor, rule: Rule) -> Tensor:
    """Advance dense fp32 [sequences, heads, V, K] by one token of [sequences, heads, channels]; return its output."""
    group = v.shape[1] // k.shape[1]
    q = normalize_(widened(q), rule, query_scale(rule, q.shape[-1])).repeat_interleave(group, 1)[..., None, :]
    k = normalize_(widened(k), rule).repeat_interleave(group, 1)[..., None, :]
    state *= log_decay(g, rule).exp_()[..., None, :]
    update = write_strength(beta, rule) * (v - (k @ state.mT)[..., 0, :])
    state.addcmul_(update[..., None], k)
    return (q @ state.mT)[..., 0, :]


@torch.autocast("cpu", enabled=False)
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
) -> None:
    """Tokens are [batch, tokens, heads, channels]. Final states go to `pool` if `in_place`, else to any `final`."""
    sequences = find_sequences(batch, q, pool)
    heads, values, keys = *v.shape[2:], k.shape[3]
    for group in sequences.groups(heads * values * keys):
        states = load_states(pool, group, (heads, values, keys))
        for step in range(int(group.lengths[0])):
            running = slice(int((group.lengths > step).sum()))
            active, state = group.select(running), states[running]
            tokens = active.starts + step
            if drafts:
                drafts.return_to_parents_(state, active, step)
            q_t, k_t, v_t, g_t, beta_t = (read_tokens(x, tokens) for x in (q, k, v, g, beta))
            write_tokens(out, tokens, delta_step_(state, q_t, k_t, v_t, g_t, beta_t, rule))
            if drafts:
                drafts.keep_(state, active, step)
        if in_place and pool is not None:
            store_states(pool, group.slots, states, group.live)
        elif final is not None:
            store_states(final, group.numbers, states)
    zero_padding(out, batch, sequences)
    if final is not None:
        final[sequences.numbers[~sequences.computed]] = 0
