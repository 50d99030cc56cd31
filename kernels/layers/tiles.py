"""A few tokens of some channels."""

import triton
import triton.language as tl


@triton.jit
def tile_offsets(rows, first, head, steps, channels):
    """Within the tile they have 32 bits, so the host sends a long stride to another kernel."""
    return (first.to(tl.int64) * rows.token + head.to(tl.int64) * rows.head) + (steps * rows.token + channels)


@triton.jit
def request_inputs(cells, stride, count, is_channel, AHEAD: tl.constexpr):
    """The compiler moves no load above a store, so those of the next AHEAD tokens are issued by hand.

    From `count` on, they hold any value.
    """
    inputs = ()
    for step in tl.static_range(AHEAD):
        inputs += (tl.load(cells + step * stride, is_channel & (step < count)),)
    return inputs
