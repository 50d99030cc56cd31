"""The register and shared-memory layouts that both pipelines use, and moves between them that cost nothing."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from .constants import CHUNK_TOKENS

C = gl.constexpr(CHUNK_TOKENS)
HALF = gl.constexpr(64)  # of the channels


def accumulator(warps, columns):
    return gl.constexpr(gl.NVMMADistributedLayout([3, 0], [warps, 1], [16, columns, 16]))


def operand(side, result):
    return gl.constexpr(gl.DotOperandLayout(side, result.value, 2))


# A solver: one warp.
TILE_16 = gl.constexpr(gl.NVMMADistributedLayout([2, 0], [1, 1], [16, 8]))
TILE_LEFT, TILE_RIGHT = operand(0, TILE_16), operand(1, TILE_16)

# The state partition: 8 warps, 16 rows of the state each.
STATE_32, STATE_64, STATE_128 = accumulator(8, 32), accumulator(8, 64), accumulator(8, 128)
INTO_STATE_32, INTO_STATE_64, INTO_STATE_128 = operand(0, STATE_32), operand(0, STATE_64), operand(0, STATE_128)

WIDE = gl.constexpr(gl.NVMMASharedLayout(128, 16))
WIDE_FP32 = gl.constexpr(gl.NVMMASharedLayout(128, 32))
SQUARE = gl.constexpr(gl.NVMMASharedLayout(64, 16))
NARROW = gl.constexpr(gl.NVMMASharedLayout(32, 16))
FLAT = gl.constexpr(gl.SwizzledSharedLayout(1, 1, 1, [0]))


@gluon.jit
def indices(ROWS: gl.constexpr, COLUMNS: gl.constexpr, LAYOUT: gl.constexpr):
    rows, columns = gl.arange(0, ROWS, gl.SliceLayout(1, LAYOUT)), gl.arange(0, COLUMNS, gl.SliceLayout(0, LAYOUT))
    return rows[:, None], columns[None, :]


@gluon.jit
def split_columns(x, LAYOUT: gl.constexpr):
    a, b = gl.split(gl.permute(gl.reshape(x, [x.shape[0], 2, x.shape[1] // 2]), [0, 2, 1]))
    return gl.convert_layout(a, LAYOUT, assert_trivial=True), gl.convert_layout(b, LAYOUT, assert_trivial=True)


@gluon.jit
def join_columns(a, b, LAYOUT: gl.constexpr):
    columns = gl.reshape(gl.permute(gl.join(a, b), [0, 2, 1]), [a.shape[0], 2 * a.shape[1]])
    return gl.convert_layout(columns, LAYOUT, assert_trivial=True)


@gluon.jit
def times_transposed(left, right, addend):
    """left right^T + addend. An accumulator already lies in the threads where either operand is wanted."""
    transposed = gl.convert_layout(gl.permute(right, [1, 0]), TILE_RIGHT, assert_trivial=True)
    return mma_v2(gl.convert_layout(left, TILE_LEFT, assert_trivial=True), transposed, addend)
