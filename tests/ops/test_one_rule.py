"""Whether a call is accepted depends on neither the back end nor the calls before it."""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
import torch

import kda_aot
from kda_aot import Batch, Checkpoints, decode, prefill
from kda_aot.reference import recurrence
from kda_aot.runtime.launcher import prepared_calls

from ..support.delta import BF16, FP16, FP32, PREFILL_TOLERANCE, STORE_TOLERANCE, assert_near, make_layer, make_states


def run_with(name, value):
    torch.manual_seed(0)
    inputs, rule = make_layer(3, heads=1, keys=128)
    state, batch, options = make_states(2, inputs), Batch(slots=torch.tensor([1])), {}
    if hasattr(rule, name):
        rule = replace(rule, **{name: value})
    elif hasattr(batch, name):
        batch = replace(batch, **{name: value})
    elif name == "unit":
        options["checkpoints"] = Checkpoints(states=state[:1], offsets=torch.tensor([1]), unit=value)
    else:
        options[name] = value
    return prefill(*inputs, state, rule=rule, batch=batch, **options), state


@pytest.mark.parametrize(
    ("name", "own", "other"),
    [
        ("pad_slot", -3, np.int64(-3)),
        ("pad_slot", 1, np.uint8(1)),
        ("pad_slot", 1, 1.0),
        ("pad_slot", 1, torch.tensor(1)),
        ("unit", 2, np.array(2)),
        ("chunk_size", 16, np.int32(16)),
        ("chunk_size", 16, 16.0),
        ("scale", 0.25, np.float32(0.25)),
        ("scale", 0.25, Fraction(1, 4)),
        ("lower_bound", -5.0, np.array([-5])),
        ("normalize_qk", False, np.False_),
        ("beta", "value", np.str_("value")),
    ],
    ids=repr,
)
def test_an_equal_value_of_another_type_works_before_and_after(backend, name, own, other):
    prepared_calls.clear()
    before = run_with(name, other)
    prepared_calls.clear()
    wanted, after = run_with(name, own), run_with(name, other)
    assert all(map(torch.equal, before + after, wanted + wanted))


@pytest.mark.parametrize("bad", [1.5, "1", np.array([1, 1]), torch.tensor([1, 1]), np.int64(2**31), np.nan], ids=repr)
def test_a_bad_value_is_named_before_and_after(backend, bad):
    prepared_calls.clear()
    for _ in range(2):
        with pytest.raises(ValueError, match="pad_slot must be an integer"):
            run_with("pad_slot", bad)
        run_with("pad_slot", 1)


def test_a_tensor_is_read_again_at_each_call(backend):
    scale = torch.tensor(1.0, device="cpu")
    first, _ = run_with("scale", scale)
    assert torch.equal(run_with("scale", scale.mul_(2))[0], 2 * first)


def test_counts_may_be_numpy_integers():
    starts = torch.tensor([0, 5])
    assert kda_aot.chunk_indices(starts, np.int64(4), np.int32(2)).tolist() == [[0, 0], [0, 1]]
    assert kda_aot.prefill_workspace_bytes(*np.int32([2**20, 96])) == kda_aot.prefill_workspace_bytes(2**20, 96)


@pytest.mark.parametrize(("keys", "values"), [(12, 12), (1, 1), (8, 4), (20, 3), (16, 272)])
@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_any_head_size(backend, keys, values, per_head):
    inputs, rule = make_layer((1, 5), 2, keys, values, per_head=per_head)
    before = make_states(1, inputs)
    wanted, final = recurrence(*inputs, before, rule)
    for op, tolerance in ((prefill, 2 * PREFILL_TOLERANCE[BF16]), (decode, STORE_TOLERANCE[BF16])):
        assert_near(op(*inputs, state := before.clone(), rule=rule), wanted, tolerance)
        assert_near(state, final, tolerance)

    qkv, g, beta = torch.cat([x[0].flatten(1) for x in inputs[:3]], 1), inputs.g[0], inputs.beta[0]
    given = qkv, g, beta, make_states(5, inputs), torch.randn(*qkv.shape, 3), torch.randn(qkv.shape[1], 4)
    apart, gate = [x.clone() for x in given], torch.randn(5, 2, values)
    mixed = kda_aot.causal_conv_update(qkv.float(), apart[5], None, apart[4], silu=True)
    wanted = kda_aot.gated_rms_norm(kda_aot.decode_packed(mixed, g, beta, apart[3], rule=rule), gate)
    assert_near(kda_aot.decode_fused(*given, rule=rule, output_gate=gate), wanted, STORE_TOLERANCE[BF16])
    assert_near(given[3], apart[3], STORE_TOLERANCE[FP32])


def test_a_workspace_is_any_contiguous_memory(backend):
    wanted, _ = run_with("workspace", None)
    words = kda_aot.prefill_workspace_bytes(3, 1) // 8 + 1
    assert torch.equal(run_with("workspace", torch.empty(2, words))[0], wanted)


@pytest.mark.parametrize("dtype", [FP32, BF16])
@pytest.mark.parametrize("name", ["decode", "verify", "decode_packed", "decode_fused"])
def test_a_wider_output_holds_what_fp16_cannot(backend, name, dtype):
    inputs, rule = make_layer(2, keys=128, dtype=FP16)
    state, qkv = 1e7 * make_states(2, inputs), torch.cat([x.flatten(1) for x in inputs[:3]], 1)
    conv = torch.zeros(*qkv.shape, 3), torch.ones(qkv.shape[1], 4)
    tokens = {"decode": inputs, "verify": inputs}.get(name, (qkv, inputs.g, inputs.beta))
    others = {"verify": [None], "decode_fused": conv}.get(name, [])

    def run(tokens, out):
        pools = (x if x is None else x.clone() for x in (state, *others))
        return getattr(kda_aot, name)(*tokens, *pools, rule=rule, out=out)

    assert run(tokens, None).isinf().any()
    wanted = run([x.float() for x in tokens], None)
    assert_near(run(tokens, torch.empty_like(inputs.v, dtype=dtype)), wanted, STORE_TOLERANCE[dtype])


def test_prefill_takes_an_output_of_another_dtype(backend):
    inputs, rule = make_layer(40, keys=128, dtype=FP16)
    inputs, rule = inputs._replace(v=1e3 * inputs.v), replace(rule, scale=1e4)
    wanted, batch = recurrence(*inputs.between(0, 36), None, rule)[0], Batch(cu_seqlens=torch.tensor([0, 36]))
    out = prefill(*inputs, rule=rule, batch=batch, out=torch.ones_like(inputs.v, dtype=FP32))
    assert wanted.abs().max() > torch.finfo(FP16).max and not out[36:].any()
    assert_near(out[:36], wanted, PREFILL_TOLERANCE[FP16])


@pytest.mark.parametrize(("dtype", "v_dtype"), [(BF16, FP32), (BF16, FP16), (FP32, BF16)])
def test_v_may_have_another_dtype(backend, dtype, v_dtype):
    inputs, rule = make_layer((1, 5), keys=128, dtype=dtype)
    inputs = inputs._replace(v=torch.randn(inputs.v.shape).to(v_dtype))
    wanted, _ = recurrence(*inputs, None, rule)
    for op, tolerance in ((prefill, PREFILL_TOLERANCE[BF16]), (decode, STORE_TOLERANCE[v_dtype])):
        out = op(*inputs, None, rule=rule)
        assert out.dtype == v_dtype
        assert_near(out, wanted, tolerance)
