"""Prefill as most peers have it: the initial states are only read, and the final ones are new."""

from torch import Tensor

from ..ops.prefill import prefill
from ..options import Batch, Checkpoints, Rule
from ..refusals import RefusedValue
from ._arguments import count_sequences, cut_A_log, new_states


def prefill_from(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    initial_state: Tensor | None,
    wants_final: bool,
    rule: Rule,
    cu_seqlens: Tensor | None,
    *,
    keys_first: bool = False,
    checkpoints: Checkpoints | None = None,
    history: Tensor | None = None,
    out: Tensor | None = None,
    workspace: Tensor | None = None,
) -> tuple[Tensor, Tensor | None]:
    """The output, and fp32 [sequences, value heads, V, K] if `wants_final`."""
    sequences = count_sequences(q, cu_seqlens)
    # Without a place for the final states, the op would update the initial ones.
    final = new_states(sequences, k, v, keys_first=keys_first) if wants_final or initial_state is not None else None
    out = prefill(
        q, k, v, g, beta, initial_state, rule=cut_A_log(rule, v), batch=Batch(cu_seqlens=cu_seqlens),
        final_state=final, checkpoints=checkpoints, history=history, out=out, workspace=workspace,
    )  # fmt: skip
    return out, final if wants_final else None


def vllm_checkpoints(states: Tensor | None, offsets: Tensor | None, multiple: int) -> Checkpoints | None:
    if states is None and offsets is None:
        return None
    if states is None or offsets is None:
        raise RefusedValue("checkpoint_state and checkpoint_offsets go together, but one of them is None")
    return Checkpoints(states=states, offsets=offsets, multiple=multiple, at_end=False)
