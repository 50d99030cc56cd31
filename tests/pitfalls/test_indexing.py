"""Layouts, head counts and scratch memory that engines really pass."""

from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Checkpoints, decode, prefill, prefill_workspace_bytes
from kda_aot.runtime.launcher import using

from ..support.delta import BF16, FP16, STORE_TOLERANCE, assert_near, expected, make_states, padded_rows, starts_of
from ..support.interpreter import InterpreterLauncher
from .checks import CHUNKED, OUT, STATE, assert_heads_near, check_prefill, layer

in_prefill, in_decode = pytest.mark.usefixtures("prefill_backend"), pytest.mark.usefixtures("backend")
odd_heads = pytest.mark.parametrize(("key_heads", "heads"), [(12, 12), (6, 6), (1, 1), (16, 48)])


def check_empty_sequences(op, starts, tolerances):
    """The first resumes and the last starts afresh; any between them has five tokens."""
    (inputs, rule), sequences = layer(starts[-1]), len(starts) - 1
    for resume in ([True] * (sequences - 1) + [False], [True] * sequences):
        pool = make_states(sequences, inputs)
        before = pool.clone()
        batch = Batch(cu_seqlens=torch.tensor(starts), slots=torch.arange(sequences), resume=torch.tensor(resume))
        out = op(*inputs, pool, rule=rule, batch=batch)
        assert torch.equal(pool[-1], before[-1] * resume[-1])
        if starts[-1]:
            assert torch.equal(pool[0], before[0])
            assert_heads_near(out, pool[1:2], expected(inputs, rule, [5], before[1:]), tolerances)


@in_prefill
@pytest.mark.parametrize("starts", [[0, 0, 5, 5], [0, 0]], ids=str)
def test_empty_sequences_in_prefill(starts):
    check_empty_sequences(prefill, starts, (CHUNKED, CHUNKED))


@in_decode
@pytest.mark.parametrize("starts", [[0, 0, 5, 5], [0, 0]], ids=str)
def test_empty_sequences_in_decode(starts):
    check_empty_sequences(decode, starts, (OUT, STATE))


def nan_workspace(tokens, heads, sequences):
    return torch.full((prefill_workspace_bytes(tokens, heads, sequences),), 0xFF, dtype=torch.uint8)


@in_prefill
def test_nan_in_spare_rows_output_and_workspace():
    inputs, rule = layer(8)
    for x in inputs:
        x[5:] = torch.nan
    state, out = make_states(1, inputs), torch.full_like(inputs.v, torch.nan)
    wanted = expected(inputs, rule, [5], state)
    batch = Batch(cu_seqlens=starts_of([5]))
    prefill(*inputs, state, rule=rule, batch=batch, out=out, workspace=nan_workspace(8, 1, 1))
    assert_heads_near(out[:5], state, wanted)
    assert not out[5:].any()


@in_prefill
@pytest.mark.parametrize("lengths", [[70], [1] * 9], ids=["one prompt", "one token each"])
def test_the_queried_workspace_is_enough_and_is_not_overrun(lengths):
    inputs, rule = layer(sum(lengths))
    size, state = prefill_workspace_bytes(sum(lengths), 1, len(lengths)), make_states(len(lengths), inputs)
    guarded, wanted = torch.full((size + 8192,), 0xFF, dtype=torch.uint8), expected(inputs, rule, lengths, state)
    checkpoints = Checkpoints(states=torch.empty_like(state), offsets=torch.full((len(lengths),), 16))
    batch, workspace = Batch(cu_seqlens=starts_of(lengths)), guarded[4096:-4096]
    out = prefill(*inputs, state, rule=rule, batch=batch, checkpoints=checkpoints, workspace=workspace)
    assert_heads_near(out, state, wanted)
    assert (guarded[:4096] == 0xFF).all() and (guarded[-4096:] == 0xFF).all()


def test_the_workspace_query_never_falls_as_a_count_rises():
    counts = [0, 1, 2, 15, 16, 17, 63, 64, 65, 131, 132, 133, 1023, 4096, 16384]
    sizes = torch.tensor([[[prefill_workspace_bytes(t, h, n) for n in counts] for h in counts[:10]] for t in counts])
    assert all((sizes.diff(dim=axis) >= 0).all() for axis in range(3))


def test_a_workspace_sized_at_warm_up_is_refused_for_a_longer_prompt():
    inputs, rule = layer(1024)
    state = make_states(1, inputs)
    before = state.clone()
    with using(InterpreterLauncher()), pytest.raises(ValueError, match=r"workspace holds \d+ bytes"):
        prefill(*inputs, state, rule=rule, workspace=nan_workspace(64, 1, 1))
    assert torch.equal(state, before)


def check_views_of_one_projection(op, lengths):
    inputs, rule = layer(sum(lengths), heads=2)
    row = torch.cat([inputs.g.flatten(1), inputs.beta.repeat_interleave(2, 1), inputs.g[:, 0, :4]], 1)
    row[:, 257:260:2] = torch.nan
    views = inputs._replace(g=row[:, :256].view_as(inputs.g), beta=row[:, 256:260:2])
    dense = make_states(3, inputs)
    pool, batch = padded_rows(dense, 768), Batch(cu_seqlens=starts_of(lengths), slots=torch.tensor([2, 0]))
    assert torch.equal(op(*views, pool, rule=rule, batch=batch), op(*inputs, dense, rule=rule, batch=batch))
    assert torch.equal(pool, dense)


@in_prefill
def test_gate_and_beta_from_one_projection_in_prefill():
    check_views_of_one_projection(prefill, [20, 3])


@in_decode
def test_gate_and_beta_from_one_projection_in_decode():
    check_views_of_one_projection(decode, [1, 1])


def shifted(x, by=1):
    return torch.cat([x.new_zeros(by), x.flatten()])[by:].view_as(x)


def check_misaligned_small_tensors(op, lengths):
    inputs, rule = layer(sum(lengths))
    tables = {"cu_seqlens": starts_of(lengths), "slots": torch.tensor([2, 0], dtype=torch.int32)}
    aligned = make_states(3, inputs)
    pool, wanted = aligned.clone(), op(*inputs, aligned, rule=rule, batch=Batch(**tables))
    rule = replace(rule, A_log=shifted(rule.A_log), dt_bias=shifted(rule.dt_bias))
    batch = Batch(**{name: shifted(table, 3) for name, table in tables.items()})
    assert torch.equal(op(*inputs._replace(beta=shifted(inputs.beta)), pool, rule=rule, batch=batch), wanted)
    assert torch.equal(pool, aligned)


@in_prefill
def test_misaligned_parameters_and_tables_in_prefill():
    check_misaligned_small_tensors(prefill, [20, 3])


@in_decode
def test_misaligned_parameters_and_tables_in_decode():
    check_misaligned_small_tensors(decode, [1, 1])


def odd_layer(tokens, key_heads, heads, backend):
    """The interpreter runs heads one after another, so it takes a quarter of the largest layer."""
    share = 4 if backend == "interpreter" and heads > 12 else 1
    is_gdn = key_heads < heads
    gate = "softplus" if is_gdn else "bounded"
    return layer(tokens, heads // share, key_heads=key_heads // share, gate=gate, per_head=is_gdn)


@odd_heads
def test_odd_head_counts_in_prefill(prefill_backend, key_heads, heads):
    inputs, rule = odd_layer(19, key_heads, heads, prefill_backend)
    check_prefill(inputs, rule, [19], make_states(1, inputs))


@odd_heads
def test_odd_head_counts_in_decode(backend, key_heads, heads):
    inputs, rule = odd_layer(2, key_heads, heads, backend)
    state = make_states(2, inputs)
    wanted = expected(inputs, rule, [1, 1], state)
    assert_heads_near(decode(*inputs, state, rule=rule), state, wanted, (OUT, STATE))


@in_decode
def test_calls_that_differ_only_in_dtype_get_their_own_kernel_and_output():
    calls = []
    for dtype, index_dtype in [(BF16, torch.int32)] * 2 + [(FP16, torch.int32), (BF16, torch.int64)]:
        inputs, rule = layer(2, dtype=dtype)
        pool, batch = make_states(3, inputs), Batch(slots=torch.tensor([2, 1], dtype=index_dtype))
        wanted, _ = expected(inputs, rule, [1, 1], pool[[2, 1]])
        calls.append((decode(*inputs, pool, rule=rule, batch=batch), wanted, dtype))
    for out, wanted, dtype in calls:
        assert out.dtype == dtype
        assert_near(out, wanted, STORE_TOLERANCE[dtype])
