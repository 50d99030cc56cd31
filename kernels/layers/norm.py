"""Normalisation of rows, in fp32:

    s = x + residual;   out = (s / sqrt(share * sum(s^2) + eps) * weight + bias) * activation(gate)

x, gate, residual, residual_out, out: [batch, tokens, heads, D]    weight, bias: [D]    fp8_scale: [1]

`share` is 1 / D for the RMS norm and 1 for the L2 norm. All but x and out may be absent; `residual_out` receives s.
With `fp8_scale`, the result is rounded to x's dtype, divided by that, and stored as e4m3.
A program owns BLOCK_R tokens of one head.
"""

import triton
import triton.language as tl

from ..common.activations import gated
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, store_float
from .fp8 import store_e4m3


@triton.jit
def _tile(rows, place):
    n, token, head, steps, channels = place
    return row_offset(rows, n, token, head) + (steps[:, None] * rows.token + channels[None, :] * rows.channel)


@triton.jit
def norm(
    x, gate, residual, residual_out, out, weight, bias, fp8_scale, heads, length, size, share, eps, silu,
    BLOCK_D: tl.constexpr, BLOCK_R: tl.constexpr, NATIVE_FP8: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    head, block, blocks = tl.program_id(0) % heads, tl.program_id(0) // heads, tl.cdiv(length, BLOCK_R)
    n, first = block // blocks, block % blocks * BLOCK_R
    steps, channels = tl.arange(0, BLOCK_R), tl.arange(0, BLOCK_D)
    place, is_channel = (n, n * length + first, head, steps, channels), channels < size
    mask = (steps < length - first)[:, None] & is_channel[None, :]
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    raw = tl.load(x.ptr + _tile(x, place), mask, 0.0)
    s = raw.to(tl.float32)
    if residual.kind != 0:
        s += load_float(residual, _tile(residual, place), mask)
    y = s * tl.rsqrt(share * tl.sum(s * s, 1) + eps)[:, None]
    if weight.kind != 0:
        y *= load_float(weight, channels * weight.row, is_channel)[None, :]
    if bias.kind != 0:
        y += load_float(bias, channels * bias.row, is_channel)[None, :]
    if gate.kind != 0:
        y = gated(y, load_float(gate, _tile(gate, place), mask), silu)
    tl.debug_barrier()  # an output may be an input, which every thread has now read
    if residual_out.kind != 0:
        store_float(residual_out, _tile(residual_out, place), s, mask)
    if fp8_scale.kind != 0:
        scale = load_float(fp8_scale, 0, True)
        store_e4m3(out, _tile(out, place), y.to(raw.dtype).to(tl.float32), scale, mask, NATIVE_FP8)
    else:
        store_float(out, _tile(out, place), y, mask)
