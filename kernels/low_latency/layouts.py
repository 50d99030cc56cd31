"""Register and shared-memory layouts, and the moves between them in which no value changes thread.

Device memory is fastest with 8 neighbouring channels to a thread, but a tensor core gives a thread 2 of every 8.
So `prepare` computes in *tile order*: the channels renumbered within each 32, such that the two agree.
"""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from .constants import CHUNK_TOKENS, HEAD_SIZE

C, D = gl.constexpr(CHUNK_TOKENS), gl.constexpr(HEAD_SIZE)

# A chunk's [tokens, channels] over four warps, 16 bytes to a thread. A warp has 8 tokens, or 32 channels.
BY_TOKEN = gl.constexpr(gl.BlockedLayout([1, 8], [8, 4], [4, 1], [1, 0]))
BY_CHANNEL = gl.constexpr(gl.BlockedLayout([1, 8], [8, 4], [1, 4], [1, 0]))
# BY_TOKEN in tile order, and its vectors.
TILED = gl.constexpr(gl.BlockedLayout([1, 2], [8, 4], [4, 1], [1, 0]))
PER_ROW, PER_COLUMN = gl.constexpr(gl.SliceLayout(1, TILED.value)), gl.constexpr(gl.SliceLayout(0, TILED.value))


@gluon.constexpr_function
def accumulator_layout(columns, warps):
    return gl.NVMMADistributedLayout([3, 0], [warps, 1], [16, columns, 16])


@gluon.constexpr_function
def copy_layout(columns, warps):
    """16 bytes of bf16 to a thread, along whole rows."""
    return gl.BlockedLayout([1, 8], [256 // columns, columns // 8], [warps, 1], [1, 0])


@gluon.jit
def lanes():
    """0 to 31, in every warp."""
    return gl.arange(0, 32, gl.BlockedLayout([1], [32], [gl.num_warps()], [0]))


@gluon.jit
def relabel(x, LAYOUT: gl.constexpr):
    return gl.convert_layout(x, LAYOUT, assert_trivial=True)


@gluon.jit
def swap_order(x):
    """From memory order to tile order, or back."""
    return gl.reshape(gl.permute(gl.reshape(x, [C, 4, 4, 4, 2]), [0, 1, 3, 2, 4]), [C, D])


@gluon.jit
def left_operand(x, COLUMNS: gl.constexpr):
    """For a wgmma whose result has so many columns."""
    return relabel(x, gl.DotOperandLayout(0, accumulator_layout(COLUMNS, gl.num_warps()), 2))
