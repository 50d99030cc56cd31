"""Reading a state with one token's q and k, without forming it from its slot and its records."""

import triton
import triton.language as tl

from ..common.activations import exp
from ..common.memory import within
from .prefetch import prefetch_rows
from .records import load_records

# Records are read so many at a time, so that their loads wait together.
GROUP = tl.constexpr(4)


@triton.jit
def read_records(ring, bases, pending, q, k, g, channels, masks):
    """The records' parts of read(q) and read(k), and G. `g` is the token's gate."""
    keys, values, gate_channels = channels
    is_key, is_value, is_gate = masks
    q_read, k_read = tl.zeros(values.shape, tl.float32), tl.zeros(values.shape, tl.float32)
    for end in tl.range(pending.count, 0, -GROUP, num_stages=1):
        for age in tl.static_range(1, GROUP + 1):
            number, is_record = end - age, end >= age
            u = load_records(bases[0], ring.updates, ring, pending, number, values, is_value & is_record)
            key = load_records(bases[1], ring.keys, ring, pending, number, keys, is_key & is_record)
            decayed = key.to(tl.float32) * exp(g)
            g += load_records(bases[2], ring.gates, ring, pending, number, gate_channels, is_gate & is_record)
            q_read += u.to(tl.float32) * tl.sum(decayed * q)
            k_read += u.to(tl.float32) * tl.sum(decayed * k)
    return q_read, k_read, g


@triton.jit
def read_slot(
    q, k, pool, offset, top, height, K: tl.constexpr, V: tl.constexpr, BLOCK_K: tl.constexpr, BLOCK_V: tl.constexpr,
    STRIP: tl.constexpr, STAGES: tl.constexpr, AHEAD: tl.constexpr,
):  # fmt: skip
    """S q and S k, for `height` rows from `top` on. It asks L2 for the strip that lies AHEAD rows further."""
    # A row is cut into runs of 128 bytes. It then lies in 8 threads, and its sum takes few shuffles.
    RUN: tl.constexpr = min(1024 // pool.ptr.dtype.element_ty.primitive_bitwidth, BLOCK_K)
    RUNS: tl.constexpr = BLOCK_K // RUN
    runs, values = tl.arange(0, RUNS * STRIP)[:, None], tl.arange(0, BLOCK_V)
    rows, keys = runs % STRIP, runs // STRIP * RUN + tl.arange(0, RUN)[None, :]
    q_runs, k_runs = tl.reshape(q, [RUNS, RUN])[:, None, :], tl.reshape(k, [RUNS, RUN])[:, None, :]
    q_read, k_read = tl.zeros([BLOCK_V], tl.float32), tl.zeros([BLOCK_V], tl.float32)
    for first in tl.range(0, height, STRIP, num_stages=STAGES):
        cells = pool.ptr + offset + (top + first) * pool.value + (rows * pool.value + keys * pool.key)
        strip = tl.load(cells, within(top + first + rows, V, STRIP) & within(keys, K, BLOCK_K), 0.0)
        if AHEAD and AHEAD < BLOCK_V:
            prefetch_rows(pool, offset, top + first + AHEAD, first + AHEAD < height, K, V, STRIP)
        strip, is_here = tl.reshape(strip, [RUNS, STRIP, RUN]).to(tl.float32), values // STRIP * STRIP == first
        q_read = tl.where(is_here, tl.gather(tl.sum(tl.sum(strip * q_runs, 0), 1), values % STRIP, 0), q_read)
        k_read = tl.where(is_here, tl.gather(tl.sum(tl.sum(strip * k_runs, 0), 1), values % STRIP, 0), k_read)
    return q_read, k_read
