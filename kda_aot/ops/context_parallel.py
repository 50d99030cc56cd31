"""One long prompt, divided among the ranks of a process group in rank order."""

from typing import TYPE_CHECKING

import torch
from torch import Tensor

from ..dispatch.operand import Operand
from ..dispatch.ranks import GroupRanks, Ranks
from ..dispatch.rule import DEFAULT_RULE
from ..dispatch.tensors import require_tensor
from ..options import Rule
from ..refusals import validating
from ._parts import Inputs, Part, check_inputs, prefill_parts, with_batch_axis
from .conv import causal_conv

if TYPE_CHECKING:
    from torch.distributed import ProcessGroup


def context_parallel_prefill(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    state: Tensor | None = None,
    *,
    rule: Rule = DEFAULT_RULE,
    final_state: Tensor | None = None,
    group: "ProcessGroup | None" = None,
) -> Tensor:
    """`prefill` of a prompt whose tokens follow each other rank by rank. Every rank calls it, and gets its own output.

    Args:
        q, k, v, g, beta: This rank's tokens, as in `prefill`: [tokens, ...], or [batch, tokens, ...] with a prompt in
            each row. Ranks may have different counts of tokens, or none.
        state: [batch or 1, value heads, V, K]. The first rank's starts the prompt; None starts from zero. On any rank
            it receives the state after the whole prompt, unless `final_state` is given.
        final_state: Receives that state instead, and leaves `state` unchanged.
        group: The ranks that share the prompt. The default is all.
    """
    return prefill_among(GroupRanks(group), (q, k, v, g, beta), rule, state, final_state)


@torch.no_grad()
def prefill_among(ranks: Ranks, inputs: Inputs, rule: Rule, state: Tensor | None, final_state: Tensor | None) -> Tensor:
    check_inputs(inputs, rule)
    batched = with_batch_axis(inputs)
    _check_states("state", state, batched, is_written=final_state is None)
    _check_states("final_state", final_state, batched, is_written=True)

    part = Part((0, batched[0].shape[1]), sources=range(ranks.rank), goes_on=ranks.rank < ranks.size - 1)
    out, final = prefill_parts(batched, rule, [part], ranks, state)
    # Sent whether or not this rank wants it, so that ranks need not agree on that.
    ranks.share_last(final := final.contiguous())
    _store(state if final_state is None else final_state, final)
    return out.view(inputs[2].shape)


@torch.no_grad()
def context_parallel_conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    state: Tensor | None = None,
    *,
    silu: bool = False,
    group: "ProcessGroup | None" = None,
) -> Tensor:
    """`causal_conv` of a prompt that is divided as in `context_parallel_prefill`.

    Args:
        x: This rank's tokens: [tokens, C], or [batch, tokens, C] with a prompt in each row.
        state: [batch or 1, C, W - 1 or more]. The first rank's holds the inputs before the prompt; None is zeros.
            On any rank it receives the last W - 1 inputs of the whole prompt.
    """
    ranks = GroupRanks(group)
    has_tokens = require_tensor("x", x).ndim in (2, 3)
    causal_conv(x[..., :0, :] if has_tokens else x, weight, bias, state, silu=silu)  # checks, and changes nothing

    rows, halo = x if x.ndim == 3 else x[None], weight.shape[1] - 1
    tails = ranks.gather(_tail(rows, halo, state, is_first=ranks.rank == 0))
    history = x.new_zeros((len(rows), rows.shape[2], halo), dtype=x.dtype if state is None else state.dtype)
    if ranks.rank:
        history.copy_(_last_inputs(tails[: ranks.rank]).view(history.shape))
    elif state is not None:
        history.copy_(state[..., :halo])
    out = causal_conv(x, weight, bias, history, silu=silu)
    if state is not None:
        _store(state[..., :halo], _last_inputs(tails).view(history.shape))
    return out


@validating()
def _check_states(name: str, states: Tensor | None, inputs: Inputs, is_written: bool) -> None:
    if states is None:
        return
    q, _, v, _, _ = inputs
    if require_tensor(name, states).device != q.device:
        raise ValueError(f"{name} is on {states.device}, but q is on {q.device}")
    if states.layout != torch.strided:
        raise ValueError(f"{name} must be a strided tensor, not {states.layout}")
    operand = Operand.of(name, states).require_dtype()
    operand.require_shape(len(v), *v.shape[2:], q.shape[3], meaning="[prompts, value heads, V, K]")
    if is_written:
        operand.require_writable()


def _store(destination: Tensor | None, source: Tensor) -> None:
    if destination is not None:
        with torch.inference_mode():  # as the ops do, write to a tensor of either mode
            destination.copy_(source)


def _tail(x: Tensor, halo: int, state: Tensor | None, is_first: bool) -> Tensor:
    """fp32 [halo, batch * C + 1]: a rank's last inputs, each followed by 1 if it exists and 0 if not.

    A rank may have too few tokens, and then the halo reaches past it. The first makes up for them from its state.
    """
    rows, tokens, channels = x.shape
    tail, own = x.new_zeros((halo, rows * channels + 1), dtype=torch.float32), min(tokens, halo)
    inputs = tail[:, :-1].unflatten(1, (rows, channels))
    inputs[halo - own :] = x[:, tokens - own :].transpose(0, 1)
    if is_first and state is not None:
        inputs[: halo - own] = state[..., own:halo].permute(2, 0, 1)
    tail[0 if is_first else halo - own :, -1].fill_(1)
    return tail


def _last_inputs(tails: Tensor) -> Tensor:
    """[batch * C, halo] from the tails of consecutive ranks. Sorting finds the last that exist, on the device."""
    rows = tails.flatten(0, 1)
    return rows[rows[:, -1].argsort(stable=True)[-tails.shape[1] :], :-1].T
