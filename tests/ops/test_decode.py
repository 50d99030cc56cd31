import pytest
import torch

from kda_aot import Batch, decode, decode_packed, verify
from kda_aot.reference import recurrence

from ..support.delta import (
    BF16,
    FP16,
    FP32,
    STORE_TOLERANCE,
    assert_near,
    expected,
    make_layer,
    make_states,
    padded_rows,
    starts_of,
)

pytestmark = pytest.mark.usefixtures("backend")
OUT, STATE = STORE_TOLERANCE[BF16], STORE_TOLERANCE[FP32]


def check_one_token_each(inputs, rule, state=None):
    sequences = len(inputs.q)
    state = make_states(sequences, inputs) if state is None else state
    out, final = expected(inputs, rule, [1] * sequences, state)
    assert_near(decode(*inputs, state, rule=rule), out, STORE_TOLERANCE[inputs.q.dtype])
    assert_near(state, final, STORE_TOLERANCE[state.dtype])


@pytest.mark.parametrize("gate", ["log", "softplus", "bounded"])
@pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])
def test_gates(gate, per_head):
    check_one_token_each(*make_layer(2, heads=4, key_heads=2, keys=128, gate=gate, per_head=per_head))


@pytest.mark.parametrize(("dtype", "state_dtype"), [(FP16, FP16), (FP32, FP32), (BF16, BF16)], ids=str)
def test_dtypes(dtype, state_dtype):
    inputs, rule = make_layer(3, dtype=dtype)
    check_one_token_each(inputs, rule, make_states(3, inputs, state_dtype))


@pytest.mark.parametrize(("keys", "values"), [(64, 128), (96, 192), (160, 40), (256, 256), (16, 16)])
def test_head_sizes_read_nothing_past_a_head(keys, values):
    inputs, rule = make_layer(2, heads=1, keys=keys, values=values)
    check_one_token_each(inputs.map(lambda x: padded_rows(x, 8)), rule, padded_rows(make_states(2, inputs), 8))


def test_states_stored_as_k_by_v():
    check_one_token_each(*make_layer(2, keys=64, values=128), torch.randn(2, 2, 64, 128).transpose(-1, -2))


def test_misaligned_state():
    inputs, rule = make_layer(2, keys=128)
    check_one_token_each(inputs, rule, padded_rows(make_states(2, inputs), 17, offset=1))


def test_beta_per_value_channel():
    inputs, rule = make_layer(2)
    check_one_token_each(inputs._replace(beta=torch.randn_like(inputs.v)), rule)


def test_strided_and_packed_rows_give_the_bits_of_dense_ones():
    inputs, rule = make_layer(3, heads=4, key_heads=2, keys=64, values=128)
    states = make_states(3, inputs).repeat(3, 1, 1, 1, 1)
    wanted = decode(*inputs, states[0], rule=rule)
    out = padded_rows(inputs.v, 11)
    assert decode(*inputs.map(lambda x: padded_rows(x, 5, offset=1)), states[1], rule=rule, out=out) is out
    qkv = padded_rows(torch.cat([x.flatten(1) for x in inputs[:3]], 1), 1)
    assert torch.equal(out, wanted)
    assert torch.equal(decode_packed(qkv, inputs.g, inputs.beta, states[2], rule=rule), wanted)
    assert torch.equal(states[1], states[0]) and torch.equal(states[2], states[0])


def test_out_may_be_v():
    inputs, rule = make_layer((2, 3), keys=128)
    wanted = decode(*inputs, None, rule=rule)
    assert torch.equal(decode(*inputs, None, rule=rule, out=inputs.v), wanted)


@pytest.mark.parametrize("index_dtype", [torch.int32, torch.int64], ids=str)
@pytest.mark.parametrize("pad_slot", [-1, 0])
def test_slot_pool(index_dtype, pad_slot):
    inputs, rule = make_layer(4, keys=128)
    for x in inputs:
        x[2:] = torch.nan
    pool = make_states(6, inputs)
    pool[5] = torch.nan
    before = pool.clone()
    slots = torch.tensor([[3, 9], [5, 9], [pad_slot, 9], [6, 9]], dtype=index_dtype)[:, 0]
    batch = Batch(slots=slots, resume=torch.tensor([True, False, True, True]), pad_slot=pad_slot)
    out = decode(*inputs, pool, rule=rule, batch=batch, out=torch.full_like(inputs.v, torch.nan))
    wanted, final = expected(inputs, rule, [1, 1], [before[3], None])
    assert_near(out[:2], wanted, OUT)
    assert not out[2:].any()
    assert_near(pool[[3, 5]], final, STATE)
    assert torch.equal(pool[[0, 1, 2, 4]], before[[0, 1, 2, 4]])


def test_several_tokens_into_a_separate_final_state():
    lengths = [3, 0, 2]
    inputs, rule = make_layer(7, keys=128)
    state, final = make_states(3, inputs, BF16), make_states(3, inputs)
    before = state.clone()
    out = decode(*inputs, state, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)), final_state=final)
    wanted, wanted_final = expected(inputs, rule, lengths, state)
    assert_near(out[:5], wanted, OUT)
    assert not out[5:].any()
    assert_near(final, wanted_final, STATE)
    assert torch.equal(state, before)


def test_padded_sequences_can_be_computed_from_zero():
    inputs, rule = make_layer((1, 2), keys=128)
    pool = make_states(2, inputs)
    before = pool.clone()
    out = decode(*inputs, pool, rule=rule, batch=Batch(slots=torch.tensor([-1]), compute_padded=True))
    assert_near(out, recurrence(*inputs, None, rule)[0], OUT)
    assert torch.equal(pool, before)


def test_a_slot_for_each_token_with_accepted_counts_in_and_out_of_range():
    inputs, rule = make_layer((5, 4), heads=1, keys=128)
    pool = make_states(21, inputs)
    slots = torch.arange(1, 21).view(5, 4)
    slots[1, 2] = slots[4] = 0
    wanted_pool, wanted = pool.double(), torch.zeros_like(inputs.v).double()
    for n, column in enumerate([0, 0, 3, 3]):
        state = pool[slots[n, column]]
        for t in range(4):
            wanted[n, t : t + 1], state = recurrence(*inputs.map(lambda x: x[n, t : t + 1]), state, rule)  # noqa: B023
            if slots[n, t]:
                wanted_pool[slots[n, t]] = state
    batch = Batch(slots=slots, accepted=torch.tensor([0, 1, 4, 5, 2]), pad_slot=0)
    assert_near(decode(*inputs, pool, rule=rule, batch=batch), wanted, OUT)
    assert_near(pool, wanted_pool, STATE)


@pytest.mark.parametrize("dtype", [FP32, BF16], ids=str)
def test_a_verified_chain_equals_decoding_one_by_one(dtype):
    inputs, rule = make_layer((2, 3), keys=64)
    pool, drafts = make_states(2, inputs, dtype), torch.zeros(4, 3, 2, 64, 64, dtype=dtype)
    stepped = pool.clone()
    out = verify(*inputs, pool, drafts, rule=rule, rows=torch.tensor([2, -1]))
    assert torch.equal(pool, stepped)
    for t in range(3):
        assert_near(out[:, t], decode(*inputs.map(lambda x: x[:, t]), stepped, rule=rule), 1e-4)  # noqa: B023
        assert_near(drafts[2, t], stepped[0], 1e-4)
    assert not drafts[[0, 1, 3]].any()


def test_a_verified_tree_follows_its_parents():
    inputs, rule = make_layer(5, keys=128)
    state, drafts, parents = make_states(1, inputs), torch.zeros(1, 5, 2, 128, 128), [-1, 0, 0, 1, 2]
    batch = Batch(cu_seqlens=starts_of([5]))
    out = verify(*inputs, state, drafts, rule=rule, batch=batch, parents=torch.tensor([parents]))
    wanted = {-1: state[0]}
    for t, parent in enumerate(parents):
        o, wanted[t] = recurrence(*inputs.between(t, t + 1), wanted[parent], rule)
        assert_near(out[t : t + 1], o, OUT)
        assert_near(drafts[0, t], wanted[t], STATE)


def test_a_state_for_each_token_and_a_commit():
    inputs, rule = make_layer(5, keys=128)
    state, drafts = make_states(2, inputs), make_states(5, inputs)
    final = expected(inputs, rule, [2, 3], state)[1]
    verify(*inputs, state, drafts, rule=rule, batch=Batch(cu_seqlens=starts_of([2, 3])), commit=True)
    assert_near(state, final, STATE)
    assert torch.equal(drafts[[1, 4]], state)


def test_verify_without_a_buffer_writes_no_state():
    inputs, rule = make_layer((2, 2), keys=128)
    state = make_states(2, inputs)
    before = state.clone()
    assert_near(verify(*inputs, state, None, rule=rule), recurrence(*inputs, state, rule)[0], OUT)
    assert torch.equal(state, before)
