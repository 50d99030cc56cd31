"""Control flow that the compilers must leave as it is written, since a partition has no register to spare."""

from triton.experimental import gluon
from triton.experimental.gluon import language as gl


@gluon.jit
def rolled(COUNT: gl.constexpr):
    """A loop count that neither LLVM nor ptxas can see through, and so cannot unroll."""
    return gl.num_programs(1) * COUNT  # the grid has one axis


@gluon.jit
def in_every_lane(condition):
    """A condition made `warp_uniform`, in Gluon. Otherwise each thread keeps the addresses behind the branch."""
    ASM: gl.constexpr = "{ .reg .pred p; setp.ne.u32 p, $1, 0; vote.sync.all.pred p, p, -1; selp.u32 $0, 1, 0, p; }"
    return gl.inline_asm_elementwise(ASM, "=r,r", [condition.to(gl.int32)], gl.int32, False, 1) != 0


@gluon.jit
def exit_partition():
    """End its warps. Triton would loop back for another partition, which keeps the values of all of them live in each.

    Every partition must do so, since one that returned would wait for the others.
    """
    gl.inline_asm_elementwise("cp.async.wait_all; exit;", "=r", [], gl.int32, False, 1)
