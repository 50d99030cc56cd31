"""FlashKDA's prefill, standalone and as vLLM's `_flashkda_C`. The gate is bounded, and states are [V, K]."""

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.prefill import prefill
from ..ops.workspace import prefill_workspace_bytes
from ..options import Batch
from ..refusals import RefusedValue
from ._arguments import count_sequences, make_rule, new_states
from ._chunked import vllm_checkpoints

__all__ = ["fwd", "fwd_with_workspace", "get_workspace_size"]

_CHECKPOINT_MULTIPLE = 16


def get_workspace_size(T_total: int, H: int, N: int = 1) -> int:
    """Bytes that suffice for any bf16 call with heads of 128, up to these counts."""
    return prefill_workspace_bytes(T_total, H, N)


def fwd(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float,
    out: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    lower_bound: float,
    initial_state: Tensor | None = None,
    final_state: Tensor | None = None,
    cu_seqlens: Tensor | None = None,
) -> None:
    """The standalone package's entry: fill `out` and `final_state` from a raw gate and beta."""
    fwd_with_workspace(
        q, k, v, g, beta, scale, out, None, A_log, dt_bias, lower_bound, cu_seqlens, initial_state, final_state
    )


def fwd_with_workspace(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    scale: float,
    out: Tensor,
    workspace: Tensor | None,
    A_log: Tensor,
    dt_bias: Tensor,
    lower_bound: float,
    cu_seqlens: Tensor | None,
    initial_state: Tensor | None = None,
    final_state: Tensor | None = None,
    checkpoint_state: Tensor | None = None,
    checkpoint_offsets: Tensor | None = None,
) -> None:
    """`torch.ops._flashkda_C.fwd` of vLLM."""
    if lower_bound is None:
        raise RefusedValue("lower_bound is None, but FlashKDA has only the bounded gate")
    if final_state is None and initial_state is not None:
        final_state = new_states(count_sequences(q, cu_seqlens), k, v)  # else the op would update the initial states
    prefill(
        q, k, v, g, beta, initial_state,
        rule=make_rule(A_log, dt_bias, lower_bound, raw_gate=True, raw_beta=True, normalize=True, scale=scale),
        batch=Batch(cu_seqlens=cu_seqlens),
        checkpoints=vllm_checkpoints(checkpoint_state, checkpoint_offsets, _CHECKPOINT_MULTIPLE),
        final_state=final_state, out=require_tensor("out", out), workspace=workspace,
    )  # fmt: skip
