"""Gates at the ends of their range, and the conventions that they come in."""

import math
from dataclasses import replace

import pytest
import torch

from kda_aot import Rule, activate_gate, decode, prefill, verify

from ..support.delta import BF16, FP16, assert_near, expected, make_states
from .checks import CHUNKED, OUT, STATE, assert_heads_near, check_prefill, layer

in_prefill, in_decode = pytest.mark.usefixtures("prefill_backend"), pytest.mark.usefixtures("backend")
both_decays = pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])


@in_prefill
@both_decays
def test_steep_decay_beside_none(per_head):
    inputs, rule = layer(64, heads=4, gate="log", per_head=per_head)
    for head, steep in enumerate([-5, -6, -20, -1000]):
        inputs.g[:, head] = steep
    if not per_head:
        inputs.g[..., ::2] = 0
    check_prefill(inputs, rule, [64], make_states(1, inputs))


@in_prefill
@pytest.mark.parametrize("bound", [-6.0, -20.0, -1000.0])
def test_a_steep_bound_is_held(bound):
    inputs, rule = layer(64)
    inputs.g[..., ::2], inputs.g[..., 1::2] = 200, -200
    check_prefill(inputs, replace(rule, lower_bound=bound), [64], make_states(1, inputs))


@pytest.mark.parametrize("bound", [-1001.0, -math.inf, math.nan, 0.5])
def test_a_bound_that_cannot_be_held_is_refused(bound):
    inputs, rule = layer(4)
    with pytest.raises(ValueError, match="lower_bound"):
        prefill(*inputs, rule=replace(rule, lower_bound=bound))


@in_prefill
@pytest.mark.parametrize("lengths", [[20], [63, 65]], ids=str)
def test_steep_decay_in_tails_and_at_borders(lengths):
    inputs, rule = layer(sum(lengths), gate="log")
    inputs.g.fill_(-5)
    check_prefill(inputs, rule, lengths, make_states(len(lengths), inputs))


@in_prefill
@both_decays
def test_small_gates_after_large_ones_still_decay(per_head):
    """Only token 47 writes, so what is left of it shows the decay of the 16 tokens that follow."""
    inputs, rule = layer(64, gate="log", per_head=per_head)
    inputs.g[:48], inputs.g[48:], inputs.beta[48:] = -1000, -0.001, 0
    state, written = make_states(1, inputs), expected(inputs.between(0, 48), rule, [48])[1]
    check_prefill(inputs, rule, [64], state)
    assert (state.double().norm() / written.norm()).item() == pytest.approx(math.exp(-0.016), abs=4e-3)


@in_decode
def test_softplus_keeps_both_ends():
    raw = torch.tensor([-18.0, 100.0], dtype=BF16).repeat(64).view(1, 1, 128)
    wanted = -torch.tensor([math.log1p(math.exp(-18)), 100], dtype=torch.float64).repeat(64)
    torch.testing.assert_close(activate_gate(raw, Rule(gate="softplus")).flatten().double(), wanted, rtol=1e-5, atol=0)


def softplus_ends(tokens):
    """A rate of e^15 turns softplus(-18) into a decay that shows."""
    inputs, rule = layer(tokens, heads=2, gate="softplus")
    inputs.g[:, 0], inputs.g[:, 1, ::2] = -18, 100
    return inputs, replace(rule, A_log=torch.tensor([15.0, -4.0]), dt_bias=None)


@in_prefill
def test_softplus_keeps_both_ends_in_prefill():
    inputs, rule = softplus_ends(20)
    check_prefill(inputs, rule, [20], make_states(1, inputs))


@in_decode
def test_softplus_keeps_both_ends_in_decode():
    inputs, rule = softplus_ends(1)
    state = make_states(1, inputs)
    wanted = expected(inputs, rule, [1], state)
    assert_heads_near(decode(*inputs, state, rule=rule), state, wanted, (OUT, STATE))


@in_prefill
@pytest.mark.parametrize("gate", ["bounded", "log"])
def test_large_values_under_the_steepest_usual_decay(gate):
    inputs, rule = layer(256, gate=gate)
    inputs.g.fill_(200 if gate == "bounded" else -5)
    check_prefill(inputs._replace(v=inputs.v * 3e4), rule, [256], make_states(1, inputs))


def one_decay_in(gate, tokens):
    """g = -1 and beta = sigmoid(-3), spelled for this gate; and the results by the activated spelling."""
    inputs, plain = layer(tokens, gate="log")
    inputs.g.fill_(-1), inputs.beta.fill_(1 / (1 + math.exp(3)))
    state = make_states(1, inputs)
    wanted = expected(inputs, plain, [tokens], state)
    if gate == "log":
        return inputs, plain, state, wanted
    bias, bound = (math.log(math.e - 1), None) if gate == "softplus" else (math.log(1 / 4), -5.0)
    raw = inputs._replace(g=torch.zeros_like(inputs.k), beta=torch.full_like(inputs.beta, -3, dtype=BF16))
    rule = Rule(gate=gate, dt_bias=torch.tensor([bias]), lower_bound=bound, beta="sigmoid", normalize_qk=True)
    return raw, rule, state, wanted


@in_prefill
@pytest.mark.parametrize("gate", ["log", "softplus", "bounded"])
def test_every_spelling_of_one_decay_agrees_in_prefill(gate):
    inputs, rule, state, wanted = one_decay_in(gate, 3)
    assert_heads_near(prefill(*inputs, state, rule=rule), state, wanted, (CHUNKED, CHUNKED))


@in_decode
@pytest.mark.parametrize("gate", ["log", "softplus", "bounded"])
def test_every_spelling_of_one_decay_agrees_in_decode_and_verify(gate):
    inputs, rule, state, wanted = one_decay_in(gate, 3)
    inputs, drafts = inputs.map(lambda x: x[None]), state.new_zeros(1, 3, 1, 128, 128)
    assert_heads_near(verify(*inputs, state, drafts, rule=rule)[0], drafts[:, 2], wanted, (OUT, STATE))
    assert_heads_near(decode(*inputs, state, rule=rule)[0], state, wanted, (OUT, STATE))


@in_decode
@pytest.mark.parametrize("dtype", [BF16, FP16], ids=str)
def test_a_16_bit_state_does_not_feel_a_decay_below_its_resolution(dtype):
    inputs, rule = layer(1, gate="log")
    inputs.g.fill_(-1e-4), inputs.beta.zero_()
    narrow, wide = torch.ones(1, 1, 128, 128, dtype=dtype), torch.ones(1, 1, 128, 128)
    for state in (narrow, wide):
        decode(*inputs, state, rule=rule)
    assert (narrow == 1).all()
    assert_near(1 - wide, torch.full_like(wide, 1e-4), 2e-3)
