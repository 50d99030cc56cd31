"""The gated RMS norm of a usual layer, in fp32:

    out = x / sqrt(share * sum(x^2) + eps) * weight * activation(gate)

x, gate, out: [tokens, heads, D], in one dtype    weight: dense [D], in that or fp32    fp8_scale: [1], or absent

It is `norm` without the choices that cost registers. A program owns BLOCK_R tokens of one head, and takes them in
STRIPS strips, which share the registers and the conversion of the weight.
"""

import triton
import triton.language as tl

from ..common.activations import gated
from ..common.memory import FP32, admit_next_kernel, await_inputs, decode_float, fetch_float
from ..common.pairs import narrowed, widened
from .fp8 import store_e4m3
from .tiles import tile_offsets


@triton.jit
def _normalized(raw, raw_gate, gain, share, eps, silu, IN_PAIRS: tl.constexpr):
    x = widened(raw, IN_PAIRS)
    return gated(x * tl.rsqrt(share * tl.sum(x * x, 1) + eps)[:, None] * gain, widened(raw_gate, IN_PAIRS), silu)


@triton.jit
def gated_norm(
    x, gate, out, weight, fp8_scale, heads, length, size, share, eps, silu,
    BLOCK_D: tl.constexpr, BLOCK_R: tl.constexpr, STRIPS: tl.constexpr, NATIVE_FP8: tl.constexpr,
    IN_PAIRS: tl.constexpr, DEPENDENT_LAUNCH: tl.constexpr,
):  # fmt: skip
    STRIP: tl.constexpr = BLOCK_R // STRIPS
    head, first = tl.program_id(0) % heads, tl.program_id(0) // heads * BLOCK_R
    steps, channels = tl.arange(0, STRIP)[:, None], tl.arange(0, BLOCK_D)[None, :]
    left, is_channel = length - first - steps, channels < size
    sources = x.ptr + tile_offsets(x, first, head, steps, channels)
    gates = gate.ptr + tile_offsets(gate, first, head, steps, channels)
    sinks = tile_offsets(out, first, head, steps, channels)
    admit_next_kernel(DEPENDENT_LAUNCH)
    await_inputs(DEPENDENT_LAUNCH)

    raws, raw_gates = (), ()
    for top in tl.static_range(0, BLOCK_R, STRIP):
        raws += (tl.load(sources + top * x.token, (top < left) & is_channel, 0.0),)
        raw_gates += (tl.load(gates + top * gate.token, (top < left) & is_channel, 0.0),)
    scale = fetch_float(fp8_scale, 0, True)
    # Loaded for each row, the weight arrives in the threads that need it, and passes through no shared memory.
    columns = tl.broadcast_to(channels, raws[0].shape)
    if weight.kind == FP32:
        gain = tl.load(weight.ptr.to(tl.pointer_type(tl.float32)) + columns, (left > 0) & is_channel, 0.0)
    else:
        gain = tl.load(weight.ptr + columns, (left > 0) & is_channel, 0.0).to(tl.float32)
    tl.debug_barrier()  # the output may be an input, which every thread has now read

    # Each branch has its own arithmetic: shared between them, the values would be rounded one at a time.
    if fp8_scale.kind != 0:
        divisor = decode_float(fp8_scale, scale)
        for strip in tl.static_range(STRIPS):
            y = narrowed(_normalized(raws[strip], raw_gates[strip], gain, share, eps, silu, IN_PAIRS), x, IN_PAIRS)
            cells, mask = sinks + strip * STRIP * out.token, (strip * STRIP < left) & is_channel
            store_e4m3(out, cells, widened(y, IN_PAIRS), divisor, mask, NATIVE_FP8)
    else:
        for strip in tl.static_range(STRIPS):
            y = narrowed(_normalized(raws[strip], raw_gates[strip], gain, share, eps, silu, IN_PAIRS), x, IN_PAIRS)
            tl.store(out.ptr + sinks + strip * STRIP * out.token, y, (strip * STRIP < left) & is_channel)
