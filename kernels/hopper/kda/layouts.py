"""The register layouts of the factor partitions, and moves between them that cost nothing."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ..layouts import accumulator, join_columns, operand, split_columns


def _linear(registers, warps, shape):
    """Threads as in a tensor-core tile: 4 side by side hold 8 columns of a row, in pairs. Bases are [row, column]."""
    lanes = [[0, 2], [0, 4], [1, 0], [2, 0], [4, 0]]
    return gl.constexpr(gl.DistributedLinearLayout([[0, 1], *registers], lanes, warps, [], shape))


# A partition has 4 warps. Warp w has tokens 8 w to 8 w + 7, twice over in a paired accumulator.
PAIRED_16, PAIRED_32, PAIRED_64 = accumulator(4, 16), accumulator(4, 32), accumulator(4, 64)
INTO_PAIRED_16, INTO_PAIRED_32 = operand(0, PAIRED_16), operand(0, PAIRED_32)
_BY_TOKEN = [[8, 0], [16, 0]]
TOKENS_8 = _linear([], _BY_TOKEN, [32, 8])
TOKENS_16 = _linear([[0, 8]], _BY_TOKEN, [32, 16])
TOKENS_32 = _linear([[0, 8], [0, 16]], _BY_TOKEN, [32, 32])
TOKENS_64 = _linear([[0, 8], [0, 16], [0, 32]], _BY_TOKEN, [32, 64])
# TOKENS_64 with each 8 x 8 tile transposed.
TRANSPOSED_64 = gl.constexpr(
    gl.DistributedLinearLayout(
        [[1, 0], [0, 8], [0, 16], [0, 32]], [[2, 0], [4, 0], [0, 1], [0, 2], [0, 4]], _BY_TOKEN, [], [32, 64]
    )
)
# [k; q], or [akk; aqk].
STACKED_32 = _linear([[0, 8], [0, 16], [32, 0]], _BY_TOKEN, [64, 32])
STACKED_64 = _linear([[0, 8], [0, 16], [0, 32], [32, 0]], _BY_TOKEN, [64, 64])
# The same, in the order of registers in which a tensor core takes its left operand.
INTERLEAVED_64 = _linear([[32, 0], [0, 8], [0, 16], [0, 32]], _BY_TOKEN, [64, 64])
# A warp has all tokens of 16 channels, and rows 2 apart fall in different banks.
CHANNELS = gl.constexpr(gl.BlockedLayout([2, 2], [4, 8], [1, 4], [1, 0]))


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
def split_tiles(x):
    """[32, 64] as eight [32, 8], of each of which a warp has one 8 x 8 tile."""
    halves, tiles = split_columns(x, TOKENS_32), ()
    for half in gl.static_range(2):
        quarters = split_columns(halves[half], TOKENS_16)
        tiles += split_columns(quarters[0], TOKENS_8) + split_columns(quarters[1], TOKENS_8)
    return tiles


@gluon.jit
def join_tiles(a, b, c, d):
    return join_columns(join_columns(a, b, TOKENS_16), join_columns(c, d, TOKENS_16), TOKENS_32)


@gluon.jit
def load_transposed_tiles(buffer):
    """As `split_tiles` of the buffer, with each 8 x 8 tile transposed."""
    tiles = gl.permute(gl.reshape(buffer.load(TRANSPOSED_64), [4, 8, 8, 8]), [0, 3, 2, 1])
    return split_tiles(gl.convert_layout(gl.reshape(tiles, [32, 64]), TOKENS_64, assert_trivial=True))
