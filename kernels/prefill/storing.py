"""Storing the state that the scan carries."""

import triton
import triton.language as tl

from ..common.states import cell_offsets, store_cells, store_state


@triton.jit
def store_carried(pool, offset, tile, state, mask, place, CRAMPED: tl.constexpr):
    """CRAMPED is for AMD's 32-lane waves, whose 256 registers cannot hold an address for each cell of the state."""
    if CRAMPED:
        # The compiler does not know that this is 0, so it cannot compute the addresses before the scan and keep them.
        zero = tl.minimum(place, 0) * 256
        cells, mask = tl.broadcast(cell_offsets(pool, tile[0] + zero, tile[1] + zero), mask)
        if isinstance(pool.key, tl.tensor):  # with strides of any size, this order needs fewer
            cells, state, mask = tl.trans(cells), tl.trans(state), tl.trans(mask)
        # Flattened, the state leaves the layout of the products, in which every warp holds all of it.
        store_cells(pool.ptr, pool.kind, offset, tl.ravel(cells), tl.ravel(state), tl.ravel(mask))
    else:
        store_state(pool, offset, *tile, state, mask)
