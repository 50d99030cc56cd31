"""Copying states out of a pool."""

from torch import Tensor

from ..dispatch.jobs.gather import GATHER
from ..dispatch.tensors import require_tensor, start_together


def gather_states(state: Tensor, slots: Tensor, resume: Tensor | None = None, *, out: Tensor | None = None) -> Tensor:
    """A copy of `state[slots]`. A row is zero, and is never read, if its flag is false or its slot outside the pool.

    Args:
        state: [slots, ...] of any dtype.
        slots: int32 or int64 [sequences].
        resume: bool [sequences].
        out: Receives the rows, [sequences, ...]. It shares no memory with `state`.
    """
    if out is None:
        out = require_tensor("state", state).new_empty(require_tensor("slots", slots).shape[:1] + state.shape[1:])
    elif start_together(require_tensor("out", out), require_tensor("state", state)):
        raise ValueError("out must not be state, whose rows are copied in parallel")
    GATHER.run((state, slots, resume, out), ())
    return out
