"""A loop over strips of a 16-bit state is compiled twice: as it is, and with stochastic rounding.

Such a loop fills the registers, so a branch inside it would spill, and slow the calls that have no seed. The copy that
rounds needs `disable_licm`, or the number of each column would stay in a register for its noise.
"""

import triton
import triton.language as tl

from ..common.memory import present


@triton.jit
def is_due(pool, seed, stores, ROUNDS: tl.constexpr):
    """Whether this copy runs. `stores` says whether the loop will write the state."""
    if pool.ptr.dtype.element_ty == tl.float32:
        return True
    else:
        return (present(seed) & stores) == ROUNDS
