"""Branching on a value that was reduced across warps."""

import triton
import triton.language as tl


@triton.jit
def warp_uniform(value):
    """The same integer or condition, as an int32 that ptxas can see is equal in a warp's threads.

    From Triton 3.8 on it cannot for such a reduction, and all the code behind the branch pays for that.
    """
    return tl.max(tl.zeros([32], tl.int32) + value.to(tl.int32))
