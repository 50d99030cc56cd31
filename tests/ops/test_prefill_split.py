"""The plain kernels around the Hopper prefill, under the interpreter.

Gluon cannot be interpreted, so the reference walks the runs that `schedule` lists.
"""

import ctypes
from dataclasses import replace

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill
from kda_aot.catalog import prefill_hopper
from kda_aot.catalog.specs import plan_specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.reference import recurrence
from kda_aot.runtime.launcher import using
from kda_aot.runtime.launching import Launcher, Loaded

from ..support.delta import assert_near, expected, make_layer, make_states, starts_of
from ..support.interpreter import TARGET, InterpretedFunction, filled

WHOLE, LEAD, LOCAL, CARRY = range(4)


def tensor_at(address, dtype, *shape):
    size = torch.Size(shape).numel() * dtype.itemsize
    return torch.frombuffer((ctypes.c_char * size).from_address(address), dtype=dtype).view(shape)


class RunWalker(Launcher):
    """Stands where the fused kernel would. `walk` gets the listed runs and the addresses of the call."""

    takes_cpu_tensors, scratch_bytes = True, 0

    def __init__(self, walk=None):
        self._walk = walk

    def load(self, device, bucket, workload):
        (plan,) = prefill_hopper.ALGORITHM.defaults(bucket, workload, TARGETS["sm90"])
        plan = plan._replace(configs={**plan.configs, "hopper_chain": {"BLOCK_V": 128}})
        schedule, self.spec, *joining = plan_specs(bucket.variant, plan, TARGET)
        joining = [InterpretedFunction(spec, []) for spec in joining if self._walk]
        return Loaded(plan, [InterpretedFunction(schedule, []), self, *joining])

    def bind(self, arguments):
        def launch(blocks, changing):
            at = dict(zip(dict(self.spec.parameters), filled(arguments, changing)[:-1], strict=True))
            count = int(tensor_at(at["board"], torch.int32, 4)[1])
            self.runs = tensor_at(at["runs"], torch.int32, count, 8).tolist()
            if self._walk:
                self._walk(self.runs, at)

        return launch


@pytest.fixture(autouse=True)
def _an_h100(monkeypatch):
    monkeypatch.setattr("kda_aot.dispatch.binding.processor_count", lambda device: 132)


def listed_runs(heads, lengths):
    inputs, rule = make_layer(1, heads, 128)
    inputs, walker = inputs.map(lambda x: x.expand(sum(lengths), *x.shape[1:])), RunWalker()
    with using(walker):
        prefill(*inputs, rule=rule, batch=Batch(cu_seqlens=starts_of(lengths)))
    return [(role, tokens) for role, _, _, tokens, *_ in walker.runs]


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


def test_batch_invariant_mode_splits_nothing(monkeypatch):
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "1")
    assert listed_runs(2, [2048]) == [(WHOLE, 2048)]


@pytest.mark.parametrize("cuts", [(16, 0, 0, 1000), (1300, 0, 3, 256)], ids=str)
def test_split_sequences_are_joined(cuts):
    lengths, slots, heads = [1300, 70, 5, 1100], [2, -1, 0, 3], 1
    total = sum(lengths) + 9
    inputs, rule = make_layer(total, heads, 128)
    inputs, rule = inputs._replace(beta=inputs.beta - 4), replace(rule, dt_bias=rule.dt_bias - 7)  # a long memory
    pool, saved, out = make_states(4, inputs), make_states(4, inputs), torch.full_like(inputs.v, torch.nan)
    initial = pool[slots]

    def walk(runs, at):
        assert {role for role, *_ in runs} == {WHOLE, LEAD, LOCAL, CARRY}
        summaries = tensor_at(at["summaries.ptr"], torch.float32, 14, heads, 128, 128)
        queries = tensor_at(at["queries.ptr"], torch.bfloat16, heads, total, 128).transpose(0, 1)
        for role, _, first, tokens, source, sink, cut, cut_sink in runs:
            part = inputs.between(first, first + tokens)
            state = pool[source] if source >= 0 else torch.eye(128)[None] * (role == CARRY)
            part = part._replace(v=part.v * (role != CARRY))
            kept = summaries.view(torch.float16).view(14, heads, 2, 128, 128)[:, :, 0] if role == CARRY else summaries
            if cut >= 0:
                (saved if role < LOCAL else kept)[cut_sink] = recurrence(*part.between(0, cut), state, rule)[1]
            outputs, state = recurrence(*part, state, rule)
            (queries if role == CARRY else out)[first : first + tokens] = outputs
            (pool if role == WHOLE else kept)[sink] = state

    batch = Batch(cu_seqlens=starts_of(lengths), slots=torch.tensor(slots))
    with using(RunWalker(walk)):
        prefill(
            *inputs,
            pool,
            rule=rule,
            batch=batch,
            checkpoints=Checkpoints(states=saved, offsets=torch.tensor(cuts)),
            out=out,
        )
    wanted, final = expected(inputs, rule, lengths, initial)
    wanted[1300:1370] = 0
    assert_near(out, torch.cat([wanted, torch.zeros(9, heads, 128)]), 4e-3)
    assert_near(pool[[2, 0, 3]], final[[0, 2, 3]], 1e-3)
    for n, first in enumerate(starts_of(lengths[:-1]).tolist()):
        if cuts[n]:
            assert_near(saved[n], recurrence(*inputs.between(first, first + cuts[n]), initial[n], rule)[1], 1e-3)
