"""The scan's step over one chunk. With the factors from `prepare`, and S the [values, keys] state that enters it:

    U^T = V^T solve^T + S erase^T
    O^T = S read^T + U^T aqk^T
    S   = S decay + U^T write

S is in fp32. It is always the left operand, so it never leaves the registers. Both forms return it and O^T.
The product for O^T comes last. Otherwise Triton divides the columns of S among the warps, and not its rows.
"""

import triton
import triton.language as tl

from .factors import AQK, ERASE, READ, SOLVE, WRITE


@triton.jit
def _load_factor(rows, WHICH: tl.constexpr, cells, is_token):
    return tl.load(rows + WHICH * cells.shape[1] + cells, is_token, 0.0)


@triton.jit
def load_factors(rows, wide_cells, square_cells, is_token):
    return (
        _load_factor(rows, SOLVE, square_cells, is_token),
        _load_factor(rows, AQK, square_cells, is_token),
        _load_factor(rows, READ, wide_cells, is_token),
        _load_factor(rows, WRITE, wide_cells, is_token),
        _load_factor(rows, ERASE, wide_cells, is_token),
    )


@triton.jit
def advance(state, v, decay, solve, aqk, read, write, erase):
    entering = state.to(v.dtype)
    update = tl.dot(entering, tl.trans(erase), tl.dot(tl.trans(v), tl.trans(solve))).to(v.dtype)
    o = tl.dot(entering, tl.trans(read))
    state = tl.dot(update, write, state * decay[None, :])
    return state, tl.dot(update, tl.trans(aqk), o)


@triton.jit
def advance_loading(state, v, decay, rows, wide_cells, square_cells, is_token):
    """`advance` for mma.sync, whose operands are in registers. All the factors at once would spill."""
    update = tl.dot(tl.trans(v), tl.trans(_load_factor(rows, SOLVE, square_cells, is_token)))
    entering = state.to(v.dtype)
    update = tl.dot(entering, tl.trans(_load_factor(rows, ERASE, wide_cells, is_token)), update).to(v.dtype)
    o = tl.dot(entering, tl.trans(_load_factor(rows, READ, wide_cells, is_token)))
    state *= decay[None, :]
    state = tl.dot(update, _load_factor(rows, WRITE, wide_cells, is_token), state)
    return state, tl.dot(update, tl.trans(_load_factor(rows, AQK, square_cells, is_token)), o)
