"""How the kernels that join split sequences leave when there is none, as in most calls."""

import triton
import triton.language as tl

from ..common.memory import await_inputs


@triton.jit
def await_splits(count, DEPENDENT_LAUNCH: tl.constexpr):
    """The header's `count`, once the fused kernel has ended. If it is 0, only one block waits for that.

    The fused kernel admits no other before `schedule` has ended, and never raises a count. So a 0 can be trusted early.
    """
    found = tl.load(count, volatile=True)
    if (found != 0) | (tl.program_id(0) == 0):
        await_inputs(DEPENDENT_LAUNCH)
    if found != 0:
        found = tl.load(count, volatile=True)
    return found
