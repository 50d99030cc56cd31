"""Chunks whose writes nearly cancel are taken a token at a time, among ordinary chunks and with every option."""

from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.reference import recurrence

from ..support.delta import BF16, FP32, PREFILL_TOLERANCE, assert_near, expected, make_layer, make_states, starts_of
from .checks import CHUNKED, assert_heads_near, check_prefill, layer

pytestmark = pytest.mark.usefixtures("prefill_backend")


def with_repeats(inputs, rule, *spans):
    """Each span of tokens gets one key, a beta of 1.9 and a slow decay."""
    for start, end in spans:
        inputs.k[start + 1 : end] = inputs.k[start]
        inputs.beta[start:end] = 1.9 if rule.gate == "log" else 2.94
        if rule.gate == "log":
            inputs.g[start:end] *= 0.01
        else:
            inputs.g[start:end] -= 8
    return inputs, rule if rule.gate == "log" else replace(rule, beta="double_sigmoid")


@pytest.mark.parametrize(("gate", "per_head"), [("bounded", False), ("log", False), ("softplus", True)])
def test_among_ordinary_chunks_and_sequences(gate, per_head):
    inputs, rule = with_repeats(*layer(150, 2, key_heads=1, gate=gate, per_head=per_head), (32, 64), (130, 150))
    check_prefill(inputs, rule, [130, 20], make_states(2, inputs))


def test_on_both_sides_of_a_checkpoint_with_the_output_in_place():
    inputs, rule = with_repeats(*layer(70), (0, 70))
    state, saved = make_states(1, inputs), make_states(1, inputs)
    wanted, (_, at_cut) = expected(inputs, rule, [70], state), expected(inputs.between(0, 48), rule, [48], state)
    prefill(*inputs, state, rule=rule, out=inputs.v, checkpoints=Checkpoints(states=saved, offsets=torch.tensor([48])))
    assert_heads_near(inputs.v, state, wanted)
    assert_near(saved, at_cut, CHUNKED)


def test_with_history():
    inputs, rule = with_repeats(*layer(140), (64, 128))
    state, history = make_states(1, inputs), torch.zeros(3, 1, 128, 128, dtype=BF16)
    wanted = [recurrence(*inputs.between(0, end), state[0], rule)[1] for end in (0, 64, 128)]
    prefill(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of([140])), history=history)
    assert_near(history, torch.stack(wanted), CHUNKED)


def test_in_fp32_with_odd_head_sizes():
    inputs, rule = with_repeats(*make_layer(40, 1, keys=40, values=24, dtype=FP32), (0, 40))
    check_prefill(inputs, rule, [40], make_states(1, inputs), PREFILL_TOLERANCE[FP32])
