"""Where a narrow type or an unstable solve loses the state."""

from dataclasses import replace

import pytest
import torch

from kda_aot import decode, prefill
from kda_aot.reference import recurrence

from ..support.delta import FP16, PREFILL_TOLERANCE, STORE_TOLERANCE, assert_near, expected, make_layer, make_states
from .checks import CHUNKED, OUT, STATE, assert_heads_near, check_prefill, layer

in_prefill, in_decode = pytest.mark.usefixtures("prefill_backend"), pytest.mark.usefixtures("backend")


def repeated_key(tokens, beta):
    inputs, rule = layer(tokens, gate="log")
    inputs.k[1:] = inputs.k[0]
    inputs.g.zero_(), inputs.beta.fill_(beta)
    return inputs, rule


@in_prefill
@pytest.mark.parametrize("beta", [0.9997, 1.9])
@pytest.mark.parametrize("tokens", [16, 64])
def test_one_key_repeated(tokens, beta):
    inputs, rule = repeated_key(tokens, beta)
    check_prefill(inputs, rule, [tokens], make_states(1, inputs))


@in_prefill
def test_one_key_repeated_at_beta_near_two_in_fp16():
    inputs, rule = repeated_key(64, 1.9)
    inputs = inputs._replace(q=inputs.q.half(), k=inputs.k.half(), v=inputs.v.half())
    check_prefill(inputs, rule, [64], make_states(1, inputs), PREFILL_TOLERANCE[FP16])


@in_decode
def test_raw_beta_is_not_rounded_after_its_sigmoid():
    """In bf16, sigmoid(0.5) is 0.2% off, which is 200 times this tolerance."""
    inputs, rule = layer((1, 32))
    inputs.beta.fill_(0.5)
    state = torch.zeros(1, 1, 128, 128)
    out, final = recurrence(*inputs, None, rule)
    assert_heads_near(decode(*inputs, state, rule=rule)[0], state, (out[0], final), (OUT, STATE))


def fp16_layer_with(entry, tokens):
    inputs, rule = make_layer(tokens, dtype=FP16)
    state = make_states(1, inputs)
    state[0, 0, 3, 5] = entry
    return inputs, rule, state


@in_prefill
def test_fp16_prefill_holds_a_state_up_to_the_largest_fp16():
    inputs, rule, state = fp16_layer_with(65504, 20)
    check_prefill(inputs, rule, [20], state, PREFILL_TOLERANCE[FP16])


def test_fp16_prefill_kernels_overflow_loudly_beyond_it(prefill_backend):
    """The kernels multiply the state in the inputs' dtype. The CPU back end does so in fp32, and has no limit."""
    inputs, rule, state = fp16_layer_with(65536, 20)
    if prefill_backend == "cpu":
        return check_prefill(inputs, rule, [20], state, PREFILL_TOLERANCE[FP16])
    wanted, _ = expected(inputs, rule, [20], state)
    out = prefill(*inputs, state, rule=rule)
    assert not out[:, 0, 3].isfinite().any()
    assert_near(out[:, 1], wanted[:, 1], PREFILL_TOLERANCE[FP16])


@in_decode
def test_fp16_decode_has_no_such_limit():
    inputs, rule, state = fp16_layer_with(65536, 1)
    wanted = expected(inputs, rule, [1], state)
    assert_heads_near(decode(*inputs, state, rule=rule), state, wanted, (STORE_TOLERANCE[FP16], STATE))


@in_prefill
def test_prefill_and_decode_agree_on_the_layout_of_a_state():
    inputs, rule = make_layer(21, heads=1, keys=64, values=128)
    state = make_states(1, inputs) * torch.linspace(0, 2, 64)
    wanted = expected(inputs, rule, [21], state)
    out = [prefill(*inputs.between(0, 20), state, rule=rule), decode(*inputs.between(20, 21), state, rule=rule)]
    assert_heads_near(torch.cat(out), state, wanted)


@in_prefill
@pytest.mark.parametrize("chunk", [None, 32])
def test_later_tokens_leave_earlier_output_alone(chunk):
    (inputs, rule), (others, _) = layer(64), layer(64)
    first = prefill(*inputs, rule=rule, chunk_size=chunk)
    for x, other in zip(inputs, others, strict=True):
        x[36:] = other[36:]
    second = prefill(*inputs, rule=rule, chunk_size=chunk)
    assert not torch.equal(first[36:], second[36:])
    assert_near(second[:36], first[:36], CHUNKED)
    assert chunk is None or torch.equal(first[:32], second[:32])


@in_prefill
@pytest.mark.parametrize("cut", [128, 199])
def test_a_prompt_cut_anywhere_stays_within_tolerance(cut):
    inputs, rule = layer(200)
    rule, state = replace(rule, dt_bias=rule.dt_bias - 3), make_states(1, inputs)
    wanted = expected(inputs, rule, [200], state)
    out = [prefill(*inputs.between(*span), state, rule=rule) for span in ((0, cut), (cut, 200))]
    assert_heads_near(torch.cat(out), state, wanted)
