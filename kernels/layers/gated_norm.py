"""The gated RMS norm of a usual layer, in fp32:

    out = x / sqrt(share * sum(x^2) + eps) * weight * activation(gate)

x, gate, out: [tokens, heads, D], in one dtype    weight: dense [D], in that or fp32    fp8_scale: [1], or absent

It is `norm` without the choices that cost registers. A program owns BLOCK_R tokens of one head.
"""

import triton
import triton.language as tl

from ..common.activations import gated
from ..common.memory import FP32, admit_next_kernel, await_inputs, decode_float, fetch_float
from ..common.pairs import narrowed, widened
from .fp8 import store_e4m3


@triton.jit
def _tile(rows, first, head, steps, channels):
    return (first.to(tl.int64) * rows.token + head.to(tl.int64) * rows.head) + (steps * rows.token + channels)


@triton.jit
def gated_norm(
    x, gate, out, weight, fp8_scale, heads, length, size, share, eps, silu,
    BLOCK_D: tl.constexpr, BLOCK_R: tl.constexpr, NATIVE_FP8: tl.constexpr, IN_PAIRS: tl.constexpr,
    DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    head, first = tl.program_id(0) % heads, tl.program_id(0) // heads * BLOCK_R
    steps, channels = tl.arange(0, BLOCK_R)[:, None], tl.arange(0, BLOCK_D)[None, :]
    mask = (steps < length - first) & (channels < size)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    raw = tl.load(x.ptr + _tile(x, first, head, steps, channels), mask, 0.0)
    raw_gate = tl.load(gate.ptr + _tile(gate, first, head, steps, channels), mask, 0.0)
    scale = fetch_float(fp8_scale, 0, True)
    # Loaded for each row, the weight arrives in the threads that need it, and passes through no shared memory.
    columns = tl.broadcast_to(channels, raw.shape)
    if weight.kind == FP32:
        gain = tl.load(weight.ptr.to(tl.pointer_type(tl.float32)) + columns, mask, 0.0)
    else:
        gain = tl.load(weight.ptr + columns, mask, 0.0).to(tl.float32)
    s = raw.to(tl.float32)
    y = s * tl.rsqrt(share * tl.sum(s * s, 1) + eps)[:, None] * gain
    y = gated(y, raw_gate.to(tl.float32), silu)
    tl.debug_barrier()  # the output may be an input, which every thread has now read
    if fp8_scale.kind != 0:
        rounded = widened(narrowed(y, x, IN_PAIRS), IN_PAIRS)
        store_e4m3(
            out, _tile(out, first, head, steps, channels), rounded, decode_float(fp8_scale, scale), mask, NATIVE_FP8
        )
    else:
        # Rounded in each branch: shared between them, the values would be converted one at a time.
        tl.store(out.ptr + _tile(out, first, head, steps, channels), y.to(raw.dtype), mask)
