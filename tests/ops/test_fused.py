from typing import NamedTuple

import pytest
import torch

from kda_aot import Batch, causal_conv_update, decode_fused, decode_packed, gated_rms_norm, reference

from ..support.delta import BF16, FP16, FP32, STORE_TOLERANCE, assert_near, make_layer, make_states, padded_rows

pytestmark = pytest.mark.usefixtures("backend")


class Step(NamedTuple):
    qkv: torch.Tensor
    g: torch.Tensor
    beta: torch.Tensor
    state: torch.Tensor
    conv_state: torch.Tensor
    weight: torch.Tensor
    bias: torch.Tensor | None


def make_step(sequences=2, width=4, state_dtype=FP32, **layer):
    inputs, rule = make_layer(sequences, **layer)
    qkv = torch.cat([x.flatten(1) for x in inputs[:3]], 1)
    channels, state = qkv.shape[1], make_states(sequences, inputs, state_dtype)
    conv_state = torch.randn(sequences, width - 1, channels).to(qkv.dtype).mT
    return Step(
        qkv, inputs.g, inputs.beta, state, conv_state, torch.randn(channels, width), torch.randn(channels)
    ), rule


def check_step(step, rule, gain=None, activation="sigmoid", weight=None):
    wanted, state, history = reference.conv_and_step(*step, rule)
    gate = None
    if activation:
        gate = padded_rows(torch.randn(wanted.shape).to(step.qkv.dtype), 3)
        wanted = reference.gated_rms_norm(wanted, gate, gain, activation=activation, eps=1e-3)
    norm = {"output_gate": gate, "norm_weight": gain, "norm_eps": 1e-3, "norm_activation": activation or "silu"}
    out = decode_fused(*step._replace(weight=weight or step.weight), rule=rule, **norm)
    assert_near(out, wanted, STORE_TOLERANCE[step.qkv.dtype])
    assert_near(step.state, state, STORE_TOLERANCE[step.state.dtype])
    assert torch.equal(step.conv_state.double(), history)


@pytest.mark.parametrize("gate", ["log", "softplus", "bounded"])
@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_gates_with_grouped_heads(gate, per_head):
    check_step(*make_step(1, heads=4, key_heads=2, gate=gate, per_head=per_head), gain=torch.randn(32))


@pytest.mark.parametrize("activation", [None, "sigmoid", "silu"])
def test_norms_at_the_usual_head_size(activation):
    step, rule = make_step(1, heads=3, keys=128)
    check_step(step._replace(bias=None), rule, activation=activation)


@pytest.mark.parametrize(("keys", "values", "width"), [(64, 128, 2), (96, 40, 3), (160, 192, 7), (16, 16, 4)])
def test_head_sizes_and_widths_read_nothing_past_a_row(keys, values, width):
    step, rule = make_step(heads=1, keys=keys, values=values, width=width)
    check_step(Step(*(padded_rows(x, 8) for x in step[:6]), step.bias), rule, gain=torch.randn(values))


@pytest.mark.parametrize(("dtype", "other"), [(FP16, FP16), (FP32, BF16), (BF16, FP32)], ids=str)
def test_dtypes(dtype, other):
    step, rule = make_step(1, dtype=dtype, state_dtype=other)
    step = step._replace(conv_state=step.conv_state.to(other), weight=step.weight.to(other), bias=step.bias.to(other))
    check_step(step, rule, gain=torch.randn(32).to(other))


@pytest.mark.parametrize("relaid", [lambda x: x.mT.contiguous().mT, lambda x: padded_rows(x, 17, 1)], ids=["kv", "any"])
def test_state_layouts(relaid):
    step, rule = make_step(heads=1, keys=64, values=128)
    check_step(step._replace(state=relaid(step.state), conv_state=step.conv_state.contiguous()), rule)


def test_three_weights_with_their_own_strides():
    step, rule = make_step(1, heads=4, key_heads=2, per_head=True)
    q, k, v = step.weight.split([64, 64, 128])
    check_step(step, rule, weight=(q.T.contiguous().T, padded_rows(k, 3), v.clone()))


@pytest.mark.parametrize("pad_slot", [-1, 0])
def test_padded_and_fresh_slots(pad_slot):
    step, rule = make_step(4, heads=1)
    step.qkv[2:], step.state[1], step.conv_state[1] = torch.nan, torch.nan, torch.nan
    gate = torch.randn(4, 1, 32).index_fill(0, torch.tensor([2, 3]), torch.nan)
    pools = [pool.double() for pool in (step.state, step.conv_state)]
    starts = [pool[[3, 1]].nan_to_num() for pool in (step.state, step.conv_state)]
    wanted, pools[0][[3, 1]], pools[1][[3, 1]] = reference.conv_and_step(
        *(x[:2] for x in step[:3]), *starts, step.weight, step.bias, rule
    )
    slots, resume = torch.tensor([3, 1, pad_slot, 4]), torch.tensor([True, False, True, True])
    out = decode_fused(*step, rule=rule, batch=Batch(slots=slots, resume=resume, pad_slot=pad_slot), output_gate=gate)
    assert_near(out[:2], reference.gated_rms_norm(wanted, gate[:2]), STORE_TOLERANCE[BF16])
    assert not out[2:].any()
    assert_near(step.state, pools[0], STORE_TOLERANCE[FP32])
    assert torch.equal(step.conv_state.double(), pools[1])


def test_a_slot_outside_the_smaller_pool_is_padding():
    step, rule = make_step(heads=1)
    before, batch = step.state.clone(), Batch(slots=torch.tensor([1, 1]))
    assert not decode_fused(*step._replace(conv_state=step.conv_state[:1]), rule=rule, batch=batch).any()
    assert torch.equal(step.state, before)


def test_equals_the_three_ops_in_fp32():
    step, rule = make_step(dtype=FP32)
    state, conv_state, gate = step.state.clone(), step.conv_state.clone(), torch.randn(2, 2, 32)
    mixed = causal_conv_update(step.qkv, step.weight, step.bias, conv_state, silu=True)
    wanted = gated_rms_norm(decode_packed(mixed, step.g, step.beta, state, rule=rule), gate)
    assert_near(decode_fused(*step, rule=rule, output_gate=gate), wanted, 1e-5)
    assert_near(step.state, state, 1e-5)
    assert torch.equal(step.conv_state, conv_state)
