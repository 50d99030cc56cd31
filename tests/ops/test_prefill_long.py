"""Prompts too long for the interpreter. On Hopper, few heads make these split along the sequence."""

import math
from dataclasses import replace
from itertools import pairwise

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.catalog.registry import algorithms_of
from kda_aot.reference import recurrence

from ..support.delta import BF16, PREFILL_TOLERANCE, assert_near, expected, make_layer, make_states, starts_of

TOLERANCE = PREFILL_TOLERANCE[BF16]
pytestmark = pytest.mark.gpu


@pytest.fixture(autouse=True, params=list(algorithms_of("prefill")))
def _each_algorithm(request, pin_prefill):
    pin_prefill(request.param)


def long_memory(tokens, **options):
    """A quarter of the channels hardly decay and beta is small, so a state reaches across segments."""
    inputs, rule = make_layer(tokens, keys=128, **options)
    if rule.gate == "log":
        return inputs._replace(g=inputs.g * 0.005, beta=inputs.beta * 0.1), rule
    bias = rule.dt_bias.clone()
    bias.view(-1)[::4] = -9
    return inputs._replace(beta=inputs.beta - 3), replace(rule, dt_bias=bias)


@pytest.mark.parametrize(
    "options",
    [{}, {"gate": "softplus"}, {"gate": "log"}, {"gate": "softplus", "per_head": True, "key_heads": 2}],
    ids=["bounded", "softplus", "log", "gdn"],
)
def test_long_sequences_among_short_ones(options):
    lengths = [1, 2077, 0, 40, 1100, 1]
    inputs, rule = long_memory(sum(lengths), heads=4, **options)
    state = make_states(len(lengths), inputs)
    out, final = expected(inputs, rule, lengths, state)
    prefill(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)), out=inputs.v)
    assert_near(inputs.v, out, TOLERANCE)
    assert_near(state, final, TOLERANCE)


@pytest.mark.parametrize("per_head", [False, True])
def test_ill_conditioned_chunks_in_every_segment(per_head):
    inputs, rule = long_memory(2048, heads=2, gate="log", per_head=per_head)
    for start in range(96, 2048, 256):
        inputs.k[start + 1 : start + 64] = inputs.k[start]
        inputs.beta[start : start + 64] = 1.9
    state = make_states(1, inputs)
    out, final = expected(inputs, rule, [2048], state)
    prefill(*inputs, state, rule=rule, out=inputs.v)
    assert_near(inputs.v, out, TOLERANCE)
    assert_near(state, final, TOLERANCE)


@pytest.mark.parametrize("layout", ["vk", "kv"])
def test_checkpoints_anywhere_in_a_long_sequence(layout):
    inputs, rule = long_memory(2048, heads=2)
    initial = make_states(1, inputs) if layout == "vk" else make_states(1, inputs).transpose(-1, -2)
    offsets = [0, 16, 256, 448, 512, 1040, 2032, 2048]
    wanted, outputs = [initial[0]], []
    for start, end in pairwise(offsets):
        out, after = recurrence(*inputs.between(start, end), wanted[-1], rule)
        wanted.append(after)
        outputs.append(out)
    for offset, state in zip(offsets, wanted, strict=True):
        saved, final = torch.full_like(initial, torch.nan), torch.full_like(initial, torch.nan)
        checkpoints = Checkpoints(states=saved, offsets=torch.tensor([offset]), at_start=True)
        out = prefill(*inputs, initial, rule=rule, final_state=final, checkpoints=checkpoints)
        assert_near(saved[0], state, TOLERANCE)
        assert_near(final[0], wanted[-1], TOLERANCE)
        assert_near(out, torch.cat(outputs), TOLERANCE)


def test_long_batch_with_a_padded_row_and_a_16_bit_pool():
    inputs, rule = long_memory((3, 1500), heads=2)
    pool = make_states(4, inputs, BF16)
    before = pool.clone()
    wanted, final = recurrence(*inputs, pool[[3, 0, 1]], rule)
    out = prefill(*inputs, pool, rule=rule, batch=Batch(slots=torch.tensor([3, -1, 1])))
    assert_near(out[[0, 2]], wanted[[0, 2]], TOLERANCE)
    assert not out[1].any()
    assert_near(pool[[3, 1]], final[[0, 2]], TOLERANCE)
    assert torch.equal(pool[[0, 2]], before[[0, 2]])


def test_4096_sequences():
    inputs, rule = make_layer((4096, 3), heads=4, keys=128)
    state = make_states(4096, inputs)
    out, final = recurrence(*inputs, state, rule)
    batch = Batch(cu_seqlens=starts_of([3] * 4096))
    assert_near(
        prefill(*inputs.map(lambda x: x.flatten(0, 1)), state, rule=rule, batch=batch), out.flatten(0, 1), TOLERANCE
    )
    assert_near(state, final, TOLERANCE)


@pytest.mark.parametrize(
    ("heads", "options"), [(12, {}), (96, {}), (32, {"gate": "softplus"}), (32, {"gate": "softplus", "per_head": True})]
)
def test_a_full_gpu_repeats_bit_for_bit(heads, options):
    lengths = [1300, 547, 1, 2048, 0, 963, 271, 3062]
    inputs, rule = make_layer(sum(lengths), heads=heads, keys=128, **options)
    inputs.g[::97] *= 20
    state, batch = make_states(len(lengths), inputs), Batch(cu_seqlens=starts_of(lengths))
    first, final = torch.empty_like(state), torch.empty_like(state)
    wanted = prefill(*inputs, state, rule=rule, batch=batch, final_state=first)
    assert wanted.isfinite().all()
    for _ in range(100):
        assert torch.equal(prefill(*inputs, state, rule=rule, batch=batch, final_state=final), wanted)
        assert torch.equal(final, first)


FORGETFUL = {"bounded": {}, "log": {"gate": "log"}, "gdn": {"gate": "softplus", "per_head": True, "key_heads": 2}}


def forgetful(tokens, heads, kind):
    """Any 64 tokens erase the past, so on Hopper a later piece needs only a warm-up."""
    inputs, rule = make_layer(tokens, heads, 128, **FORGETFUL[kind])
    if kind == "log":
        return inputs._replace(g=inputs.g - 1), rule
    return inputs, replace(rule, A_log=0 * rule.A_log, dt_bias=rule.dt_bias + 3)


def assert_near_in_every_tile(actual, wanted, tolerance=TOLERANCE):
    for tile, wanted_tile in zip(actual.split(64), wanted.split(64), strict=True):
        assert_near(tile, wanted_tile, tolerance)


@pytest.mark.parametrize("kind", FORGETFUL)
@pytest.mark.parametrize(
    ("dtype", "layout"), [(torch.float32, "vk"), (BF16, "vk"), (torch.float32, "kv"), (BF16, "kv")]
)
def test_forgetful_sequences_in_place_after_a_loud_past(kind, dtype, layout):
    lengths, slots, offsets = [2077, 0, 40, 1100], [3, 1, 0, 2], [1500, 0, 7, 1100]
    inputs, rule = forgetful(sum(lengths), 4, kind)
    inputs.v[:700] *= 1e7
    pool = make_states(4, inputs, dtype) if layout == "vk" else make_states(4, inputs, dtype).mT
    saved, initial = torch.zeros_like(pool), pool[slots]
    batch = Batch(cu_seqlens=starts_of(lengths), slots=torch.tensor(slots))
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor(offsets))
    out = prefill(*inputs, pool, rule=rule, batch=batch, checkpoints=checkpoints)
    wanted, final = expected(inputs, rule, lengths, initial)
    assert_near_in_every_tile(out, wanted)
    assert_near(pool[slots], final, TOLERANCE)
    assert_near(saved[0], recurrence(*inputs.between(0, 1500), initial[0], rule)[1], TOLERANCE)
    assert_near(saved[3], final[3], TOLERANCE)


@pytest.mark.parametrize("kind", ["bounded", "gdn"])
def test_one_gate_that_never_decays_among_forgetful_ones(kind):
    inputs, rule = forgetful(3000, 4, kind)
    rule.dt_bias.view(-1)[2] = -40
    inputs.beta.sub_(4)
    state = 1e7 * make_states(1, inputs)
    wanted, final = expected(inputs, rule, [3000], state)
    assert_near_in_every_tile(prefill(*inputs, state, rule=rule), wanted)
    assert_near(state, final, TOLERANCE)


@pytest.mark.parametrize("per_head", [False, True])
def test_a_loud_past_that_fades_over_several_segments(request, per_head):
    if request.node.callspec.params["_each_algorithm"] == "hopper":
        request.applymarker(pytest.mark.xfail(reason="its exact split reaches 8.5e-3", raises=AssertionError))
    inputs, rule = make_layer(3072, 2, 128, gate="log", per_head=per_head)
    inputs.g.fill_(-3 / 64 * math.log(2))  # exact in fp16 as a power of 2, or its rounding would add up over the fade
    inputs.v[:512] *= 1e16
    # Outputs come from a state that has been rounded through dozens of chunks. Losing that state would give 1.
    assert_near_in_every_tile(prefill(*inputs, rule=rule), recurrence(*inputs, None, rule)[0], 8e-3)


@pytest.mark.parametrize("kind", ["log", "gdn"])
def test_ill_conditioned_chunks_in_a_warm_up(kind):
    inputs, rule = make_layer(2048, 2, 128, gate="log", per_head=kind == "gdn")
    inputs.g.fill_(-3)
    for start in range(32, 2048, 64):
        inputs.k[start + 1 : start + 24], inputs.beta[start : start + 24] = inputs.k[start], 1.95
        inputs.g[start : start + 24] = 0
    assert_near_in_every_tile(prefill(*inputs, rule=rule), recurrence(*inputs, None, rule)[0])
