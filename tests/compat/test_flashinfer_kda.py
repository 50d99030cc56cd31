from dataclasses import replace
from functools import partial

import pytest
import torch
import torch.nn.functional as F

from kda_aot.compat import flashinfer

from ..support.delta import BF16, Inputs, assert_near, expected, starts_of
from .layer import (
    CHUNKED,
    HEADS,
    KEYS,
    STEPPED,
    VALUES,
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


def blank_caches(slots, room):
    return {
        "correction_cache": torch.zeros(slots, HEADS, room, VALUES),
        "kg_cache": torch.zeros(slots, HEADS, room, 2 * KEYS, dtype=BF16),
    }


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
def test_a_prefill_from_another_pool():
    layer = Layer([9, 3, 0, 2])
    source, pool = layer.states(2), layer.states(5)
    kept, before, (wanted_out, wanted) = source.clone(), pool.clone(), layer.expected(source[[1, 1, 0, 0]])
    out, same = recurrent(layer)(
        initial_state=pool, ssm_state_indices=indices([3, 0, 2, -1]), output_final_state=True,
        initial_state_source=source, initial_state_indices=indices([1, 1, 0, 0]),
    )  # fmt: skip
    assert_results((out[:, :12], pool[[3, 0]]), (wanted_out[:, :12], wanted[:2]), CHUNKED)
    assert same is pool and not out[:, 12:].any() and changed(pool, before) == [0, 3] and torch.equal(source, kept)


def assert_logged(layer, caches, slot, start, end, state, gates):
    """The records of one sequence give its last state, and the rest of its row is blank."""
    updates, logged = (cache[slot].transpose(0, 1) for cache in caches.values())
    count, wanted = end - start, layer.state_after(start, end, state)
    assert torch.equal(logged[:count], torch.cat([layer.k, gates], -1)[0, start:end])
    assert not updates[count:].any() and not logged[count:].any()
    for update, key, gate in zip(updates, layer.k[0, start:end], layer.g[0, start:end], strict=False):
        state = state * gate.exp()[:, None] + update[..., None] * F.normalize(key.float(), dim=-1)[:, None]
    assert_near(state, wanted, STEPPED[0])


@on_each_backend
def test_frozen_drafts_are_logged_by_slot():
    layer = Layer([3, 2, 1])
    pool, caches = layer.states(3), blank_caches(3, 3)
    before = pool.clone()
    out, nothing = recurrent(layer)(
        initial_state_source=pool, initial_state_indices=indices([2, 0, -1]), disable_state_update=True, **caches
    )
    assert_near(out[:, :5], layer.expected(pool[[2, 0, 1]])[0][:, :5], STEPPED[0])
    assert_logged(layer, caches, 2, 0, 3, pool[2], layer.raw_g)
    assert_logged(layer, caches, 0, 3, 5, pool[0], layer.raw_g)
    assert nothing is None and not out[:, 5:].any() and torch.equal(pool, before)
    assert not any(cache[1].any() for cache in caches.values())


def test_a_frozen_batch_with_activated_gates_is_logged_in_order():
    layer = Layer([2, 2])
    pool, caches, g = layer.states(3), blank_caches(3, 4), layer.g.to(BF16)
    inputs = (x[0].unflatten(0, (2, 2)) for x in (*layer.qkv, g, layer.beta))
    flashinfer.recurrent_kda(*inputs, initial_state=pool, disable_state_update=True, **caches)
    assert_logged(layer, caches, 1, 2, 4, pool[1], g)
    assert not any(cache[2].any() for cache in caches.values())


def test_kg_cache_has_no_form_for_grouped_heads():
    layer = Layer([2], key_heads=1)
    with pytest.raises(NotImplementedError, match="grouped value heads"):
        flashinfer.recurrent_kda(
            *layer.qkv, layer.g, layer.beta, initial_state=layer.states(), disable_state_update=True,
            **blank_caches(1, 2),
        )  # fmt: skip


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
    caches = blank_caches(4, 2)
    frozen = caches | {"disable_state_update": True}
    for error, message, options in [
        (ValueError, "require disable_state_update", caches),
        (ValueError, "kg_cache go together", frozen | {"kg_cache": None}),
        (ValueError, "kg_cache must have shape", frozen | {"kg_cache": caches["kg_cache"][..., :KEYS]}),
        (ValueError, "correction_cache must have shape", frozen | blank_caches(3, 2)),
        (ValueError, "room for 2 tokens, but a draft has 3", frozen | {"num_spec_tokens": 2}),
        (ValueError, "room for 2 tokens, but a draft has 4", frozen | {"cu_seqlens": None}),
        (NotImplementedError, "batch_invariant", {"batch_invariant": True}),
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
        (ValueError, "ssm_state_indices must be int32", drafts | sourced | {"ssm_state_indices": table.float()}),
    ]:
        with pytest.raises(error, match=message):
            recurrent(layer)(initial_state=pool, **options)
        assert torch.equal(pool, before) and not any(cache.any() for cache in caches.values())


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


@on_each_backend
def test_drafts_leave_the_spare_rows_of_a_given_output():
    fused = Fused([1, 1, 1], steps=2)
    given = torch.ones_like(fused.layer.v, dtype=torch.float32)
    out = flashinfer.packed_fused_kda_decode(
        **fused.arguments, state_indices=indices([[1, 2], [0, 0]]), query_start_loc=starts_of([1, 1]),
        num_accepted_tokens=indices([1, 1]), output=given,
    )  # fmt: skip
    fused.check(out, 0, 1, [1, 2], 1)
    assert out is given and not out[0, 1].any() and (out[0, 2] == 1).all()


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
