"""The plain kernels around the fused Hopper prefills, under the interpreter."""

from dataclasses import replace
from unittest.mock import patch

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.catalog.registry import algorithms_of
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.reference import recurrence
from kda_aot.runtime.launcher import using
from kda_aot.runtime.launching import Launcher, Loaded

from ..support.delta import assert_near, expected, make_layer, make_states, starts_of
from ..support.interpreter import TARGET
from ..support.runs import CARRY, LEAD, LOCAL, WHOLE, checkpoints_of, interpreted, listed, walk


class Around(Launcher):
    """`walk(at)` stands for the fused kernel. Without it the runs are only listed, in `queue` and `shares`."""

    takes_cpu_tensors = True

    def __init__(self, walk=None):
        self._walk = walk
        self._stand_ins = {} if walk else dict.fromkeys(("hopper_chain", "hopper_correct"), lambda blocks, at: None)

    def load(self, device, bucket, workload):
        algorithm = algorithms_of("prefill")["hopper_gdn" if bucket.variant.get("g") == "per_head" else "hopper"]
        (plan,) = algorithm.defaults(bucket, workload, TARGETS["sm90"])
        if "hopper_chain" in plan.configs:
            plan = plan._replace(configs={**plan.configs, "hopper_chain": {"BLOCK_V": 128}})
        specs = plan_specs(bucket.variant, plan, TARGET)
        return Loaded(plan, [interpreted(spec, fused=self._fused, **self._stand_ins) for spec in specs])

    def _fused(self, blocks, at):
        self.queue, self.shares = listed(at)
        assert blocks >= len(self.shares)
        if self._walk:
            self._walk(at)


@pytest.fixture(autouse=True)
def processors(monkeypatch):
    """An H100's, unless the test calls this with another count."""

    def have(count):
        monkeypatch.setattr("kda_aot.dispatch.binding.processor_count", lambda device: count)

    have(132)
    return have


def listed_runs(heads, lengths):
    """With no shares, of which the interpreter would take seconds to list so many."""
    inputs, rule = make_layer(1, heads, 128)
    inputs = inputs.map(lambda x: x.expand(sum(lengths), *x.shape[1:]))
    with using(around := Around()), patch("kda_aot.catalog.split.MOST_SHARES", 0):
        prefill(*inputs, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)))
    return [(run.role, run.tokens) for run in around.queue]


def makespan(heads, runs):
    """In tokens, when each run goes to the first multiprocessor that is free."""
    busy = [0] * 132
    for _, tokens in runs:
        for _ in range(heads):
            busy[busy.index(min(busy))] += tokens
    return max(busy)


@pytest.mark.parametrize(("heads", "share"), [(6, 0.14), (12, 0.19), (32, 0.45), (48, 0.69), (64, 0.69)])
def test_one_long_prompt_spreads_over_idle_multiprocessors(heads, share):
    runs = listed_runs(heads, [8192] + [0] * 20)
    assert sum(tokens for role, tokens in runs if role != CARRY) == 8192
    assert makespan(heads, runs) <= share * 8192


def test_a_full_gpu_splits_nothing_and_starts_its_longest_runs_first():
    assert listed_runs(96, [200, 500, 0, 1, 1100, 800]) == [(WHOLE, tokens) for tokens in (1100, 800, 500, 200, 1)]


def forgetful(tokens, heads, **options):
    inputs, rule = make_layer(tokens, heads, 128, **options)
    return inputs, replace(rule, A_log=0 * rule.A_log, dt_bias=rule.dt_bias + 3)


def planned(inputs, rule, *states, **options):
    with using(around := Around()):
        prefill(*inputs, *states, rule=rule, **options)
    return around


def test_batch_invariant_mode_splits_nothing(monkeypatch):
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "1")
    assert [(run.role, run.tokens) for run in planned(*forgetful(2048, 2)).queue] == [(WHOLE, 2048)]


def check_against_the_reference(inputs, rule, lengths, slots, cuts):
    """In place, with spare tokens at the end. Returns the launcher."""
    pool, saved = make_states(len(lengths), inputs), make_states(len(lengths), inputs)
    out, initial = torch.full_like(inputs.v, torch.nan), pool[slots]
    batch = Batch(cu_seqlens=starts_of(lengths), slots=torch.tensor(slots))
    checkpoints = Checkpoints(states=saved, offsets=torch.tensor(cuts))
    with using(around := Around(lambda at: walk(at, inputs, rule, pool, pool, saved, out))):
        prefill(*inputs, pool, rule=rule, batch=batch, checkpoints=checkpoints, out=out)
    wanted, final = expected(inputs, rule, lengths, initial)
    for n, (first, length) in enumerate(zip(starts_of(lengths).tolist(), lengths, strict=False)):
        if slots[n] < 0:
            assert not out[first : first + length].any()
            continue
        for start in range(first, first + length, 64):
            tile = slice(start, min(start + 64, first + length))
            assert_near(out[tile], wanted[tile], 4e-3)
        assert_near(pool[slots[n]], final[n], 1e-3)
        if cuts[n]:
            assert_near(saved[n], recurrence(*inputs.between(first, first + cuts[n]), initial[n], rule)[1], 1e-3)
    assert not out[sum(lengths) :].any()
    return around


@pytest.mark.parametrize("cuts", [(16, 0, 0, 1000), (1300, 0, 3, 256)], ids=str)
def test_split_sequences_are_joined(cuts):
    lengths = [1300, 70, 5, 1100]
    inputs, rule = make_layer(sum(lengths) + 9, 1, 128)
    inputs, rule = inputs._replace(beta=inputs.beta - 4), replace(rule, dt_bias=rule.dt_bias - 7)  # a long memory
    around = check_against_the_reference(inputs, rule, lengths, [2, -1, 0, 3], cuts)
    assert {run.role for run in around.queue} == {WHOLE, LEAD, LOCAL, CARRY}


def test_a_loud_past_crosses_a_segment_that_nearly_erases_it():
    inputs, rule = make_layer(1536, 1, 128, gate="log", per_head=True)
    inputs.g.fill_(-0.045)  # 1e-8 in about 400 tokens
    inputs.v[:384] *= 1e16
    around = check_against_the_reference(inputs._replace(beta=0.05 * inputs.beta), rule, [1536], [0], [0])
    assert sum(run.role == CARRY for run in around.queue) >= 2


@pytest.mark.parametrize("options", [{}, {"gate": "softplus", "per_head": True, "key_heads": 1}], ids=["kda", "gdn"])
def test_shares_start_early_where_the_past_is_forgotten(processors, options):
    processors(8)
    lengths = [700, 70, 0, 5, 400]
    inputs, rule = forgetful(sum(lengths) + 9, 2, **options)
    inputs.v[:200] *= 1e7
    around = check_against_the_reference(inputs, rule, lengths, [2, -1, 1, 0, 3], [320, 0, 0, 3, 400])
    warm_ups = [run.warm_up for share in around.shares for run in share if run.warm_up]
    assert len(warm_ups) >= 2 and max(warm_ups) <= 64
    assert max(sum(run.tokens for run in share) for share in around.shares) < 0.75 * max(lengths)


@pytest.mark.parametrize(("offset", "at_end"), [(0, True), (0, False), (45, True)])
def test_each_periodic_checkpoint_falls_to_one_share(processors, offset, at_end):
    processors(4)
    inputs, rule = forgetful(768, 1, per_head=True)  # the second share begins at token 320
    cuts, pool = range(offset, 768 + at_end, 64), make_states(1, inputs)
    saved, initial = torch.full((14, 1, 128, 128), torch.nan), pool[0].clone()
    wanted = Checkpoints(
        states=saved, offsets=torch.tensor([offset]), period=64, first_rows=torch.tensor([1], dtype=torch.int32),
        at_start=True, at_end=at_end,
    )  # fmt: skip
    stores = []

    def fused(at):
        stores.extend((run, *cut) for share in listed(at)[1] for run in share for cut in checkpoints_of(at, run))
        walk(at, inputs, rule, pool, pool, saved, torch.empty_like(inputs.v))

    with using(Around(fused)):
        prefill(*inputs, pool, rule=rule, checkpoints=wanted)
    assert [(run.first + cut, row) for run, cut, row in stores] == [(cut, row) for row, cut in enumerate(cuts, 1)]
    assert len({run for run, _, _ in stores}) == 2 and all(cut >= run.warm_up for run, cut, _ in stores)
    assert_near(saved[len(cuts)], recurrence(*inputs.between(0, cuts[-1]), initial, rule)[1], 1e-3)


def test_periodic_checkpoints_are_never_split_exactly():
    inputs, rule = make_layer(2048, 1, 128)
    wanted = Checkpoints(states=make_states(8, inputs), period=256, first_rows=torch.tensor([0]))
    with patch("kda_aot.catalog.split.MOST_SHARES", 0):
        assert [(run.role, run.cut) for run in planned(inputs, rule, checkpoints=wanted).queue] == [(WHOLE, 256)]


def test_a_share_goes_back_to_the_start_of_a_sequence_that_has_not_forgotten_yet(processors):
    processors(4)
    inputs, rule = forgetful(1024, 1)
    inputs.g[:256] = -20
    around = check_against_the_reference(inputs, rule, [1024], [0], [100])
    assert [(run.first, run.warm_up) for (run,) in around.shares[:2]] == [(0, 0), (0, 192)]


def test_shares_even_out_more_heads_than_fit_in_waves(processors):
    processors(4)
    shares = planned(*forgetful(1024, 3)).shares
    assert max(sum(run.tokens for run in share) for share in shares) <= 0.85 * 1024
    assert sum(run.tokens - run.warm_up for share in shares for run in share) == 3 * 1024


@pytest.mark.parametrize("obstacle", [None, "one channel remembers", "out is v", "final_state is state"])
def test_what_shares_cannot_do_goes_to_the_queue(processors, obstacle):
    processors(8)
    inputs, rule = forgetful(2048, 2)
    state = make_states(1, inputs)
    if obstacle == "one channel remembers":
        rule.dt_bias[1, 77] = -30
    options = {"out is v": {"out": inputs.v}, "final_state is state": {"final_state": state}}.get(obstacle, {})
    around = planned(inputs, rule, state, **options)
    assert (bool(around.shares), any(run.role == CARRY for run in around.queue)) == (not obstacle, bool(obstacle))
