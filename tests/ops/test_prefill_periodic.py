"""Checkpoints every so many tokens."""

from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.reference import recurrence

from ..support.delta import BF16, FP32, PREFILL_TOLERANCE, assert_near, expected, make_layer, make_states, starts_of

TOLERANCE = PREFILL_TOLERANCE[BF16]


def layer(backend, tokens, **options):
    """Only a GPU's fast kernels need heads of 128."""
    inputs, rule = make_layer(tokens, 1, 16 if backend in ("interpreter", "cpu") else 128, **options)
    return inputs, replace(rule, dt_bias=rule.dt_bias - 3)


def check(inputs, rule, lengths, wanted, rows, slots=None):
    """`rows` gives the sequence and the tokens before the checkpoint that each row should get. The others stay."""
    pool, before, starts = make_states(len(lengths), inputs), wanted.states.clone(), starts_of(lengths)
    initial, (out, final) = pool.clone(), expected(inputs, rule, lengths, pool)
    found = prefill(*inputs, pool, rule=rule, batch=Batch(cu_seqlens=starts, slots=slots), checkpoints=wanted)
    if slots is None:
        assert_near(found, out, TOLERANCE)
        assert_near(pool, final, TOLERANCE)
    for row, saved in enumerate(wanted.states):
        if row in rows:
            n, tokens = rows[row]
            first = int(starts[n])
            assert_near(saved, recurrence(*inputs.between(first, first + tokens), initial[n], rule)[1], TOLERANCE)
        else:
            assert torch.equal(saved, before[row]), row


@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
@pytest.mark.parametrize(
    ("ends", "rows"),
    [
        ({}, {0: (0, 32), 1: (0, 64), 4: (3, 32)}),
        ({"at_start": True, "at_end": False}, {0: (0, 0), 1: (0, 32), 3: (2, 0), 4: (3, 0), 5: (3, 32)}),
    ],
    ids=["after each period", "entering each period"],
)
def test_each_sequence_fills_its_own_rows(prefill_backend, per_head, ends, rows):
    lengths = [64, 0, 5, 40]
    inputs, rule = layer(prefill_backend, sum(lengths), per_head=per_head)
    wanted = Checkpoints(states=make_states(7, inputs), period=32, first_rows=torch.tensor([0, 2, 3, 4]), **ends)
    check(inputs, rule, lengths, wanted, rows)


@pytest.mark.parametrize("dtype", [FP32, BF16])
def test_the_series_starts_at_any_offset(prefill_backend, dtype):
    lengths = [140, 70, 10, 10]
    inputs, rule = layer(prefill_backend, sum(lengths))
    wanted = Checkpoints(
        states=make_states(8, inputs, dtype), offsets=torch.tensor([7, 70, -1, 11]), period=64,
        first_rows=torch.tensor([0, 4, 6, 7], dtype=torch.int32),
    )  # fmt: skip
    check(inputs, rule, lengths, wanted, {0: (0, 7), 1: (0, 71), 2: (0, 135), 4: (1, 70)})


@pytest.mark.parametrize(
    ("first_rows", "slots", "rows"),
    [
        ([2, 0], [1, 3, -1, 2**32, 0], {0: (0, 96), 1: (1, 32)}),
        ([-1, 0], [2], {2: (1, 32)}),
        ([0, 0], [], {}),
        ([2, 2**32], None, {2: (0, 32), 3: (0, 64)}),
        ([2**31 - 2, 4], None, {}),
    ],
    ids=str,
)
def test_rows_out_of_range_are_skipped(prefill_backend, first_rows, slots, rows):
    inputs, rule = layer(prefill_backend, 128)
    slots = None if slots is None else torch.tensor(slots, dtype=torch.int64)
    banded = make_states(6, inputs)
    bands = banded[::5].clone()
    wanted = Checkpoints(states=banded[1:5], period=32, first_rows=torch.tensor(first_rows), slots=slots)
    check(inputs, rule, [96, 32], wanted, rows)
    assert torch.equal(banded[::5], bands)


def test_a_padded_sequence_has_none(prefill_backend):
    inputs, rule = layer(prefill_backend, 96)
    wanted = Checkpoints(states=make_states(3, inputs), period=32, first_rows=torch.tensor([0, 2]))
    check(inputs, rule, [64, 32], wanted, {2: (1, 32)}, slots=torch.tensor([-1, 1]))


def test_they_may_go_to_other_slots_of_the_state_pool(prefill_backend):
    inputs, rule = layer(prefill_backend, 70)
    pool = make_states(3, inputs)
    wanted = [recurrence(*inputs.between(0, tokens), pool[1], rule)[1] for tokens in (64, 70, 32)]
    every = Checkpoints(states=pool, period=32, first_rows=torch.tensor([0]), slots=torch.tensor([2, 0]))
    prefill(*inputs, pool, rule=rule, batch=Batch(slots=torch.tensor([1])), checkpoints=every)
    assert_near(pool, torch.stack(wanted), TOLERANCE)


@pytest.mark.gpu
@pytest.mark.parametrize("algorithm", ["hopper", "hopper_gdn"])
@pytest.mark.parametrize("offset", [0, 45])
def test_a_long_prompt_that_is_shared_among_multiprocessors(pin_prefill, algorithm, offset):
    pin_prefill(algorithm)
    inputs, rule = make_layer(3072, 2, 128, per_head=algorithm == "hopper_gdn")
    rule, cuts = replace(rule, dt_bias=rule.dt_bias + 3), range(offset or 256, 3073, 256)
    first = {"offsets": torch.tensor([offset]), "first_rows": torch.tensor([0])}
    wanted = Checkpoints(states=make_states(13, inputs), period=256, **first)
    check(inputs, rule, [3072], wanted, {row: (0, cut) for row, cut in enumerate(cuts)})


@pytest.mark.parametrize(
    ("fields", "options", "message"),
    [
        ({"period": 48}, {}, "checkpoints.period must be a multiple of 32"),
        ({"period": 0}, {}, "checkpoints.period must be an integer from 32"),
        ({"first_rows": None}, {}, "checkpoints.first_rows must be a tensor"),
        ({"first_rows": torch.tensor([0, 1])}, {}, r"checkpoints.first_rows must have shape \[sequences\]"),
        ({"slots": torch.zeros(2)}, {}, "checkpoints.slots must be int32 or int64"),
        ({"period": None, "offsets": torch.tensor([3])}, {}, "checkpoints.first_rows needs checkpoints.period"),
        ({"period": None, "first_rows": None}, {}, "checkpoints.offsets must be a tensor"),
        ({}, {"chunk_size": 64}, "must be a multiple of chunk_size"),
        ({}, {"history": torch.zeros(1, 1, 16, 16, dtype=BF16)}, "history and checkpoints.period"),
    ],
)
def test_bad_options_are_named(fields, options, message):
    inputs, rule = layer("cpu", 40)
    wanted = Checkpoints(states=torch.zeros(1, 1, 16, 16), period=32, first_rows=torch.tensor([0]))
    with pytest.raises((ValueError, TypeError), match=message):
        prefill(*inputs, rule=rule, checkpoints=replace(wanted, **fields), **options)
    assert not wanted.states.any()
