"""vLLM's form of prefill, with scratch memory that the caller has reserved."""

from torch import Tensor

from ..ops.prefill import prefill
from ..options import Batch, Checkpoints, Rule
from ._arguments import count_sequences, new_states


def prefill_in_workspace(
    inputs: tuple[Tensor, Tensor, Tensor, Tensor, Tensor],
    initial_state: Tensor | None,
    wants_final: bool,
    rule: Rule,
    cu_seqlens: Tensor | None,
    checkpoints: Checkpoints | None,
    out: Tensor | None,
    workspace: Tensor | None,
) -> tuple[Tensor, Tensor | None]:
    """The output, and new fp32 [sequences, value heads, V, K] if `wants_final`. The initial states are only read."""
    final = new_states(count_sequences(inputs[0], cu_seqlens), *inputs[1:3])
    out = prefill(
        *inputs, initial_state, rule=rule, batch=Batch(cu_seqlens=cu_seqlens), final_state=final,
        checkpoints=checkpoints, out=out, workspace=workspace,
    )  # fmt: skip
    return out, final if wants_final else None
