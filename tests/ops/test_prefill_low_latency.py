"""What is particular to the low-latency prefill. The tests of every algorithm cover the rest."""

from dataclasses import replace
from itertools import product

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.nearness import remoteness
from kda_aot.catalog.prefill import OP, Size
from kda_aot.catalog.registry import algorithms_of, candidate_plans, default_plans, parse_variant
from kda_aot.catalog.targets import TARGETS

from ..support.delta import BF16, PREFILL_TOLERANCE, assert_near, expected, make_layer, make_states, starts_of

KDA = parse_variant("prefill k=128 v=128 dtype=bf16 gate=bounded g=bf16 layout=vk history=0")
SM90, TOLERANCE = TARGETS["sm90"], PREFILL_TOLERANCE[BF16]
GATES = pytest.mark.parametrize(
    "options", [{}, {"gate": "softplus", "per_head": True, "key_heads": 2}], ids=["kda", "gdn"]
)


@pytest.mark.parametrize(
    ("heads", "sequences", "tokens", "chosen"),
    [(96, 1, 17, True), (12, 1, 512, True), (32, 1, 1000, True), (32, 4, 360, True), (96, 1, 1000, False)],
)
def test_the_nearest_default_is_this_one_only_for_small_work(heads, sequences, tokens, chosen):
    bucket, call = Bucket(KDA, heads, heads), Workload(sequences, tokens)
    nearest = min(OP.bins(bucket), key=lambda tuned: remoteness(bucket, call, bucket, tuned))
    assert (default_plans(bucket, nearest, SM90)[0].algorithm == "low_latency") == chosen


def test_a_few_long_prompts_are_not_taken_for_a_short_one_with_more_heads():
    bucket, call = Bucket(KDA, 6, 6), Workload(3, 7877)
    tuned = [(other, workload) for other in (bucket, Bucket(KDA, 24, 24)) for workload in OP.bins(other)]
    assert min(tuned, key=lambda row: remoteness(bucket, call, *row)) == (bucket, Workload(6, 8192))


@pytest.mark.parametrize(("chunk", "tuned"), [(None, False), (32, False), (64, True)])
def test_the_portable_prefill_is_tuned_only_where_gluon_cannot_serve(chunk, tuned):
    offered = {plan.algorithm for plan in candidate_plans(Bucket(KDA, 8, 8, chunk), Workload(1, 512), SM90)}
    assert ("portable" in offered, "low_latency" in offered) == (tuned, not tuned)


def test_it_needs_no_more_workspace_than_the_portable_prefill():
    algorithms, counts = algorithms_of("prefill"), (0, 1, 2, 31, 32, 33, 1000, 16384)
    for limits in map(Size._make, product(counts, counts, (1, 3, 96), (16, 128, 256), (2, 4))):
        assert algorithms["low_latency"].most_scratch_bytes(limits) <= algorithms["portable"].most_scratch_bytes(limits)


@pytest.mark.gpu
@GATES
@pytest.mark.parametrize("copies", [1, 9], ids=["half states", "whole states"])
def test_a_ragged_batch_with_padding_and_checkpoints(pin_prefill, options, copies):
    pin_prefill("low_latency")
    lengths, cuts, spare = [5, 0, 170, 33] * copies, [0, 0, 45, 33] * copies, 40
    inputs, rule = make_layer(sum(lengths) + spare, heads=4, keys=128, **options)
    state, starts = make_states(len(lengths), inputs), starts_of(lengths)
    out, final = expected(inputs, rule, lengths, state)
    _, at_cut = expected(inputs.between(5, 50), rule, [45], state[2:3])
    slots, saved, before = torch.arange(len(lengths)), torch.zeros_like(state), state.clone()
    slots[-1] = -1
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor(cuts))
    prefill(
        *inputs, state, rule=rule, batch=Batch(cu_seqlens=starts, slots=slots), checkpoints=checkpoints, out=inputs.v
    )
    assert_near(inputs.v[: starts[-2]], out[: starts[-2]], TOLERANCE)
    assert_near(state[:-1], final[:-1], TOLERANCE)
    assert_near(saved[2], at_cut[0], TOLERANCE)
    assert not inputs.v[starts[-2] :].any() and not saved[-1].any() and torch.equal(state[-1], before[-1])


@pytest.mark.gpu
@GATES
def test_half_and_whole_states_give_the_same_bits(pin_prefill, options):
    pin_prefill("low_latency")
    inputs, rule = make_layer((20, 200), heads=4, keys=128, **options)
    inputs.k[:, 70:100], inputs.beta[:, 70:100], inputs.g[:, 70:100] = inputs.k[:, 69:70], 3.0, -20.0  # ill-conditioned
    rule, states = replace(rule, beta="double_sigmoid"), make_states(20, inputs)
    alone = states[:1].clone()
    out = prefill(*inputs.between(0, 1), alone, rule=rule)
    assert torch.equal(prefill(*inputs, states, rule=rule)[:1], out) and torch.equal(states[:1], alone)


@pytest.mark.gpu
def test_tokens_with_no_sequence_are_zeroed(pin_prefill):
    pin_prefill("low_latency")
    inputs, rule = make_layer(40, keys=128)
    assert not prefill(*inputs, rule=rule, batch=Batch(cu_seqlens=starts_of([])), out=inputs.v).any()
