from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Checkpoints, Rule, prefill
from kda_aot.reference import recurrence

from ..support.delta import (
    BF16,
    FP16,
    FP32,
    PREFILL_TOLERANCE,
    assert_near,
    expected,
    make_layer,
    make_states,
    padded_rows,
    starts_of,
)

pytestmark = pytest.mark.usefixtures("prefill_backend")
TOLERANCE = PREFILL_TOLERANCE[BF16]


def check_packed(inputs, rule, lengths, state=None, tolerance=None, **options):
    state = make_states(len(lengths), inputs) if state is None else state
    out, final = expected(inputs, rule, lengths, state)
    actual = prefill(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)), **options)
    tolerance = tolerance or PREFILL_TOLERANCE[inputs.q.dtype]
    assert actual.dtype == inputs.v.dtype
    assert_near(actual, out, tolerance)
    assert_near(state, final, tolerance)


@pytest.mark.parametrize("gate", ["log", "softplus", "bounded"])
@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_gates(gate, per_head):
    check_packed(*make_layer(100, keys=128, gate=gate, per_head=per_head), [65, 0, 1, 34])


@pytest.mark.parametrize("dtype", [FP16, FP32], ids=str)
def test_input_dtypes(dtype):
    check_packed(*make_layer(70, dtype=dtype), [70])


@pytest.mark.parametrize("dtype", [BF16, FP16], ids=str)
def test_16_bit_states(dtype):
    inputs, rule = make_layer(40, keys=128)
    check_packed(inputs, rule, [40], make_states(1, inputs, dtype))


@pytest.mark.parametrize(("keys", "values"), [(64, 128), (96, 192), (160, 40), (256, 256), (16, 16)])
def test_head_sizes_read_nothing_past_a_head(keys, values):
    inputs, rule = make_layer(45, heads=1, keys=keys, values=values)
    check_packed(inputs.map(lambda x: padded_rows(x, 8)), rule, [45])


@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_grouped_value_heads(per_head):
    check_packed(*make_layer(40, heads=6, key_heads=2, keys=128, gate="softplus", per_head=per_head), [40])


@pytest.mark.parametrize("chunk_size", [16, 64])
def test_pinned_chunk_size(chunk_size):
    check_packed(*make_layer(80), [80], chunk_size=chunk_size)


@pytest.mark.parametrize("q_size", [1e-7, 1.0, 1e6])
def test_q_and_k_as_given(q_size):
    inputs, rule = make_layer(50, keys=128)
    inputs = inputs._replace(q=inputs.q * q_size, k=inputs.k * 0.08)
    check_packed(inputs, replace(rule, normalize_qk=False, scale=0.3), [50])


def test_doubled_beta_and_16_bit_parameters():
    inputs, rule = make_layer(50, keys=128, gate="softplus")
    rule = replace(rule, A_log=rule.A_log.half().view(1, 1, -1, 1), dt_bias=rule.dt_bias.bfloat16().flatten())
    check_packed(inputs, replace(rule, beta="double_sigmoid", softplus_beta=2.0, softplus_threshold=1.0), [50])


def test_batched_input_with_heads_first_in_memory():
    inputs, rule = make_layer((3, 37), keys=128)
    inputs = inputs.map(lambda x: x.transpose(1, 2).contiguous().transpose(1, 2))
    state = make_states(3, inputs)
    out, final = recurrence(*inputs, state, rule)
    assert_near(prefill(*inputs, state, rule=rule), out, TOLERANCE)
    assert_near(state, final, TOLERANCE)


def test_final_state_leaves_the_initial_one_alone():
    inputs, rule = make_layer(40, keys=128)
    state, final = make_states(1, inputs, BF16), make_states(1, inputs)
    before = state.clone()
    prefill(*inputs, state, rule=rule, final_state=final)
    assert torch.equal(state, before)
    assert_near(final, expected(inputs, rule, [40], state)[1], TOLERANCE)


def test_no_state_starts_from_zero():
    inputs, rule = make_layer(40, keys=128)
    assert_near(prefill(*inputs, rule=rule), expected(inputs, rule, [40])[0], TOLERANCE)


def test_states_stored_as_k_by_v():
    inputs, rule = make_layer(40, keys=64, values=128)
    check_packed(inputs, rule, [7, 33], torch.randn(2, 2, 64, 128).transpose(-1, -2))


def test_strided_views_give_the_bits_of_dense_ones():
    inputs, rule = make_layer(70, keys=128)
    state = make_states(1, inputs)
    strided_state, out = padded_rows(state, 64), padded_rows(inputs.v, 8)
    strided = inputs.map(lambda x: padded_rows(x, 24))._replace(beta=padded_rows(inputs.beta, 2, offset=1))
    assert prefill(*strided, strided_state, rule=rule, out=out) is out
    assert torch.equal(out, prefill(*inputs, state, rule=rule))
    assert torch.equal(strided_state, state)


def test_misaligned_and_channel_strided_views():
    inputs, rule = make_layer(50, keys=128)
    inputs = inputs.map(lambda x: padded_rows(x, 4, offset=1))
    inputs = inputs._replace(k=inputs.k.permute(1, 2, 0).contiguous().permute(2, 0, 1))
    check_packed(inputs, rule, [50], padded_rows(make_states(1, inputs), 17, offset=1))


def test_out_may_be_v():
    inputs, rule = make_layer(70, keys=128)
    wanted = prefill(*inputs, rule=rule)
    assert torch.equal(prefill(*inputs, rule=rule, out=inputs.v), wanted)


@pytest.mark.parametrize("index_dtype", [torch.int32, torch.int64], ids=str)
@pytest.mark.parametrize("pad_slot", [-1, 0])
def test_slot_pool(index_dtype, pad_slot):
    lengths, slots = [33, 5, 9, 0, 0, 3], [3, pad_slot, 1, 4, 5, 7]
    inputs, rule = make_layer(sum(lengths) + 6, keys=128)
    for x in inputs:
        x[-6:] = torch.nan
    pool = make_states(7, inputs)
    pool[[1, 5]] = torch.nan
    before = pool.clone()
    resume = torch.tensor([True, True, False, True, False, True])
    batch = Batch(
        cu_seqlens=starts_of(lengths, index_dtype),
        slots=torch.tensor(slots, dtype=index_dtype),
        resume=resume,
        pad_slot=pad_slot,
    )
    out = prefill(*inputs, pool, rule=rule, batch=batch, out=torch.full_like(inputs.v, torch.nan))

    wanted, final = expected(inputs, rule, lengths[:3], [before[3], None, None])
    wanted[33:38] = 0
    assert_near(out[:47], wanted, TOLERANCE)
    assert not out[33:38].any() and not out[47:].any()
    assert_near(pool[[3, 1]], final[[0, 2]], TOLERANCE)
    assert torch.equal(pool[[0, 2, 4, 6]], before[[0, 2, 4, 6]])
    assert not pool[5].any()


def test_padded_sequences_can_be_computed_from_zero():
    inputs, rule = make_layer(20, keys=128)
    pool = make_states(2, inputs)
    before = pool.clone()
    out = prefill(*inputs, pool, rule=rule, batch=Batch(slots=torch.tensor([-1]), compute_padded=True))
    assert_near(out, expected(inputs, rule, [20])[0], TOLERANCE)
    assert torch.equal(pool, before)


def test_no_tokens():
    inputs, rule = make_layer(0, keys=128)
    state, final = make_states(1, inputs), make_states(1, inputs)
    out = prefill(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of([0])), final_state=final)
    assert out.shape == inputs.v.shape
    assert torch.equal(final, state)


def test_more_sequences_than_one_search_step():
    lengths = [n * 7 % 5 for n in range(40)]
    check_packed(*make_layer(sum(lengths), heads=1), lengths)


@pytest.mark.parametrize(
    ("options", "offsets", "taken"),
    [
        ({}, [48, 0, 20, 7], [48, None, 20, None]),
        ({"multiple": 16, "at_end": False}, [16, 32, 20, -16], [16, None, None, None]),
        ({"unit": 64, "at_start": True}, [1, 0, 2**27, -1], [64, 0, None, None]),
    ],
)
def test_checkpoints(options, offsets, taken):
    lengths = [81, 32, 20, 3]
    inputs, rule = make_layer(sum(lengths), heads=1, keys=128)
    state, saved = make_states(4, inputs), torch.full((4, 1, 128, 128), 7.0)
    initial = state.clone()
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor(offsets), **options)
    check_packed(inputs, rule, lengths, state, checkpoints=checkpoints)
    for n, (start, offset) in enumerate(zip(starts_of(lengths).tolist(), taken, strict=False)):
        if offset is None:
            assert (saved[n] == 7).all()
        else:
            assert_near(saved[n], recurrence(*inputs.between(start, start + offset), initial[n], rule)[1], TOLERANCE)


def test_history_holds_the_state_entering_every_64_tokens():
    lengths = [130, 0, 64]
    inputs, rule = make_layer(sum(lengths), heads=1, keys=128)
    state, history = make_states(3, inputs), torch.full((5, 1, 128, 128), 7.0, dtype=BF16)
    wanted = [recurrence(*inputs.between(0, end), state[0], rule)[1] for end in (0, 64, 128)] + [state[2].double()]
    wanted = torch.stack(wanted)
    saved = torch.zeros_like(state)
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor([1, -1, -1]), unit=64)
    check_packed(inputs, rule, lengths, state, history=history, checkpoints=checkpoints)
    assert_near(history[:4], wanted, TOLERANCE)
    assert_near(saved[0], wanted[1], TOLERANCE)
    assert (history[4] == 7).all()


def test_default_rule_takes_activated_inputs():
    inputs, _ = make_layer(40, keys=128, gate="log")
    inputs = inputs._replace(k=torch.nn.functional.normalize(inputs.k, dim=-1))
    assert_near(prefill(*inputs), expected(inputs, Rule(), [40])[0], TOLERANCE)
