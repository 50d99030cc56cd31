"""The register and shared-memory layouts of the fused kernel, and moves between them that cost nothing."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import mma_v2

from .constants import CHUNK_TOKENS

C = gl.constexpr(CHUNK_TOKENS)
HALF = gl.constexpr(64)  # of the channels


def _accumulator(warps, columns):
    return gl.constexpr(gl.NVMMADistributedLayout([3, 0], [warps, 1], [16, columns, 16]))


def _operand(side, accumulator):
    return gl.constexpr(gl.DotOperandLayout(side, accumulator.value, 2))


def _linear(registers, warps, shape):
    """Threads as in a tensor-core tile: 4 side by side hold 8 columns of a row, in pairs. Bases are [row, column]."""
    lanes = [[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]]
    return gl.constexpr(gl.DistributedLinearLayout([[0, 1], *registers], lanes, warps, [], shape))


# The factor roles: 4 warps each. Warp w has tokens 8 w to 8 w + 7, twice over in a paired accumulator.
PAIRED_32, PAIRED_64 = _accumulator(4, 32), _accumulator(4, 64)
INTO_PAIRED_32 = _operand(0, PAIRED_32)
_BY_TOKEN = [[8, 0], [16, 0]]
TOKENS_32 = _linear([[0, 8], [0, 16]], _BY_TOKEN, [32, 32])
TOKENS_64 = _linear([[0, 8], [0, 16], [0, 32]], _BY_TOKEN, [32, 64])
# [k; q], with a thread's registers in two orders.
STACKED_32 = _linear([[0, 8], [0, 16], [32, 0]], _BY_TOKEN, [64, 32])
STACKED_64 = _linear([[0, 8], [0, 16], [0, 32], [32, 0]], _BY_TOKEN, [64, 64])
INTERLEAVED_64 = _linear([[32, 0], [0, 8], [0, 16], [0, 32]], _BY_TOKEN, [64, 64])
# A warp has all tokens of 16 channels, and rows 2 apart fall in different banks.
CHANNELS = gl.constexpr(gl.BlockedLayout([2, 2], [4, 8], [1, 4], [1, 0]))

# The roles of one warp.
TILE_16 = gl.constexpr(gl.NVMMADistributedLayout([2, 0], [1, 1], [16, 8]))
TILE_LEFT, TILE_RIGHT = _operand(0, TILE_16), _operand(1, TILE_16)

# The state role: 8 warps, 16 rows of the state each.
STATE_32, STATE_64, STATE_128 = _accumulator(8, 32), _accumulator(8, 64), _accumulator(8, 128)
INTO_STATE_32, INTO_STATE_64, INTO_STATE_128 = _operand(0, STATE_32), _operand(0, STATE_64), _operand(0, STATE_128)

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
def pair(a, b, LAYOUT: gl.constexpr):
    """Two [32, n] tiles as the 64 rows of one wgmma, 8 rows at a time, so that a thread keeps its token of both."""
    N: gl.constexpr = a.shape[1]
    rows = gl.permute(gl.reshape(gl.join(a, b), [4, 8, N, 2]), [0, 3, 1, 2])
    return gl.convert_layout(gl.reshape(rows, [64, N]), LAYOUT, assert_trivial=True)


@gluon.jit
def unpair(x, LAYOUT: gl.constexpr):
    N: gl.constexpr = x.shape[1]
    a, b = gl.split(gl.reshape(gl.permute(gl.reshape(x, [4, 2, 8, N]), [0, 2, 3, 1]), [32, N, 2]))
    return gl.convert_layout(a, LAYOUT, assert_trivial=True), gl.convert_layout(b, LAYOUT, assert_trivial=True)


@gluon.jit
def stack(a, b, LAYOUT: gl.constexpr):
    """[a; b]. Storing them at once spares a barrier between two stores."""
    rows = gl.reshape(gl.permute(gl.join(a, b), [2, 0, 1]), [2 * a.shape[0], a.shape[1]])
    return gl.convert_layout(rows, LAYOUT, assert_trivial=True)


@gluon.jit
def stack_squares(akk, aqk):
    """[akk as fp16 bits; aqk in bf16]"""
    return stack(akk.to(gl.float16).to(gl.bfloat16, bitcast=True), aqk.to(gl.bfloat16), STACKED_32)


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
