"""A repeated call skips validation, so any difference from the last one must be noticed."""

from dataclasses import replace

import pytest

from kda_aot import decode

from ..support.delta import BF16, STORE_TOLERANCE, assert_near, expected, make_layer, make_states, padded_rows

CHANGES = {
    "strides": lambda inputs, state, rule: (inputs._replace(k=padded_rows(inputs.k, 8)), state, rule),
    "length": lambda inputs, state, rule: (inputs.between(0, 1), state[:1], rule),
    "dtype": lambda inputs, state, rule: (inputs._replace(beta=inputs.beta.half()), state, rule),
    "alignment": lambda inputs, state, rule: (inputs, state.new_ones(state.numel() + 1)[1:].view_as(state), rule),
    "setting": lambda inputs, state, rule: (inputs, state, replace(rule, scale=1.0)),
    "absent": lambda inputs, state, rule: (inputs, state, replace(rule, dt_bias=None)),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_call_is_planned_anew(backend, change):
    inputs, rule = make_layer(2, heads=1, keys=128)
    state = make_states(2, inputs)
    for _ in range(3):
        decode(*inputs, state, rule=rule)
    inputs, state, rule = CHANGES[change](inputs, state, rule)
    wanted, _ = expected(inputs, rule, [1] * len(state), state)
    assert_near(decode(*inputs, state, rule=rule), wanted, STORE_TOLERANCE[BF16])
