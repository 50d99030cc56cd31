from dataclasses import replace
from functools import partial

import pytest
import torch

from kda_aot.compat import flashinfer

from ..support.delta import BF16, Inputs, assert_near, expected, starts_of
from .layer import (
    CHUNKED,
    HEADS,
    KEYS,
    STEPPED,
    WIDTH,
    Layer,
    assert_results,
    conv_pool,
    convolved,
    gated_norm,
    indices,
)

on_each_backend = pytest.mark.usefixtures("backend")
ROUNDED_BETWEEN_OPS = 8e-3


def recurrent(layer, batch=None):
    """From the raw gate and beta: packed, or as a batch of equal sequences."""
    inputs = layer.inputs.map(lambda x: x.unflatten(0, (batch or 1, -1)))
    return partial(
        flashinfer.recurrent_kda, *inputs, A_log=layer.A_log, dt_bias=layer.dt_bias, lower_bound=layer.bound,
        use_gate_in_kernel=True, beta_is_logit=True, cu_seqlens=None if batch else layer.cu_seqlens,
    )  # fmt: skip


def changed(pool, before):
    return (pool != before).flatten(1).any(1).nonzero().flatten().tolist()


@on_each_backend
@pytest.mark.parametrize(("lengths", "tolerances"), [([20, 3, 2], CHUNKED), ([1, 1, 1], STEPPED)])
def test_the_pool_is_updated_though_it_is_not_returned(lengths, tolerances):
    layer = Layer(lengths)
    pool, live = layer.states(4), sum(lengths[:2])
    before, (wanted_out, wanted) = pool.clone(), layer.expected(pool[[2, 0, 1]])
    out, nothing = recurrent(layer)(initial_state=pool, ssm_state_indices=indices([2, 0, -1]))
    assert_results((out[:, :live], pool[[2, 0]]), (wanted_out[:, :live], wanted[:2]), tolerances)
    assert nothing is None and not out[:, live:].any() and changed(pool, before) == [0, 2]


@pytest.mark.parametrize(("lengths", "kernel"), [([2, 1], "prefill"), ([1, 1], "recurrent")])
def test_more_tokens_than_sequences_make_a_prefill(lengths, kernel, interpreted):
    recurrent(Layer(lengths))()
    assert all(kernel in name for name in interpreted.launched)


@pytest.mark.parametrize("length", [1, 5])
def test_an_activated_gate_from_no_state(length):
    layer = Layer([length])
    out, state = flashinfer.recurrent_kda(*layer.qkv, layer.g, layer.beta, output_final_state=True)
    assert state.dtype == BF16
    assert_results((out, state), layer.expected(), CHUNKED)
    assert torch.equal(flashinfer.recurrent_kda(*layer.qkv, layer.g, layer.beta)[0], out)


def test_which_states_are_returned():
    layer = Layer([1, 1])
    pool, options = layer.states(4), {"ssm_state_indices": indices([2, 0]), "output_final_state": True}
    assert recurrent(layer)(initial_state=pool, **options)[1] is pool
    assert torch.equal(recurrent(layer, 2)(initial_state=pool, **options)[1], pool[[2, 0]])
    _, new = recurrent(layer)(**options)
    assert len(new) == 3 and not new[1].any()
    assert_near(new[[2, 0]], layer.expected()[1], STEPPED[0])


def test_the_gate_parameters_belong_to_the_key_heads():
    layer = Layer([1], "softplus")
    q, k, v, g, beta = layer.inputs
    inputs = Inputs(q, k, *(torch.cat([x, x.flip(1)], 1) for x in (v, g, beta)))
    owners = [0, 0, 1, 1]
    rule = replace(layer.rule, A_log=layer.A_log[owners], dt_bias=layer.rule.dt_bias[owners])
    layer.inputs = inputs
    assert_near(recurrent(layer)()[0][0], expected(inputs, rule, [1])[0], STEPPED[0])


@on_each_backend
def test_packed_drafts_start_from_the_last_accepted_slot():
    layer = Layer([3, 2])
    pool = layer.states(7)
    before, (wanted_out, wanted) = pool.clone(), layer.expected(pool[[2, 3]])
    out, _ = recurrent(layer)(
        initial_state=pool, ssm_state_indices=indices([[0, 1, 2], [3, 4, 5]]), num_spec_tokens=2,
        num_accepted_tokens=indices([9, 1]),
    )  # fmt: skip
    assert_results((out[:, :5], pool[[2, 4]]), (wanted_out, wanted), STEPPED)
    assert out.shape[1] == 6 and changed(pool, before) == [0, 1, 2, 3, 4]


def test_a_batch_of_drafts_takes_the_rows_in_order():
    layer = Layer([2, 2])
    pool = layer.states(5)
    wanted = layer.expected(pool[[0, 2]])
    out, _ = recurrent(layer, 2)(initial_state=pool, num_spec_tokens=1)
    assert_results((out.view(layer.v.shape), pool[[1, 3]]), wanted, STEPPED)


@on_each_backend
@pytest.mark.parametrize(
    ("lengths", "slots", "drafts", "written"),
    [([1, 1, 1], [3, 0, -1], None, [0, 3]), ([2, 1, 2], [[1, 3], [0, 2], [-1, -1]], 1, [0, 1, 3])],
)
def test_starting_from_another_pool(lengths, slots, drafts, written):
    layer = Layer(lengths)
    source, pool, live = layer.states(2), layer.states(5), sum(lengths[:2])
    kept, before, (wanted_out, wanted) = source.clone(), pool.clone(), layer.expected(source[[1, 0, 0]])
    out, _ = recurrent(layer)(
        initial_state=pool, ssm_state_indices=indices(slots), num_spec_tokens=drafts,
        initial_state_source=source, initial_state_indices=indices([1, 0, 0]),
    )  # fmt: skip
    assert_results((out[:, :live], pool[[3, 0]]), (wanted_out[:, :live], wanted[:2]), STEPPED)
    assert not out[:, live:].any() and changed(pool, before) == written and torch.equal(source, kept)


@on_each_backend
@pytest.mark.parametrize(
    "names", [("initial_state", "ssm_state_indices"), ("initial_state_source", "initial_state_indices")]
)
def test_a_frozen_pool(names):
    layer = Layer([3, 3])
    pool = layer.states(3)
    before, given = pool.clone(), dict(zip(names, (pool, indices([2, 0])), strict=True))
    out, nothing = recurrent(layer, 2)(disable_state_update=True, **given)
    assert_near(out.view(layer.v.shape), layer.expected(pool[[2, 0]])[0], STEPPED[0])
    assert nothing is None and torch.equal(pool, before)


def test_bad_calls_write_nothing():
    layer = Layer([2, 2])
    pool, rows, table = layer.states(4), indices([0, 1]), indices([[0, 1], [2, 3]])
    before, drafts = pool.clone(), {"num_spec_tokens": 1, "ssm_state_indices": table}
    sourced = {"initial_state_source": pool.clone(), "initial_state_indices": rows}
    for error, message, options in [
        (NotImplementedError, "checkpoint_every_n_tokens", {"checkpoint_every_n_tokens": 32}),
        (NotImplementedError, "correction_cache", {"disable_state_update": True, "correction_cache": pool}),
        (NotImplementedError, "batch_invariant", {"batch_invariant": True}),
        (NotImplementedError, "initial_state_source in a prefill", sourced),
        (ValueError, "A_log is required", {"A_log": None}),
        (ValueError, "lower_bound must be negative", {"lower_bound": 0.0}),
        (ValueError, "lower_bound requires", {"use_gate_in_kernel": False}),
        (ValueError, "output_final_state", {"disable_state_update": True, "output_final_state": True}),
        (ValueError, "go together", {"initial_state_indices": rows}),
        (ValueError, "num_spec_tokens must be", drafts | {"num_spec_tokens": 0}),
        (ValueError, "ssm_state_indices is required", drafts | {"ssm_state_indices": None}),
        (ValueError, "ssm_state_indices must be 2D", drafts | {"ssm_state_indices": rows}),
        (ValueError, "ssm_state_indices has shape", {"ssm_state_indices": table}),
        (ValueError, "must equal 1", drafts | {"cu_seqlens": None}),
        (ValueError, "ssm_state_indices must have dtype", drafts | sourced | {"ssm_state_indices": table.float()}),
    ]:
        with pytest.raises(error, match=message):
            recurrent(layer)(initial_state=pool, **options)
        assert torch.equal(pool, before)


@on_each_backend
def test_packed_decode():
    layer = Layer([1, 1, 1])
    pool, g = layer.states(3), layer.inputs.g.flatten(1)
    before, (wanted_out, wanted) = pool.clone(), layer.expected(pool[[2, 0, 1]])
    out = flashinfer.packed_kda_decode(
        layer.packed, g, layer.inputs.beta, layer.A_log, layer.dt_bias, pool, indices([2, 0, -1])
    )
    assert_results((out[:2, 0], pool[[2, 0]]), (wanted_out[0, :2], wanted[:2]), STEPPED)
    assert not out[2].any() and changed(pool, before) == [0, 2]


class Fused:
    """A layer before its convolution, with pools of 7 slots. `arguments` go to either fused function."""

    def __init__(self, lengths, steps):
        self.layer = layer = Layer(lengths, values=KEYS)
        self.conv, self.pool = conv_pool(7, 3 * HEADS * KEYS, WIDTH - 2 + steps), layer.states(7)
        self.conv_before, self.before = self.conv.clone(), self.pool.clone()
        self.arguments = {
            "x": layer.packed, "weight": torch.randn(3, WIDTH, HEADS * KEYS), "conv_state": self.conv,
            "raw_gate": layer.raw_g, "raw_beta": layer.raw_beta, "A_log": layer.A_log, "dt_bias": layer.dt_bias,
            "state": self.pool, "output_gate": torch.randn_like(layer.v), "norm_weight": torch.randn(KEYS),
        }  # fmt: skip

    def check(self, out, start, end, slots, accepted):
        """One sequence's output and both of its states."""
        given, x = self.arguments, self.layer.packed[start:end]
        history = self.conv_before[slots[0], :, accepted - 1 :][:, : WIDTH - 1]
        qkv, _ = convolved(x, given["weight"].mT.flatten(0, 1), None, history)
        inputs = Inputs(*qkv.view(-1, 3, HEADS, KEYS).unbind(1), *self.layer.inputs.between(start, end)[3:])
        o, state = expected(inputs, self.layer.rule, [end - start], [self.before[slots[accepted - 1]]])
        wanted = gated_norm(o, given["output_gate"][0, start:end], given["norm_weight"])
        assert_near(out[0, start:end], wanted, ROUNDED_BETWEEN_OPS)
        assert_near(self.pool[slots[end - start - 1]], state[0], ROUNDED_BETWEEN_OPS)
        assert torch.equal(self.conv[slots[0], :, : WIDTH - 2 + len(x)], torch.cat([history[:, 1:], x.t()], 1))

    def changed(self):
        return changed(self.conv, self.conv_before), changed(self.pool, self.before)


@on_each_backend
@pytest.mark.parametrize("addressing", ["rows", "sequences", "resolved"])
def test_fused_decode_of_one_token(addressing):
    fused, by_row = Fused([1, 1, 1, 1], steps=1), indices([4, 0, 2, -1])
    if addressing == "rows":
        out = flashinfer.fused_kda_decode(**fused.arguments, state_indices=by_row)
    else:
        resolved = addressing == "resolved"
        out = flashinfer.packed_fused_kda_decode(
            **fused.arguments, state_indices=indices([[4], [5], [0], [2]]), num_accepted_tokens=indices([1] * 4),
            query_start_loc=starts_of([0] * 4 if resolved else [1, 0, 1, 1]),
            t1_state_indices=by_row if resolved else None,
        )  # fmt: skip
    fused.check(out, 0, 1, [4], 1)
    fused.check(out, 2, 3, [2], 1)
    assert not out[0, [1, 3]].any() and fused.changed() == ([2, 4], [2, 4])


@on_each_backend
def test_fused_decode_of_drafts():
    fused = Fused([3, 2, 2, 1], steps=3)
    slots = [[1, 2, 3], [6, 6, 6], [0, 6, 6], [4, 5, 6]]  # the second is empty, and the third padded
    out = flashinfer.packed_fused_kda_decode(
        **fused.arguments, state_indices=indices(slots), query_start_loc=starts_of([3, 0, 2, 2]),
        num_accepted_tokens=indices([2, 2, 2, 3]),
    )  # fmt: skip
    fused.check(out, 0, 3, slots[0], 2)
    fused.check(out, 5, 7, slots[3], 3)
    assert not out[0, [3, 4, 7]].any() and fused.changed() == ([1, 4], [1, 2, 3, 4, 5])


def test_any_bad_argument_of_drafts_is_found_before_the_convolution():
    fused = Fused([2], steps=2)
    good = fused.arguments | {
        "state_indices": indices([[1, 2]]), "query_start_loc": starts_of([2]), "num_accepted_tokens": indices([1]),
        "output": torch.empty_like(fused.layer.v),
    }  # fmt: skip
    spoiled = [(name, tensor.double()) for name, tensor in good.items()]
    spoiled += [(name, torch.cat([tensor, tensor], -1)) for name, tensor in good.items() if "state" not in name]
    spoiled += [("lower_bound", 1.0), ("norm_eps", -1.0), ("state", fused.pool[1:]), ("t1_state_indices", indices([1]))]
    for name, value in [*spoiled, ("conv_state", fused.conv[..., 1:])]:
        with pytest.raises(ValueError, match=name):
            flashinfer.packed_fused_kda_decode(**good | {name: value})
        assert fused.changed() == ([], [])
