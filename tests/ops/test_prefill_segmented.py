"""The portable prefill that scans a long sequence's segments side by side."""

from contextlib import ExitStack
from dataclasses import replace
from itertools import product

import pytest
import torch

from kda_aot import Batch, Checkpoints, prefill, prefill_workspace_bytes
from kda_aot.catalog import prefill_segmented
from kda_aot.catalog.entries import Workload
from kda_aot.catalog.prefill import Size
from kda_aot.catalog.registry import algorithms_of
from kda_aot.catalog.specs import plan_specs
from kda_aot.reference import recurrence
from kda_aot.runtime.launcher import using
from kda_aot.runtime.launching import Launcher, Loaded

from ..support.delta import BF16, PREFILL_TOLERANCE, assert_near, expected, make_layer, make_states, starts_of
from ..support.interpreter import TARGET, InterpretedFunction
from ..support.runs import StandIn

TOLERANCE = PREFILL_TOLERANCE[BF16]


class Interpreted(Launcher):
    takes_cpu_tensors = True

    def __init__(self, idle=()):
        self.launched, self._idle = [], idle

    def load(self, device, bucket, workload):
        plan = prefill_segmented.ALGORITHM.candidates(bucket, Workload(1, 8192), TARGET)[0]
        specs = plan_specs(bucket.variant, plan, TARGET)
        return Loaded(
            plan, [StandIn(s) if s.kernel in self._idle else InterpretedFunction(s, self.launched) for s in specs]
        )


@pytest.fixture
def short_segments(monkeypatch):
    """Of 64 tokens, for heads of up to 32."""
    monkeypatch.setattr("kda_aot.catalog.segments.LEAST_TOKENS", 64)


@pytest.fixture(params=["interpreter", pytest.param("gpu", marks=pytest.mark.gpu)])
def segmented(request, short_segments):
    with ExitStack() as stack:
        if request.param == "gpu":
            request.getfixturevalue("pin_prefill")("segmented")
        else:
            stack.enter_context(using(Interpreted()))
        yield


def remembering(tokens, heads=1, keys=16, values=None, **options):
    inputs, rule = make_layer(tokens, heads, keys, values, **options)
    return inputs._replace(beta=inputs.beta - 3), replace(rule, dt_bias=rule.dt_bias - 6)


def check(inputs, rule, lengths, slots, cuts):
    """In place, with `out` as `v`, and with any further tokens spare."""
    pool, saved, starts = make_states(len(lengths), inputs), make_states(len(lengths), inputs), starts_of(lengths)
    initial, given = pool[slots], inputs._replace(v=inputs.v.clone())
    batch, at = (
        Batch(cu_seqlens=starts, slots=torch.tensor(slots)),
        Checkpoints(states=saved, offsets=torch.tensor(cuts)),
    )
    out = prefill(*given, pool, rule=rule, batch=batch, checkpoints=at, out=given.v)
    wanted, final = expected(inputs, rule, lengths, initial)
    for n, (first, length) in enumerate(zip(starts.tolist(), lengths, strict=False)):
        if slots[n] < 0:
            assert not out[first : first + length].any()
            continue
        for start in range(first, first + length, 64):
            tile = slice(start, min(start + 64, first + length))
            assert_near(out[tile], wanted[tile], TOLERANCE)
        assert_near(pool[slots[n]], final[n], TOLERANCE)
        if cuts[n]:
            assert_near(saved[n], recurrence(*inputs.between(first, first + cuts[n]), initial[n], rule)[1], TOLERANCE)
    assert not out[sum(lengths) :].any()


@pytest.mark.parametrize(
    ("options", "cuts"),
    [
        ({}, [7, 0, 0, 3, 64]),
        ({"keys": 24, "values": 20}, [101, 0, 0, 0, 129]),
        ({"heads": 2, "key_heads": 1, "gate": "softplus", "per_head": True}, [199, 0, 0, 5, 0]),
    ],
    ids=["kda", "odd heads", "gdn"],
)
def test_segments_are_joined_exactly(segmented, options, cuts):
    lengths = [200, 70, 0, 5, 129]
    check(*remembering(sum(lengths) + 9, **options), lengths, [2, -1, 1, 0, 3], cuts)


def test_a_batch_with_no_cu_seqlens_and_no_state(segmented):
    inputs, rule = remembering((2, 130))
    final = make_states(2, inputs)
    wanted = recurrence(*inputs, None, rule)
    assert_near(prefill(*inputs, rule=rule, final_state=final), wanted[0], TOLERANCE)
    assert_near(final, wanted[1], TOLERANCE)


@pytest.mark.parametrize("remembers", [None, "one channel", "one segment"])
def test_a_loud_past_is_dropped_only_where_it_is_erased(segmented, remembers):
    inputs, rule = make_layer(250, 1, 16, gate="log")
    inputs.g.fill_(-1.6)
    inputs.v[:20] *= 1e7
    if remembers == "one channel":
        inputs.g[..., 11] = 0
    elif remembers:
        inputs.g[:128] = -1e-3
    check(inputs._replace(beta=0.1 * inputs.beta), rule, [250], [0], [110])


def test_ill_conditioned_chunks_are_summarised_too(segmented):
    inputs, rule = remembering(190)
    inputs.k[64:96], inputs.beta[64:96] = inputs.k[63], 3.0
    check(inputs, replace(rule, beta="double_sigmoid"), [190], [0], [0])


@pytest.mark.parametrize(("decay", "needs_chain"), [(-1.6, False), (-1e-3, True)])
def test_the_interpreter_needs_no_chain_where_gates_forget(short_segments, decay, needs_chain):
    inputs, rule = make_layer(190, 1, 16, gate="log")
    inputs = inputs._replace(g=inputs.g.fill_(decay), beta=0.1 * inputs.beta)
    outputs = []
    for idle in ((), ("prefill_chain",)):
        with using(Interpreted(idle)):
            outputs.append(prefill(*inputs, rule=rule))
    assert torch.equal(*outputs) != needs_chain


def test_in_batch_invariant_mode_the_interpreter_splits_nothing(short_segments, monkeypatch):
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "1")
    inputs, rule = remembering(190)
    with using(launcher := Interpreted()):
        assert torch.equal(prefill(*inputs, rule=rule)[:64], prefill(*inputs.between(0, 64), rule=rule))
    assert set(launcher.launched) == {"prefill_prepare", "prefill_scan"}


@pytest.mark.parametrize(("keys", "values"), [(16, 16), (60, 60), (96, 192), (128, 128), (128, 512)])
def test_the_workspace_query_covers_its_summaries(keys, values):
    inputs, rule = make_layer(1, 3, keys, values)
    inputs = inputs.map(lambda x: x.expand(5000, *x.shape[1:]))
    workspace = torch.empty(prefill_workspace_bytes(5000, 3, head_size=keys), dtype=torch.uint8)
    kernels = [kernel.name for kernel in prefill_segmented.ALGORITHM.kernels]
    with using(Interpreted(kernels)):
        prefill(*inputs, rule=rule, workspace=workspace)
        with pytest.raises(ValueError, match="this call needs"):
            prefill(*inputs, rule=rule, workspace=workspace[: len(workspace) // 3])


def test_it_raises_the_workspace_query_by_little():
    algorithms = algorithms_of("prefill")
    for limits in map(Size._make, product((2048, 16384), (1, 64), (1, 96), (128,), (2, 4))):
        segmented, portable = (algorithms[name].most_scratch_bytes(limits) for name in ("segmented", "portable"))
        assert segmented <= 1.01 * portable
