"""Copying states out of a pool."""

from torch import Tensor


def gather_states(state: Tensor, slots: Tensor, resume: Tensor | None, out: Tensor) -> None:
    wanted = (slots >= 0) & (slots < len(state))
    if resume is not None:
        wanted &= resume
    out.zero_()
    out[wanted] = state.index_select(0, slots[wanted])
