"""Normalisation of rows, in fp32:

    s = x + residual;   out = (s / sqrt(share * sum(s^2) + eps) * weight + bias) * activation(gate)

x, gate, residual, residual_out, out: [batch, tokens, heads, D]    weight, bias: [D]

`share` is 1 / D for the RMS norm and 1 for the L2 norm. All but x and out may be absent; `residual_out`
receives s. A program owns BLOCK_R rows.
"""

import triton
import triton.language as tl

from ..common.activations import gated
from ..common.memory import admit_next_kernel, await_inputs, load_float, row_offset, store_float


@triton.jit
def _tile(rows, place, channels):
    return row_offset(rows, place[0], place[1], place[2])[:, None] + channels[None, :] * rows.channel


@triton.jit
def norm(
    x, gate, residual, residual_out, out, weight, bias, row_count, heads, length, size, share, eps, silu,
    BLOCK_D: tl.constexpr, BLOCK_R: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    rows, channels = tl.program_id(0) * BLOCK_R + tl.arange(0, BLOCK_R), tl.arange(0, BLOCK_D)
    place = (rows // heads // length, rows // heads, rows % heads)  # as `row_offset` takes it
    is_channel = channels < size
    mask = (rows < row_count)[:, None] & is_channel[None, :]
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    s = tl.load(x.ptr + _tile(x, place, channels), mask, 0.0).to(tl.float32)
    raw_gate = load_float(gate, _tile(gate, place, channels), mask)
    gain = tl.where(weight.kind != 0, load_float(weight, channels * weight.row, is_channel), 1.0)
    if residual.kind != 0:
        s += load_float(residual, _tile(residual, place, channels), mask)
    y = s * tl.rsqrt(share * tl.sum(s * s, 1) + eps)[:, None] * gain[None, :]
    if bias.kind != 0:
        y += load_float(bias, channels * bias.row, is_channel)[None, :]
    if gate.kind != 0:
        y = gated(y, raw_gate, silu)
    tl.debug_barrier()  # an output may be an input, which every thread has now read
    if residual_out.kind != 0:
        store_float(residual_out, _tile(residual_out, place, channels), s, mask)
    store_float(out, _tile(out, place, channels), y, mask)
