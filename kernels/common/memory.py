"""Loads, stores and launch ordering. `kda_aot.catalog.arguments` describes the structures.

A tensor whose dtype is known only at run time has an int16 pointer and a `kind`, which is 0 if it is absent.
"""

import triton
import triton.language as tl
from triton.language.extra.cuda import gdc_launch_dependents, gdc_wait

from .constants import ADMIT_FIRST, ADMIT_WITH_INPUTS, KINDS

BF16, FP16, FP32 = tl.constexpr(KINDS["bf16"]), tl.constexpr(KINDS["fp16"]), tl.constexpr(KINDS["fp32"])
FIRST, WITH_INPUTS = tl.constexpr(ADMIT_FIRST), tl.constexpr(ADMIT_WITH_INPUTS)


@triton.jit
def await_inputs(DEPENDENT_LAUNCH: tl.constexpr):
    """A dependent launch starts while the previous kernel drains, and may trust no memory before this."""
    if DEPENDENT_LAUNCH:
        gdc_wait()
    if DEPENDENT_LAUNCH == WITH_INPUTS:
        gdc_launch_dependents()


@triton.jit
def admit_next_kernel(DEPENDENT_LAUNCH: tl.constexpr):
    """Let the next kernel start early. Its `await_inputs` still waits for all of this one."""
    if DEPENDENT_LAUNCH == FIRST:
        gdc_launch_dependents()


@triton.jit
def prefetch(cells):
    """Ask L2 for the lines that hold these cells. NVIDIA only."""
    tl.inline_asm_elementwise("prefetch.global.L2 [$1];", "=r,l", [cells], tl.int32, False, 1)


@triton.jit
def present(ptr):
    return ptr.to(tl.int64) != 0


@triton.jit
def within(positions, SIZE: tl.constexpr, BLOCK: tl.constexpr):
    """positions < SIZE, as a constant where blocks tile SIZE exactly."""
    if SIZE % BLOCK == 0:
        return tl.full(positions.shape, True, tl.int1)
    else:
        return positions < SIZE


@triton.jit
def row_offset(rows, n, token, head):
    """Of one head's channels. `token` counts through the whole batch, and belongs to sequence n."""
    return n.to(tl.int64) * rows.gap + tl.cast(token, tl.int64) * rows.token + head.to(tl.int64) * rows.head


@triton.jit
def widen(bits, kind):
    """16 bits of bf16 or fp16, as fp32."""
    brain, half = bits.to(tl.bfloat16, bitcast=True), bits.to(tl.float16, bitcast=True)
    return tl.where(kind == BF16, brain.to(tl.float32), half.to(tl.float32))


@triton.jit
def narrow(x, kind):
    """fp32, as 16 bits of bf16 or fp16."""
    return tl.where(
        kind == BF16, x.to(tl.bfloat16).to(tl.int16, bitcast=True), x.to(tl.float16).to(tl.int16, bitcast=True)
    )


@triton.jit
def fetch_float(source, offsets, mask):
    """Start loading from a tensor whose dtype is known only at run time. `decode_float` waits for it."""
    wide = source.kind == FP32
    words = tl.load(source.ptr.to(tl.pointer_type(tl.float32)) + offsets, mask & wide, 0.0)
    return words, tl.load(source.ptr + offsets, mask & (source.kind != 0) & ~wide, 0)


@triton.jit
def decode_float(source, fetched):
    return tl.where(source.kind == FP32, fetched[0], widen(fetched[1], source.kind))


@triton.jit
def load_float(source, offsets, mask):
    """Load as fp32 from a small tensor whose dtype may be known only at run time. Masked or absent is zero."""
    if source.ptr.dtype.element_ty == tl.int16:
        return decode_float(source, fetch_float(source, offsets, mask))
    else:
        return tl.load(source.ptr + offsets, mask, 0.0).to(tl.float32)


@triton.jit
def store_float(sink, offsets, x, mask):
    """Store fp32 in a tensor whose dtype may be known only at run time."""
    if sink.ptr.dtype.element_ty != tl.int16:
        tl.store(sink.ptr + offsets, x.to(sink.ptr.dtype.element_ty), mask)
    elif sink.kind == FP32:
        tl.store(sink.ptr.to(tl.pointer_type(tl.float32)) + offsets, x, mask)
    elif sink.kind == BF16:
        tl.store(sink.ptr.to(tl.pointer_type(tl.bfloat16)) + offsets, x.to(tl.bfloat16), mask)
    else:
        tl.store(sink.ptr.to(tl.pointer_type(tl.float16)) + offsets, x.to(tl.float16), mask)
