"""Seeded random batches: any lengths, strides, slots and dtypes give the reference's results."""

from typing import NamedTuple

import pytest
import torch
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from kda_aot import Batch, decode, prefill
from kda_aot.reference import recurrence

from ..support.delta import (
    BF16,
    FP16,
    FP32,
    PREFILL_TOLERANCE,
    STORE_TOLERANCE,
    assert_near,
    expected,
    make_layer,
    make_states,
    starts_of,
)

SLOTS = 6
FLOATS = st.sampled_from([BF16, FP16, FP32])


class Call(NamedTuple):
    sequences: list  # of (length, slot, resumes)
    spare_tokens: int
    layer: dict
    state_dtype: torch.dtype
    index_dtype: torch.dtype
    pad_slot: int
    margins: list  # of (before, after) around each row of q, k, v, g, beta and the pool
    seed: int


@st.composite
def calls(draw, longest, compiled):
    """Where kernels are `compiled`, all that would need another binary is held to the usual layer."""
    slots = draw(st.lists(st.integers(-1, SLOTS), min_size=1, max_size=4, unique=True))
    sequences = [(draw(st.integers(0, longest)), slot, draw(st.booleans())) for slot in slots]
    key_heads = draw(st.integers(1, 2))
    layer = {"key_heads": key_heads, "heads": key_heads * draw(st.integers(1, 2)), "keys": 128}
    if not compiled:
        layer |= {
            "keys": draw(st.sampled_from([32, 48])),
            "values": draw(st.sampled_from([16, 40])),
            "dtype": draw(FLOATS),
            "gate": draw(st.sampled_from(["log", "softplus", "bounded"])),
            "per_head": draw(st.booleans()),
        }
    margin = st.sampled_from([0, 8, 24]) if compiled else st.integers(0, 9)
    return Call(
        sequences, draw(st.integers(1, 3)), layer, FP32 if compiled else draw(FLOATS),
        draw(st.sampled_from([torch.int32, torch.int64])), draw(st.sampled_from([-1, 0])),
        [(draw(margin), draw(margin)) for _ in range(6)], draw(st.integers(0, 2**16)),
    )  # fmt: skip


def between_nans(x, before, after):
    rows = x.new_full((len(x), before + x[0].numel() + after), torch.nan)
    return rows[:, before : before + x[0].numel()].view(x.shape).copy_(x)


def check(op, call):
    torch.manual_seed(call.seed)
    lengths, slots, resume = zip(*call.sequences, strict=True)
    dense, rule = make_layer(sum(lengths) + call.spare_tokens, **call.layer)
    before = make_states(SLOTS, dense, call.state_dtype)
    *inputs, pool = (between_nans(x, *margin) for x, margin in zip((*dense, before), call.margins, strict=True))
    starts = starts_of(lengths, call.index_dtype)
    table = torch.tensor(slots, dtype=call.index_dtype)
    batch = Batch(cu_seqlens=starts, slots=table, resume=torch.tensor(resume), pad_slot=call.pad_slot)
    out = op(*inputs, pool, rule=rule, batch=batch)

    live = [n for n, slot in enumerate(slots) if 0 <= slot < SLOTS and slot != call.pad_slot]
    initial = [before[slot] if n in live and resume[n] else None for n, slot in enumerate(slots)]
    wanted, final = expected(dense, rule, lengths, initial)
    is_live = torch.tensor([n in live for n, length in enumerate(lengths) for _ in range(length)], dtype=torch.bool)
    arithmetic = PREFILL_TOLERANCE[out.dtype] if op is prefill else STORE_TOLERANCE[FP32]
    written, others = [slots[n] for n in live], sorted({*range(SLOTS)} - {slots[n] for n in live})
    assert_near(out[: len(wanted)][is_live], wanted[is_live], max(arithmetic, STORE_TOLERANCE[out.dtype]))
    assert_near(pool[written], final[live], max(arithmetic, STORE_TOLERANCE[pool.dtype]))
    assert not out[: len(wanted)][~is_live].any() and not out[len(wanted) :].any()
    assert torch.equal(pool[others], before[others])


def check_random_calls(op, backend, longest):
    examples = {"cpu": 100, "interpreter": 10}.get(backend, 12)

    @settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(calls(longest, compiled=backend not in ("cpu", "interpreter")))
    def run(call):
        check(op, call)

    run()


def test_prefill(prefill_backend):
    check_random_calls(prefill, prefill_backend, longest=70)


def test_decode(backend):
    check_random_calls(decode, backend, longest=3)


@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_prefill_then_decode_equals_one_long_prefill(prefill_backend, per_head):
    inputs, rule = make_layer(70, heads=1, keys=128, gate="softplus", per_head=per_head)
    whole = make_states(1, inputs)
    state = whole.clone()
    wanted, pieces = prefill(*inputs, whole, rule=rule), [prefill(*inputs.between(0, 66), state, rule=rule)]
    pieces += [decode(*inputs.between(t, t + 1), state, rule=rule) for t in range(66, 70)]
    assert_near(torch.cat(pieces)[66:], wanted[66:], PREFILL_TOLERANCE[BF16])
    assert_near(state, whole, PREFILL_TOLERANCE[BF16])


@pytest.mark.parametrize(("device", "size"), [("cpu", 16), pytest.param("cuda", 128, marks=pytest.mark.gpu)])
def test_4096_sequences_in_decode(device, size):
    with torch.device(device):
        inputs, rule = make_layer((4096, 1), heads=2, keys=size)
        pool, slots = make_states(4096, inputs), torch.randperm(4096)
        out, final = recurrence(*inputs, pool[slots], rule)
        assert_near(decode(*inputs, pool, rule=rule, batch=Batch(slots=slots)), out, STORE_TOLERANCE[BF16])
        assert_near(pool[slots], final, STORE_TOLERANCE[FP32])
