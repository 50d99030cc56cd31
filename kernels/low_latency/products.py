"""What `prepare` computes from a chunk's q and k under either kind of gate."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia.hopper import fence_async_shared, warpgroup_mma

from ..common.activations import inverse_norm
from ..hopper.layouts import WIDE
from ..hopper.packed import to_fp32
from ..hopper.versions import barrier
from .layouts import TILED, C, accumulator_layout, left_operand, relabel


@gluon.jit
def norm_gains(x, rule):
    """What each token of q or k is multiplied by."""
    wide = to_fp32(x)
    return inverse_norm(gl.sum(wide * wide, 1), rule)


@gluon.jit
def right_operand(x):
    """x in shared memory, for a wgmma."""
    shared = gl.allocate_shared_memory(x.dtype, x.shape, WIDE, x)
    fence_async_shared()
    return shared


@gluon.jit
def paired_product(a, b, right):
    """a right and b right, as one wgmma of 64 rows. They alternate in eights, so that a thread keeps its token."""
    INNER: gl.constexpr = right.shape[0]
    WIDTH: gl.constexpr = right.shape[1]
    left = gl.reshape(gl.permute(gl.reshape(gl.join(a, b), [4, 8, INNER, 2]), [0, 3, 1, 2]), [2 * C, INNER])
    zero = gl.zeros([2 * C, WIDTH], gl.float32, accumulator_layout(WIDTH, 4))
    barrier()  # every warp has stored its part of `right`
    both = warpgroup_mma(left_operand(left, WIDTH), right, zero, use_acc=False)
    first, second = gl.split(gl.reshape(gl.permute(gl.reshape(both, [4, 2, 8, WIDTH]), [0, 2, 3, 1]), [C, WIDTH, 2]))
    return relabel(first, TILED), relabel(second, TILED)
