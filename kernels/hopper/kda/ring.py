"""The ring of the KDA pipeline. A stage's buffers change meaning as its chunk passes the barriers:

    barrier    set by    kq                write        v        squares        gains    decay
    loaded     load      [k; q]            raw gates    v
    normed     norm                                                             set
    factored   factor    [erase; read]     write                 [akk; aqk]     spent    set
    solved     solve                                             [solve; aqk]
    drained    state     spent             spent        spent    spent                   spent

Until `factored`, `squares` holds the chunk's reference exponents; in a steep chunk, it and `write` then hold the right
operands of two levels. Just before `drained`, `v` holds the chunk's output.
akk is in fp16, and the other matrices in bf16. Gates of another dtype than bf16 have a buffer of their own.
"""

from typing import NamedTuple

from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from ...split.runs import D
from ..layouts import FLAT, SQUARE, WIDE, WIDE_FP32, C
from ..loading import LOADER_WARPS
from ..sync import make_barriers


class Ring(NamedTuple):
    kq: gl.shared_memory_descriptor
    raw_gates: gl.shared_memory_descriptor
    write: gl.shared_memory_descriptor
    v: gl.shared_memory_descriptor
    squares: gl.shared_memory_descriptor
    decay: gl.shared_memory_descriptor
    gains: gl.shared_memory_descriptor  # what k and q are multiplied by
    stepwise: gl.shared_memory_descriptor  # from `solved` on, whether the chunk is ill-conditioned
    loaded: gl.shared_memory_descriptor
    normed: gl.shared_memory_descriptor
    factored: gl.shared_memory_descriptor
    solved: gl.shared_memory_descriptor
    drained: gl.shared_memory_descriptor


@gluon.jit
def make_ring(GATE_DTYPE: gl.constexpr, STAGES: gl.constexpr):
    write = gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, D], WIDE)
    if gl.bfloat16 == GATE_DTYPE:
        raw_gates = write
    else:
        LAYOUT: gl.constexpr = WIDE_FP32 if gl.float32 == GATE_DTYPE else WIDE
        raw_gates = gl.allocate_shared_memory(GATE_DTYPE, [STAGES, C, D], LAYOUT)
    return Ring(
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, D], WIDE),
        raw_gates,
        write,
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, C, D], WIDE),
        gl.allocate_shared_memory(gl.bfloat16, [STAGES, 2 * C, C], SQUARE),
        gl.allocate_shared_memory(gl.float32, [STAGES, D], FLAT),
        gl.allocate_shared_memory(gl.float32, [2 * STAGES, C], FLAT),
        gl.allocate_shared_memory(gl.int32, [STAGES, 1], FLAT),
        make_barriers(STAGES, 32 * LOADER_WARPS),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_barriers(STAGES),
        make_barriers(STAGES),
    )
