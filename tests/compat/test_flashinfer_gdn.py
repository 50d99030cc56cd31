from functools import partial

import pytest
import torch

from kda_aot import Rule, l2norm
from kda_aot.compat import flashinfer
from kda_aot.reference import recurrence

from ..support.delta import BF16, FP16, FP32, Inputs, assert_near, expected, make_layer, make_states, starts_of
from .layer import CHUNKED, HEADS, KEYS, STEPPED, VALUES, Layer, assert_results, indices

on_each_backend = pytest.mark.usefixtures("backend")


def prompts(lengths):
    """A layer, and the prefill of its activated gates, the decay not being a log."""
    layer = Layer(lengths, "softplus", per_head=True, key_heads=1)
    inputs = *layer.inputs[:3], layer.g[0].exp(), layer.beta[0]
    options = {"cu_seqlens": layer.cu_seqlens, "use_qk_l2norm_in_kernel": True}
    return layer, partial(flashinfer.chunk_gated_delta_rule, *inputs, **options)


class Drafts:
    """Three sequences in a pool of 12, with the state after each token of each."""

    def __init__(self, length, slots=(0, 4, 2), dtype=FP32):
        self.inputs, rule = make_layer((3, length), HEADS, KEYS, VALUES, key_heads=1, gate="softplus", per_head=True)
        self.pool, self.slots = make_states(12, self.inputs, dtype), indices(slots)
        self.qkv, self.gates = self.inputs[:3], (rule.A_log, self.inputs.g, rule.dt_bias, self.inputs.beta)
        self.before = self.pool.clone()
        runs = [recurrence(*(x[:, : t + 1] for x in self.inputs), self.pool[self.slots], rule) for t in range(length)]
        self.out, self.states = runs[-1][0], torch.stack([state for _, state in runs], 1)

    def pretranspose(self, **options):
        pooled = {"initial_state": self.pool, "initial_state_indices": self.slots}
        return flashinfer.gated_delta_rule_decode_pretranspose(*self.qkv, None, *self.gates, **pooled | options)

    def mtp(self, **options):
        return flashinfer.gated_delta_rule_mtp(*self.qkv, self.pool, self.slots, *self.gates, **options)

    def log(self, room):
        shapes = {"rawv": (HEADS, room, VALUES), "rawk": (1, room, KEYS), "g": (HEADS, room), "beta": (HEADS, room)}
        return {
            f"replayssm_{name}": torch.zeros(12, *shape, dtype=BF16 if "raw" in name else FP32)
            for name, shape in shapes.items()
        }

    def changed(self):
        return (self.pool != self.before).flatten(1).any(1).nonzero().flatten().tolist()


@on_each_backend
def test_prefill_returns_new_states_and_only_reads_the_initial_ones():
    layer, prefill = prompts([20, 3])
    state = layer.states()
    before = state.clone()
    out, final = prefill(initial_state=state, output_final_state=True, scale=0.0)
    assert_results((out[None], final), layer.expected(state), CHUNKED)
    assert torch.equal(prefill(initial_state=state), out) and torch.equal(state, before) and final.dtype == FP32


@pytest.mark.parametrize("form", ["log", "raw", "no gate", "no beta"])
def test_each_form_of_the_gates(form, backend):
    layer = Layer([9], "softplus", per_head=True)
    g, beta = layer.g[0], layer.beta[0]
    raw = {"use_gate_in_kernel": True, "A_log": layer.A_log, "dt_bias": layer.dt_bias, "beta_is_logit": True}
    given, meant = {
        "log": ({"g": g, "beta": beta, "gate_domain": "log"}, (g, beta)),
        "raw": ({"g": layer.inputs.g, "beta": layer.inputs.beta, **raw}, (g, beta)),
        "no gate": ({"beta": beta}, (0 * g, beta)),
        "no beta": ({"g": g.exp()}, (g, 0 * beta + 1)),
    }[form]
    qkv = layer.inputs[:3]
    out = flashinfer.chunk_gated_delta_rule(*qkv, cu_seqlens=layer.cu_seqlens, use_qk_l2norm_in_kernel=True, **given)
    assert_near(out, recurrence(*qkv, *meant, None, Rule(normalize_qk=True))[0], CHUNKED[0])


@on_each_backend
def test_a_decay_of_zero_forgets_the_state():
    layer, prefill = prompts([20])
    prefill.args[3][[3, 4, 9]] = 0
    out, final = prefill(initial_state=layer.states(), output_final_state=True)
    wanted = expected(layer.inputs.between(9, 20), layer.rule, [11])
    assert_results((out[9:], final), wanted, CHUNKED)


def test_normalising_in_the_prefill_is_normalising_beforehand():
    layer, prefill = prompts([9])
    q, k, *rest = prefill.args
    wanted = flashinfer.chunk_gated_delta_rule(l2norm(q), l2norm(k), *rest, cu_seqlens=layer.cu_seqlens)
    assert torch.equal(prefill(), wanted)


def test_query_heads_may_share_a_key_and_a_value():
    (q, k, v, g, beta), rule = make_layer(9, 4, KEYS, VALUES, gate="log", per_head=True)
    results = flashinfer.chunk_gated_delta_rule(
        q, k[:, :2], v[:, :2], g.exp(), beta, None, None, True, starts_of([9]), True
    )
    shared = [0, 0, 1, 1]
    assert_results(results, expected(Inputs(q, k[:, shared], v[:, shared], g, beta), rule, [9]), CHUNKED)


@on_each_backend
@pytest.mark.parametrize("in_place", [True, False])
def test_prefill_into_a_pool(in_place):
    layer, prefill = prompts([9, 0, 3])
    pool = layer.states(5)
    sink, out = pool if in_place else layer.states(5), torch.empty_like(layer.inputs.v)
    before, (wanted_out, wanted) = sink.clone(), layer.expected(pool[[3, 1, 0]])
    results = prefill(
        initial_state=pool, output_final_state=True, output=out, output_state=sink, state_indices=indices([3, 1, 0])
    )
    assert results[0] is out and results[1] is sink
    assert_results((out[None], sink[[3, 0]]), (wanted_out, wanted[[0, 2]]), CHUNKED)
    assert torch.equal(sink[[1, 2, 4]], before[[1, 2, 4]])


@on_each_backend
def test_prefill_reads_and_writes_different_rows():
    layer, prefill = prompts([9, 4, 0, 3])
    pool = layer.states(6)
    before, starts = pool.clone(), pool[[1, 1, 1, 1]]
    starts[1] = 0
    wanted_out, wanted = layer.expected(starts)
    out, _ = prefill(
        initial_state=pool, output_final_state=True, output_state=pool,
        state_indices=indices([1, -1, 1, 1]), output_state_indices=indices([0, 2, 3, -1]),
    )  # fmt: skip
    assert_results((out[None], pool[[0, 2]]), (wanted_out, wanted[:2]), CHUNKED)
    assert torch.equal(pool[[1, 3, 4, 5]], before[[1, 3, 4, 5]])


def test_an_empty_sequence_leaves_its_row_of_output_state():
    layer, prefill = prompts([5, 0])
    final = torch.full_like(layer.states(), 7)
    prefill(output_final_state=True, output_state=final)
    assert_near(final[0], layer.expected()[1][0], CHUNKED[1])
    assert (final[1] == 7).all()


def test_bad_prefills_write_nothing():
    layer, prefill = prompts([5, 2])
    out, pool, rows = torch.ones_like(layer.inputs.v), layer.states(3), indices([0, 1])
    pooled = {"output_final_state": True, "output_state": pool, "state_indices": rows}
    for error, message, options in [
        (NotImplementedError, "batch_invariant", {"batch_invariant": True}),
        (NotImplementedError, "train_states", {"train_states": pool}),
        (NotImplementedError, "fp8 initial_state", {"initial_state": pool.to(torch.float8_e4m3fn)}),
        (AssertionError, "cu_seqlens", {"cu_seqlens": None}),
        (ValueError, "gate_domain", {"gate_domain": "log2"}),
        (ValueError, "requires all of g, A_log and dt_bias", {"use_gate_in_kernel": True}),
        (ValueError, "require use_gate_in_kernel", {"A_log": layer.A_log}),
        (ValueError, "explicit output_state", pooled | {"output_state": None}),
        (ValueError, "requires state_indices", {"output_state_indices": rows}),
        (ValueError, "output_state must have shape", {"output_state": pool}),
        (ValueError, "output_state must have dtype", pooled | {"output_state": pool.double()}),
        (ValueError, "output_state is on meta", pooled | {"output_state": pool.to("meta")}),
        (ValueError, "state_indices must be int32 or int64", pooled | {"state_indices": rows.float()}),
        (ValueError, "output_state_indices must be 1D of 2 entries", pooled | {"output_state_indices": rows[:1]}),
    ]:
        with pytest.raises(error, match=message):
            prefill(output=out, **options)
        assert (out == 1).all()


@on_each_backend
@pytest.mark.parametrize("keys_first", [True, False])
def test_decode_with_a_state_for_each_row(keys_first):
    step = Drafts(1)
    state = step.pool[step.slots].mT.contiguous() if keys_first else step.pool[step.slots]
    function = flashinfer.gated_delta_rule_decode if keys_first else flashinfer.gated_delta_rule_decode_pretranspose
    out, same = function(*step.qkv, state, *step.gates)
    assert same is state and out.dtype == BF16
    assert_results((out, state.mT if keys_first else state), (step.out, step.states[:, 0]), STEPPED)


def test_the_output_has_the_dtype_of_q_unless_it_is_given():
    step = Drafts(1)
    step.qkv = *step.qkv[:2], step.qkv[2].float()
    given = torch.empty_like(step.out, dtype=FP16)
    assert step.pretranspose(output=given)[0] is given and step.pretranspose()[0].dtype == BF16
    assert_near(given, step.out, STEPPED[0])


@pytest.mark.parametrize("dtype", [FP32, BF16])
def test_a_padded_row_gives_zeros_and_spares_slot_0(dtype):
    step = Drafts(1, (3, -1, 2), dtype)
    out, same = step.pretranspose()
    assert same is step.pool and step.changed() == [2, 3] and not out[1].any()
    assert_near(out[[0, 2]], step.out[[0, 2]], STEPPED[0])


@on_each_backend
@pytest.mark.parametrize(("length", "buffered"), [(1, False), (3, False), (3, True)])
def test_decode_reads_and_writes_different_slots(length, buffered):
    step = Drafts(length, (0, -1, 2))
    buffer = torch.zeros(4, 5, *step.pool.shape[1:]) if buffered else None
    out, _ = step.pretranspose(output_state_indices=torch.tensor([7, 8, -1]), intermediate_states_buffer=buffer)
    assert step.changed() == [7] and not out[1].any()
    assert_results((out[[0, 2]], step.pool[7]), (step.out[[0, 2]], step.states[0, -1]), STEPPED)


@on_each_backend
@pytest.mark.parametrize("disable", [None, True, False])
def test_mtp_updates_the_pool_only_when_told(disable):
    drafts = Drafts(3)
    buffer = torch.zeros(4, 5, *drafts.pool.shape[1:])
    out, same = drafts.mtp(intermediate_states_buffer=buffer, disable_state_update=disable)
    assert_results((out, buffer[:3, :3]), (drafts.out, drafts.states), STEPPED)
    assert same is drafts.pool and not buffer[3].any() and not buffer[:, 3:].any()
    assert torch.equal(same[drafts.slots], buffer[:3, 2] if disable is False else drafts.before[drafts.slots])


@on_each_backend
def test_mtp_with_a_slot_for_each_token():
    drafts, written = Drafts(2, (0, -1, 2)), indices([[5, 6], [7, 8], [2, 9]])
    given = torch.ones_like(drafts.inputs.v)
    out, _ = drafts.mtp(ssm_state_indices=written, disable_state_update=False, output=given)
    assert out is given and (out[1] == 1).all() and drafts.changed() == [2, 5, 6, 9]
    live = [0, 2]
    assert_results((out[live], drafts.pool[written[live]]), (drafts.out[live], drafts.states[live]), STEPPED)


def test_fp16_drafts_are_verified_as_a_bf16_log_holds_them():
    drafts, results = Drafts(2), []
    halves = drafts.inputs.map(lambda x: x.half() * 1.003)
    for q, k, v, a, b in (halves, halves.map(lambda x: x.bfloat16())):
        log, out = drafts.log(2), torch.zeros_like(v, dtype=FP32)
        drafts.qkv, drafts.gates = (q, k, v), (drafts.gates[0], a, drafts.gates[2], b)
        results.append([drafts.mtp(cache_replayssm=True, output=out, **log)[0], *log.values()])
    assert all(torch.equal(ours, rounded) and ours.any() for ours, rounded in zip(*results, strict=True))


def test_bad_logs_are_named_and_not_written():
    drafts = Drafts(3)
    log = drafts.log(3)
    for message, options in [
        ("require cache_replayssm", {"cache_replayssm": False}),
        ("needs replayssm_rawv", {"replayssm_beta": None}),
        ("replayssm_rawv has room for 2 tokens", drafts.log(2)),
        ("replayssm_rawv is torch.float32", {"replayssm_rawv": log["replayssm_rawv"].float()}),
        *((f"{name} must have shape", {name: part[1:]}) for name, part in log.items()),
    ]:
        with pytest.raises(ValueError, match=message):
            drafts.mtp(**log | {"cache_replayssm": True} | options)
        assert not any(part.any() for part in log.values())
    layers = (x[None] for x in (drafts.pool, *log.values()))
    with pytest.raises(ValueError, match="null_block_id"):
        flashinfer.gated_delta_rule_replayssm_commit(*layers, drafts.slots, drafts.slots, null_block_id=-2)


def test_bad_decodes_write_nothing():
    drafts, step = Drafts(2), Drafts(1)
    mtp, table = partial(drafts.mtp, disable_state_update=False), indices([[5, 6], [7, 8], [9, 10]])
    buffer = torch.zeros(3, 2, *drafts.pool.shape[1:])
    for error, message, call in [
        (ValueError, "cache_replayssm", partial(mtp, cache_replayssm=True)),
        (ValueError, "verify_parents", partial(mtp, verify_parents=table)),
        (AssertionError, "disable_state_update=False", partial(drafts.mtp, ssm_state_indices=table)),
        (AssertionError, "exclusive", partial(mtp, ssm_state_indices=table, intermediate_states_buffer=buffer)),
        (ValueError, "ssm_state_indices must be 2D of 3 by 2", partial(mtp, ssm_state_indices=table[:, :1])),
        (
            ValueError,
            "output_state_indices",
            partial(mtp, output_state_indices=table, intermediate_states_buffer=buffer),
        ),
        (ValueError, "out must have shape", partial(mtp, output=torch.empty(3))),
        (AssertionError, "together", partial(step.pretranspose, initial_state_indices=None)),
        (ValueError, "initial_state_indices must", partial(step.pretranspose, initial_state_indices=table)),
        (ValueError, "disable_state_update is for drafts", partial(step.pretranspose, disable_state_update=True)),
    ]:
        with pytest.raises(error, match=message):
            call()
        assert not drafts.changed() and not step.changed() and not buffer.any()
