"""Seeded calls of every op that reads an index table, with wild entries, and a guard band round every tensor."""

import random
from functools import partial
from unittest.mock import patch

import torch

import kda_aot
from kda_aot import Batch, Checkpoints, Rule
from kda_aot.ops.chunk_indices import fill_chunk_indices
from kda_aot.ops.copy_rows import copy_rows

from .delta import BF16, FP32

BAND, SLOTS, HEADS, TAPS, STEPS = 256, 6, 2, 4, 3
RULE = Rule(gate="softplus", beta="sigmoid", normalize_qk=True)


class Arena:
    """The same seed gives the same tensors on any device. A float's band is NaN, and an index's names row 1."""

    def __init__(self, seed, device, head_size):
        self.random, self.device, self.size = random.Random(seed), device, head_size
        self._values, self.buffers = torch.Generator("cpu").manual_seed(seed), []
        self.sequences, self.cu_seqlens, self.computes_all = self.random.randint(1, 4), None, False

    def place(self, values):
        buffer = values.new_full([values.numel() + 2 * BAND], torch.nan if values.is_floating_point() else 1)
        buffer[BAND:-BAND] = values.flatten()
        self.buffers.append(buffer.to(self.device))
        return self.buffers[-1][BAND:-BAND].view(values.shape)

    def floats(self, *shape, dtype=BF16):
        return self.place(torch.randn(shape, generator=self._values, device="cpu").to(dtype))

    def output(self, *shape, dtype=BF16):
        return self.place(torch.full(shape, torch.inf, dtype=dtype, device="cpu"))

    def maybe(self, value):
        return self.random.choice((value, value, None))

    def flag(self):
        return self.random.random() < 0.5

    def flags(self, count):
        return self.place(torch.tensor([self.random.random() < 0.7 for _ in range(count)], device="cpu").bool())

    def indices(self, limit, *shape, distinct=False):
        """A third are outside range(limit), and some of those would be inside it with fewer bits."""
        dtype, count = self._index_dtype(), torch.Size(shape).numel()
        inside = self.random.sample(range(limit), min(limit, count)) + [-1] * count
        entries = inside[:count] if distinct else self.random.choices(range(limit), k=count)
        wild = (self.random.choice(self._beyond(dtype, limit) + self._below(dtype, limit)) for _ in entries)
        mixed = [self.random.choice((entry, entry, other)) for entry, other in zip(entries, wild, strict=True)]
        return self.place(torch.tensor(mixed, dtype=dtype, device="cpu").view(shape))

    def starts(self, tokens):
        """Rising from 0 once they are clamped to the tokens, unless `cu_seqlens` is set."""
        dtype = self._index_dtype()
        first = self.random.choice([0, 0, self.random.choice(self._below(dtype, tokens))])
        ends = sorted(self.random.randint(0, tokens + 1) for _ in range(self.sequences))
        entries = [first, *(self.random.choice(self._beyond(dtype, tokens)) if n >= tokens else n for n in ends)]
        return self.place(torch.tensor(self.cu_seqlens or entries, dtype=dtype, device="cpu"))

    def batch(self, tokens, *columns, accepted=False):
        n = self.sequences
        return Batch(
            cu_seqlens=tokens and self.starts(tokens),
            slots=self.indices(SLOTS, n, *columns, distinct=True),
            resume=self.maybe(self.flags(n)),
            accepted=self.maybe(self.indices(STEPS + 1, n)) if accepted else None,
            pad_slot=self.random.choice((-1, 0)),
            compute_padded=self.flag() or self.computes_all,
        )

    def inputs(self, tokens):
        return [*(self.floats(tokens, HEADS, self.size) for _ in range(4)), self.floats(tokens, HEADS)]

    def states(self, *lead, dtype=FP32):
        return self.floats(*lead, HEADS, self.size, self.size, dtype=dtype)

    def _index_dtype(self):
        return self.random.choice((torch.int32, torch.int64, torch.int64))

    def _beyond(self, dtype, limit):
        wide = [2**31, 2**32, 2**32 + self.random.randrange(limit), 2**62 + 1] if dtype == torch.int64 else []
        return [limit, torch.iinfo(dtype).max, *wide]

    def _below(self, dtype, limit):
        wide = [-(2**32) + self.random.randrange(limit), -(2**31) - 1] if dtype == torch.int64 else []
        return [-1, torch.iinfo(dtype).min, *wide]


def prefill(a, tokens=70):
    n, unit = a.sequences, a.random.choice((1, 16, 2**30))
    cuts = Checkpoints(states=a.states(n), offsets=a.indices(tokens // unit + 1, n), unit=unit, at_start=a.flag())
    extra = a.random.choice([{}, {"checkpoints": cuts}, {"checkpoints": cuts}, {"history": a.states(3, dtype=BF16)}])
    return kda_aot.prefill(
        *a.inputs(tokens), a.states(SLOTS), rule=RULE, batch=a.batch(tokens), final_state=a.maybe(a.states(n)),
        out=a.output(tokens, HEADS, a.size), **extra,
    )  # fmt: skip


def decode(a, tokens=5):
    batch = a.batch(tokens, STEPS, accepted=True) if a.flag() else a.batch(tokens)
    out = a.output(tokens, HEADS, a.size)
    return kda_aot.decode(*a.inputs(tokens), a.states(SLOTS), rule=RULE, batch=batch, out=out)


def verify(a, tokens=6):
    n = a.sequences
    return kda_aot.verify(
        *a.inputs(tokens), a.states(SLOTS), a.states(SLOTS, STEPS), rule=RULE, batch=a.batch(tokens), commit=a.flag(),
        rows=a.indices(SLOTS, n, distinct=True), parents=a.maybe(a.indices(STEPS, n, STEPS)),
        out=a.output(tokens, HEADS, a.size),
    )  # fmt: skip


def decode_fused(a):
    n, channels = a.sequences, 3 * HEADS * a.size
    return kda_aot.decode_fused(
        a.floats(n, channels), *a.inputs(n)[3:], a.states(SLOTS), a.floats(SLOTS - 1, channels, TAPS - 1),
        a.floats(channels, TAPS), rule=RULE, batch=a.batch(None), out=a.output(n, HEADS, a.size),
    )  # fmt: skip


def _convolve(op, a, tokens, accepted=False, **drafts):
    x, weight, out = a.floats(tokens, a.size), a.floats(a.size, TAPS), a.output(tokens, a.size)
    shape, dtype = (a.size, TAPS - 2 + STEPS), a.random.choice((BF16, BF16, FP32))
    dtype = drafts["windows"].dtype if drafts else dtype
    state = a.floats(SLOTS, *shape, dtype=dtype) if a.flag() else a.floats(SLOTS, *shape[::-1], dtype=dtype).mT
    batch, given = a.batch(tokens, accepted=accepted), None if a.cu_seqlens else a.maybe(out)
    with patch("kda_aot.ops.conv.dense_like", return_value=out):  # a new output has bands too
        return op(x, weight, None, state, batch=batch, silu=True, out=given, **drafts)


def causal_conv(a, tokens=70):
    return _convolve(kda_aot.causal_conv, a, tokens)


def causal_conv_update(a, tokens=7):
    return _convolve(kda_aot.causal_conv_update, a, tokens, accepted=True)


def conv_drafts(a, tokens=7):
    table = partial(a.indices, STEPS, a.sequences, STEPS)
    tree = a.random.choice([{}, {"parents": table()}, {"parents": table(), "links": (table(), table())}])
    windows, rows = a.floats(SLOTS, STEPS, a.size, TAPS - 1), a.indices(SLOTS, a.sequences, distinct=True)
    return _convolve(kda_aot.causal_conv_update, a, tokens, windows=windows, rows=rows, **tree)


def chunk_cumsum(a, tokens=40):
    g, out = a.floats(1, tokens, HEADS), a.output(1, tokens, HEADS, dtype=FP32)
    return kda_aot.chunk_cumsum(g, 8, cu_seqlens=a.starts(tokens), reverse=a.flag(), out=out)[0]


def chunk_indices(a):
    starts = a.indices(40, a.sequences + 1)
    fill_chunk_indices(starts, a.random.choice((1, 8, 2**31 - 1)), a.place(starts.cpu().new_full((9, 2), 7)))


def gather_states(a):
    n = a.sequences
    kda_aot.gather_states(a.floats(SLOTS, 24), a.indices(SLOTS, n), a.maybe(a.flags(n)), out=a.output(n, 24))


def copied_rows(a):
    n = a.sequences
    copy_rows(
        a.floats(SLOTS, STEPS, 24), a.floats(SLOTS, 24), a.indices(SLOTS, n, distinct=True), steps=a.indices(STEPS, n),
        source_rows=a.maybe(a.indices(SLOTS, n)), flags=a.maybe(a.flags(n)),
    )  # fmt: skip


PACKED = prefill, decode, verify, causal_conv, causal_conv_update, conv_drafts, chunk_cumsum
CALLS = *PACKED, decode_fused, chunk_indices, gather_states, copied_rows
