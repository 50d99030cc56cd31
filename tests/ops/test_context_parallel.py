"""Gloo ranks against one process: the native ops, and FLA's `cp_context`."""

import re
from contextlib import contextmanager
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
import torch
import torch.distributed as dist

import kda_aot as kda
from kda_aot.compat import fla
from kda_aot.dispatch.ranks import GroupRanks
from kda_aot.ops import _parts
from kda_aot.reference import relative_error
from kda_aot.refusals import Refusal
from kda_aot.runtime.launcher import using

from ..plugins.support import covered_by
from ..support.delta import BF16, FP32, PREFILL_TOLERANCE, Inputs, assert_near, expected, make_layer, make_states
from ..support.ranks import GROUPS, fla_context, started_ranks

EXACT = 2e-5  # the CPU ops work in fp32
both_layers = pytest.mark.parametrize("per_head", [False, True], ids=["kda", "gdn"])


@pytest.fixture(scope="module")
def on_ranks(tmp_path_factory):
    with started_ranks(4, tmp_path_factory.mktemp("ranks")) as run:
        yield run


def slow_layer(tokens, per_head=False, keys=32, values=None, dtype=FP32, heads=2):
    """It decays slowly and writes weakly, so the last token still depends on the state before the first."""
    gate = "softplus" if per_head else "bounded"
    inputs, rule = make_layer(
        tokens, heads, keys, values, key_heads=1 if per_head else heads, gate=gate, per_head=per_head, dtype=dtype
    )
    rule = replace(rule, A_log=0.1 * rule.A_log, dt_bias=rule.dt_bias - 6)
    return inputs._replace(beta=inputs.beta - 2), rule


def divided(inputs, counts):
    return [inputs.between(start, end) for start, end in pairwise([0, *accumulate(counts)])]


def prefill_rank(group, inputs, rule, state=None, final_state=None):
    out = kda.context_parallel_prefill(*inputs, state, rule=rule, final_state=final_state, group=group)
    return out, state, final_state


def assert_ranks_match(results, inputs, rule, state, tolerance):
    wanted, final = expected(inputs, rule, [len(inputs.q)], state)
    for (out, left, *_), own in zip(results, wanted.split([len(result[0]) for result in results]), strict=True):
        assert_near(out, own, tolerance)
        assert_near(left, final, tolerance)
        assert torch.equal(left, results[0][1])


@both_layers
@pytest.mark.parametrize("counts", [(9,), (70, 33), (40, 40, 40, 40), (1, 67, 0, 20), (0, 5, 30, 0)], ids=str)
def test_ranks_match_one_process(on_ranks, counts, per_head):
    inputs, rule = slow_layer(sum(counts), per_head)
    state = make_states(1, inputs)
    unread = torch.full_like(state, torch.nan)
    arguments = [(own, rule, unread if rank else state) for rank, own in enumerate(divided(inputs, counts))]
    results = on_ranks(prefill_rank, arguments)
    assert_ranks_match(results, inputs, rule, state, EXACT)
    forgotten = expected(inputs, rule, [sum(counts)])[1]
    assert relative_error(forgotten, results[-1][1]) > 0.3, "a wrong chain would not show"


@pytest.mark.parametrize(("keys", "values"), [(16, 40), (40, 16)])
def test_keys_and_values_of_different_sizes(on_ranks, keys, values):
    inputs, rule = slow_layer(48, keys=keys, values=values)
    state = make_states(1, inputs)
    results = on_ranks(prefill_rank, [(own, rule, state) for own in divided(inputs, [12] * 4)])
    assert_ranks_match(results, inputs, rule, state, EXACT)


def test_each_row_is_a_prompt_and_each_rank_asks_for_the_states_that_it_wants(on_ranks):
    inputs, rule = make_layer((3, 16), gate="log", dtype=FP32)
    state, final = make_states(3, inputs, BF16).mT.contiguous().mT, make_states(3, inputs)
    wanted = kda.prefill(*inputs, state, rule=rule, final_state=final)
    states = [(state, 0 * final), (None, None), (0 * state, None), (None, 0 * final)]
    own = [inputs.map(lambda x, rank=rank: x.chunk(4, 1)[rank]) for rank in range(4)]
    outs, left, finals = zip(*on_ranks(prefill_rank, [(own[n], rule, *states[n]) for n in range(4)]), strict=True)
    assert_near(torch.cat(outs, 1), wanted, EXACT)
    assert (
        torch.equal(left[0], state) and torch.equal(finals[0], finals[3]) and torch.equal(left[2], finals[0].to(BF16))
    )
    assert_near(finals[0], final, EXACT)


def prefill_in_other_modes(group, inputs, rule, state):
    with torch.inference_mode():
        state = state.clone()
    with torch.autocast("cpu", BF16):
        return kda.context_parallel_prefill(*inputs.map(torch.Tensor.requires_grad_), state, rule=rule), state


def test_the_default_group_under_autocast_with_gradients_enabled(on_ranks):
    inputs, rule = slow_layer(32)
    state = make_states(1, inputs)
    results = on_ranks(prefill_in_other_modes, [(own, rule, state) for own in divided(inputs, [8] * 4)])
    assert_ranks_match(results, inputs, rule, state, EXACT)
    assert not any(tensor.requires_grad for result in results for tensor in result)


def prefill_interpreted(group, *arguments):
    from ..support.interpreter import InterpreterLauncher

    with using(launcher := InterpreterLauncher()):
        return *prefill_rank(group, *arguments), launcher.launched


def test_three_ranks_through_the_real_kernels(on_ranks):
    inputs, rule = slow_layer(45, keys=16, dtype=BF16, heads=1)
    state = make_states(1, inputs)
    results = on_ranks(prefill_interpreted, [(own, rule, state) for own in divided(inputs, [7, 33, 5])])
    assert_ranks_match(results, inputs, rule, state, PREFILL_TOLERANCE[BF16])
    assert [launched.count("prefill_prepare") for *_, launched in results] == [1, 3, 1]


@contextmanager
def spying(owner, name):
    with mock.patch.object(owner, name, autospec=True, side_effect=getattr(owner, name)) as spy:
        yield spy.call_args_list


def cost_of(group, function, *arguments):
    """The tokens that go through `prefill`, and the bytes that go into each gather."""
    with spying(_parts, "prefill") as prefills, spying(GroupRanks, "gather") as gathers:
        function(group, *arguments)
    return sum(call.args[0].shape[1] for call in prefills), [call.args[1].nbytes for call in gathers]


@pytest.mark.parametrize("tokens", [2, 50])
def test_only_the_ranks_in_the_middle_take_extra_passes_and_each_sends_one_summary(on_ranks, tokens):
    inputs, rule = slow_layer(tokens)
    costs = on_ranks(cost_of, [(prefill_rank, inputs, rule)] * 4)
    assert costs == [(passes * tokens, [2 * 32 * (32 + 32) * 4]) for passes in (1, 3, 3, 1)]


def variants_of(group, preset, inputs, rule):
    with covered_by(preset) as recorder:
        prefill_rank(group, inputs, rule, make_states(1, inputs, BF16).mT)
    return recorder.variants


@both_layers
@pytest.mark.parametrize("activated", [False, True])
def test_the_presets_hold_the_one_variant_that_it_calls(on_ranks, per_head, activated):
    gate = "log" if activated else "softplus"
    inputs, rule = make_layer(4, keys=128, gate=gate, per_head=per_head)
    found = on_ranks(variants_of, [("qwen3-next" if per_head else "kimi-linear", inputs, rule)] * 3)
    assert len(set.union(*found)) == 1


def conv_rank(group, x, weight, bias, state):
    return kda.context_parallel_conv(x, weight, bias, state, silu=True, group=group), state


@pytest.mark.parametrize("counts", [(6,), (9, 4), (5, 5, 5, 5), (1, 0, 1, 7), (4, 2, 0, 1), (0, 1, 0, 0)], ids=str)
@pytest.mark.parametrize(("lead", "width", "state_dtype"), [((), 4, None), ((), 2, FP32), ((2,), 5, BF16)])
def test_the_convolutions_halo_reaches_past_short_ranks(on_ranks, counts, lead, width, state_dtype):
    x, weight, bias = torch.randn(*lead, sum(counts), 6), torch.randn(6, width), torch.randn(6)
    state = state_dtype and torch.randn(*lead or [1], 6, width + 1, dtype=state_dtype)
    states = [None if state is None else state.clone() for _ in counts]
    for unread in states[1:] if state_dtype else ():
        unread[..., : width - 1] = torch.nan
    results = on_ranks(conv_rank, [(own, weight, bias, s) for own, s in zip(x.split(counts, -2), states, strict=True)])
    wanted = kda.causal_conv(x, weight, bias, state, silu=True)
    torch.testing.assert_close(torch.cat([out for out, _ in results], -2), wanted)
    assert all(left is None if state is None else torch.equal(left, state) for _, left in results)


def manuals_example(group, *arguments):
    page = Path(__file__).parents[2] / "docs" / "context-parallel.md"
    exec(re.search(r"```python\n(.*?)```", page.read_text(), re.DOTALL)[1], names := {})
    return names["prefill_layer"](*arguments, group), *arguments[-2:]


def test_the_manuals_example(on_ranks):
    (_, _, _, g, beta), rule = slow_layer(20)
    qkv, weight = torch.randn(20, 3 * 2 * 32), torch.randn(3 * 2 * 32, 4)
    conv_state, state = torch.randn(1, 3 * 2 * 32, 3), torch.randn(1, 2, 32, 32)
    shares = zip(qkv.chunk(4), g.chunk(4), beta.chunk(4), strict=True)
    outs, *left = zip(
        *on_ranks(manuals_example, [(*own, weight, rule, conv_state, state) for own in shares]), strict=True
    )
    q, k, v = kda.causal_conv(qkv, weight, None, conv_state, silu=True).view(20, 3, 2, 32).unbind(1)
    assert_near(torch.cat(outs), kda.prefill(q, k, v, g, beta, state, rule=rule), EXACT)
    assert torch.equal(left[0][1], conv_state)
    assert_near(left[1][1], state, EXACT)


def fla_rank(group, inputs, rule, context, **options):
    function = fla.chunk_kda if inputs.g.ndim == 3 else fla.chunk_gated_delta_rule
    options |= {"lower_bound": rule.lower_bound} if rule.lower_bound else {}
    out, final = function(
        *inputs.map(lambda x: x[None]), A_log=rule.A_log, dt_bias=rule.dt_bias, use_gate_in_kernel=True,
        use_beta_sigmoid_in_kernel=True, use_qk_l2norm_in_kernel=True,
        cp_context=SimpleNamespace(**{"group": group} | vars(context)), **options,
    )  # fmt: skip
    assert final is None
    return out[0]


def fla_arguments(inputs, rule, lengths, size, layout):
    contexts, tokens = zip(*(fla_context(lengths, rank, size, layout) for rank in range(size)), strict=True)
    return [(Inputs(*(x[own] for x in inputs)), rule, c) for c, own in zip(contexts, tokens, strict=True)], tokens


@both_layers
@pytest.mark.parametrize("layout", ["contiguous", "zigzag"])
@pytest.mark.parametrize("size", [2, 4])
@pytest.mark.parametrize("lengths", [[64], [3, 50, 0, 2, 9], [16, 16, 32], [5, 1, 13, 14, 2, 4, 25]], ids=str)
def test_flas_context_matches_one_process(on_ranks, lengths, size, layout, per_head):
    inputs, rule = slow_layer(64, per_head, keys=16, values=8 if per_head else 16)
    arguments, tokens = fla_arguments(inputs, rule, lengths, size, layout)
    wanted, _ = expected(inputs, rule, lengths)
    for out, own in zip(on_ranks(fla_rank, arguments), tokens, strict=True):
        assert_near(out, wanted[own], EXACT)


def test_in_flas_context_only_a_sequence_that_passes_through_a_rank_costs_extra(on_ranks):
    arguments, _ = fla_arguments(*slow_layer(64), [3, 20, 30, 11], 4, "contiguous")
    assert [tokens for tokens, _ in on_ranks(cost_of, [(fla_rank, *own) for own in arguments])] == [16, 16, 48, 16]


def test_flas_context_without_a_group_only_gives_the_lengths():
    inputs, rule = slow_layer(9)
    out = fla_rank(None, inputs, rule, SimpleNamespace(cu_seqlens=torch.tensor([0, 4, 9])))
    assert_near(out, expected(inputs, rule, [4, 5])[0], EXACT)


def refusal_of(group, function, changes):
    """The message of a call with these changes to good arguments, which must not reach a collective."""
    inputs, rule = slow_layer(8)
    with mock.patch.object(GroupRanks, "gather", side_effect=AssertionError), pytest.raises(Refusal) as raised:
        function(group, inputs, rule, dict(changes))
    return str(raised.value)


def bad_prefill(group, inputs, rule, changes):
    kda.context_parallel_prefill(**inputs._asdict() | {"rule": rule, "group": group} | changes)


def bad_conv(group, inputs, rule, changes):
    kda.context_parallel_conv(**{"x": torch.zeros(8, 6), "weight": torch.zeros(6, 4), "group": group} | changes)


def bad_context(group, inputs, rule, changes):
    context, _ = fla_context([32], dist.get_rank(group), 4, changes.pop("built_as", "contiguous"))
    vars(context).update(changes.pop("context", {}))
    fla_rank(group, inputs._replace(v=changes.pop("v", inputs.v)), rule, context, **changes)


STATE, TABLE = torch.zeros(1, 2, 32, 32), torch.tensor([0, 7])
BAD_CALLS = [
    (bad_prefill, {"k": torch.zeros(8, 2, 16)}, "k must have shape of q = [8, 2, 32]"),
    (bad_prefill, {"g": torch.zeros(7, 2)}, "g must have shape"),
    (bad_prefill, {"q": torch.zeros(8)}, "q must have shape"),
    (bad_prefill, {"v": torch.zeros(8, 2)}, "v must have shape"),
    (bad_prefill, {"beta": None}, "beta"),
    (bad_prefill, {"rule": kda.Rule(gate="bounded")}, "lower_bound"),
    (bad_prefill, {"state": STATE.repeat(2, 1, 1, 1)}, "state must have shape [prompts"),
    (bad_prefill, {"state": STATE[:, :1].expand_as(STATE)}, "state is written to"),
    (bad_prefill, {"state": []}, "state must be a tensor"),
    (bad_prefill, {"final_state": STATE.int()}, "final_state must be bf16"),
    (bad_prefill, {"final_state": STATE.to("meta")}, "final_state is on meta"),
    (bad_prefill, {"group": "all"}, "group must be a torch.distributed.ProcessGroup"),
    (bad_conv, {"x": torch.zeros(8)}, "x must have shape"),
    (bad_conv, {"weight": torch.zeros(6, 9)}, "weight has a width of 9"),
    (bad_conv, {"bias": torch.zeros(5)}, "bias"),
    (bad_conv, {"state": torch.zeros(1, 6, 2)}, "state has 2 columns"),
    (bad_context, {"v": torch.zeros(7, 2, 32)}, "v must have shape"),
    (bad_context, {"initial_state": STATE}, "no initial_state"),
    (bad_context, {"output_final_state": True}, "no output_final_state"),
    (bad_context, {"use_graph": True}, "use_graph with cp_context"),
    (bad_context, {"return_intermediate_states": True}, "return_intermediate_states with cp_context"),
    (bad_context, {"context": {"cu_seqlens": None}}, "needs cu_seqlens"),
    (bad_context, {"context": {"cu_seqlens": TABLE.float()}}, "cu_seqlens must be int32"),
    (bad_context, {"context": {"cu_seqlens_cpu": TABLE}}, "this rank's 8 tokens"),
    (bad_context, {"context": {"cu_seqlens_cpu": TABLE[:1]}}, "has 1 entries"),
    (bad_context, {"context": {"cu_seqlens_cpu": TABLE.to("meta")}}, "on the host"),
    (bad_context, {"context": {"pre_num_ranks": 4}}, "pre_num_ranks must be from 0"),
    (bad_context, {"context": {"layout": "striped"}}, "layout='striped'"),
    (bad_context, {"context": {"front_num_seqs": 2}, "built_as": "zigzag"}, "front_num_seqs must be from 1 to 1"),
]


@pytest.mark.parametrize(("function", "changes", "message"), BAD_CALLS, ids=[message for *_, message in BAD_CALLS])
def test_every_rank_refuses_before_any_collective(on_ranks, function, changes, message):
    for found in on_ranks(refusal_of, [(function, changes)] * 4):
        assert message in found


def outsiders_refusal(group):
    return refusal_of(GROUPS[1], bad_conv, {}) if dist.get_rank(group) == 0 else None


def test_a_process_needs_a_group_that_it_is_in(on_ranks):
    assert "not a member of group" in on_ranks(outsiders_refusal, [()] * 2)[0]
    assert "init_process_group" in refusal_of(None, bad_prefill, {})


def layer_on_gpu(group, inputs, rule, state, x, weight, conv_state):
    inputs, rule = inputs.map(torch.Tensor.cuda), replace(rule, A_log=rule.A_log.cuda(), dt_bias=rule.dt_bias.cuda())
    state, x, weight, conv_state = (tensor.cuda() for tensor in (state, x, weight, conv_state))
    before = kda.stats().calls
    results = *prefill_rank(group, inputs, rule, state)[:2], *conv_rank(group, x, weight, None, conv_state)
    assert kda.stats().calls > before
    return [tensor.cpu() for tensor in results]


@pytest.mark.gpu
@both_layers
@pytest.mark.parametrize("counts", [(1500, 1100), (700, 2100, 1, 300)], ids=["two", "four"])
def test_processes_that_share_one_gpu(on_ranks, counts, per_head):
    """Over gloo, as NCCL refuses two ranks on one GPU. Only a rank in the middle finds an M, so there are also four."""
    inputs, rule = slow_layer(sum(counts), per_head, keys=128, dtype=BF16)
    inputs, rule = inputs._replace(beta=inputs.beta - 1), replace(rule, dt_bias=rule.dt_bias - 3)
    x, weight, conv_state = (torch.randn(shape).to(BF16) for shape in ((sum(counts), 64), (64, 4), (1, 64, 3)))
    state, parts = make_states(1, inputs), zip(divided(inputs, counts), x.split(counts), strict=True)
    results = on_ranks(layer_on_gpu, [(own, rule, state, own_x, weight, conv_state) for own, own_x in parts])
    assert_ranks_match(results, inputs, rule, state, PREFILL_TOLERANCE[BF16])
    wanted = kda.causal_conv(x, weight, None, conv_state, silu=True)
    assert_near(torch.cat([result[2] for result in results]), wanted, 3e-3)
    assert all(torch.equal(result[3], conv_state) for result in results)
