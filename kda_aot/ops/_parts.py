"""Prefill of sequences that are divided among ranks, each of which holds a part or two of the tokens.

Tokens are affine in the state S that enters them: they leave S M + B. B is their run from zero, and M their run from
the identity with v = 0. So the ranks gather each part's B and M, chain them into the state that enters their own, and
prefill from there. A sequence that starts in a part needs no M: its true state stands for B, and its run is final.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import torch
from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH
from ..dispatch.ranks import Ranks
from ..dispatch.tensors import dense_like
from ..options import Batch, Rule
from .prefill import prefill

Inputs = Sequence[Tensor]  # q, k, v, g and beta


class Part(NamedTuple):
    """Consecutive tokens of this rank. Only its first sequence can come from elsewhere, and only its last go on."""

    bounds: Sequence[int]  # of its sequences, among this rank's tokens
    sources: Sequence[int]  # the earlier parts of its first sequence in order, counting all ranks' parts rank by rank
    goes_on: bool
    cu_seqlens: Tensor | None = None  # `bounds` on the device; needed for several sequences

    @property
    def passes_through(self) -> bool:
        return len(self.bounds) == 2 and bool(self.sources) and self.goes_on


def check_inputs(inputs: Inputs, rule: Rule) -> None:
    """Raise what `prefill` would, at the cost of a call with no tokens. A rank may have no work before the exchange."""
    if all(isinstance(x, Tensor) for x in inputs) and inputs[0].ndim in (3, 4):
        lead = inputs[0].shape[:-2]
        if all(x.shape[: len(lead)] == lead for x in inputs) and inputs[2].ndim == inputs[0].ndim:
            with suppress(ValueError, TypeError):
                q, k, v, g, beta = empty = _between(with_batch_axis(inputs), 0, 0)
                prefill(q, k, v, g, beta, _zero_states(empty, rule), rule=rule)
                return
    q, k, v, g, beta = inputs
    prefill(q, k, v, g, beta, rule=rule)  # its message has the shapes that were passed


def with_batch_axis(inputs: Inputs) -> Inputs:
    return inputs if inputs[0].ndim == 4 else [x[None] for x in inputs]


def prefill_parts(
    inputs: Inputs, rule: Rule, parts: Sequence[Part], ranks: Ranks, initial: Tensor | None = None
) -> tuple[Tensor, Tensor]:
    """The output of checked [batch, tokens, ...] inputs, and the fp32 final state of a lone sequence that ends here.

    `initial` starts a lone sequence that has no earlier part.
    """
    out = dense_like("v", inputs[2])

    def run(start: int, end: int, state: Tensor, batch: Batch = DEFAULT_BATCH) -> Tensor:
        q, k, v, g, beta = _between(inputs, start, end)
        prefill(q, k, v, g, beta, state, rule=rule, batch=batch, out=out[:, start:end])
        return state

    def states_from(given: Tensor | None) -> Tensor:
        states = _zero_states(inputs, rule)
        return states if given is None else states.copy_(given)

    rows, _, heads, values = out.shape
    keys = inputs[1].shape[3]
    # Each is B^T beside M^T, which is also how FLA's ranks send them.
    summaries = out.new_zeros((len(parts), rows, heads, keys, values + keys), dtype=torch.float32)
    for part, summary in zip(parts, summaries, strict=True):
        start, end = part.bounds[-2:]
        if part.goes_on:
            summary[..., :values] = run(start, end, states_from(None if part.sources else initial)).mT
        if part.passes_through:
            _find_transition(_between(inputs, start, end), rule, summary[..., values:].mT, out[:, start:end])

    gathered = ranks.gather(summaries).flatten(0, 1)

    for part in parts:
        state = states_from(_chain([gathered[n] for n in part.sources], values) if part.sources else initial)
        bounds = part.bounds[:-1] if part.goes_on and not part.passes_through else part.bounds
        if len(bounds) > 1:
            run(bounds[0], bounds[-1], state, _first_resumes(part.cu_seqlens, bounds))
    return out, state


def _between(inputs: Inputs, start: int, end: int) -> Inputs:
    return [x[:, start:end] for x in inputs]


def _zero_states(inputs: Inputs, rule: Rule) -> Tensor:
    """fp32 [batch, value heads, V, K]. The layout picks a variant, so it is one that a model's bundle holds."""
    q, _, v, g, _ = inputs
    (rows, _, heads, values), keys = v.shape, q.shape[3]
    if isinstance(rule, Rule) and rule.gate == "log" and g.ndim == 4:  # only transformers activates KDA's gate first
        return v.new_zeros((rows, heads, keys, values), dtype=torch.float32).mT
    return v.new_zeros((rows, heads, values, keys), dtype=torch.float32)


def _find_transition(inputs: Inputs, rule: Rule, transition: Tensor, scratch: Tensor) -> None:
    """Write M, of [..., K, K]. A state has V rows, so a run gives that many of its rows."""
    q, k, v, g, beta = inputs
    keys, values = k.shape[3], v.shape[3]
    zeros = v.new_zeros(values).expand(v.shape)
    for first in range(0, keys, values):
        state = _zero_states(inputs, rule)
        state.diagonal(first, -2, -1).fill_(1)
        prefill(q, k, zeros, g, beta, state, rule=rule, out=scratch)
        transition[..., first : first + values, :] = state[..., : keys - first, :]


def _chain(summaries: Sequence[Tensor], values: int) -> Tensor:
    """The state after these parts, the first of which starts the sequence. These small products are torch's."""
    state = summaries[0][..., :values]
    for summary in summaries[1:]:
        offset, transition = summary.flatten(0, 1).tensor_split([values], -1)
        before, state = state.flatten(0, 1), state.new_empty(state.shape)
        torch.baddbmm(offset, transition, before, out=state.flatten(0, 1))  # `out` keeps autocast away
    return state.mT


def _first_resumes(cu_seqlens: Tensor | None, bounds: Sequence[int]) -> Batch:
    """For a pool of one state. The later sequences' slots lie outside it, so they start from zero."""
    if cu_seqlens is None or len(bounds) == 2:
        return DEFAULT_BATCH
    starts = cu_seqlens[: len(bounds)]
    slots = torch.arange(len(bounds) - 1, device=starts.device)
    return Batch(cu_seqlens=starts - bounds[0] if bounds[0] else starts, slots=slots, compute_padded=True)
