"""The gates with which a prefill's plans are timed and checked."""

import pytest
import torch

from kda_aot.catalog.entries import Bucket, Workload
from kda_aot.catalog.registry import parse_variant
from kda_aot.checks.case import Case, make_case
from kda_aot.checks.cases import prefill as prefill_case
from kda_aot.checks.timers import calls_to_time
from kda_aot.reference import log_decay, recurrence, relative_error

GATES = ["gate=bounded g=bf16", "gate=softplus g=per_head", "gate=log g=fp32"]
FORGOTTEN = torch.tensor(2.0**-64).log()


def bucket_with(gate):
    return Bucket(parse_variant(f"prefill k=16 v=16 dtype=bf16 {gate} layout=vk history=0"), 8, 4)


@pytest.fixture
def calls(monkeypatch):
    """The inputs and the rule of each prefill, none of which is run."""
    made = []
    monkeypatch.setattr(prefill_case, "prefill", lambda *tensors, rule, **_: made.append((tensors[:5], rule)))
    return made


def decays(inputs, rule):
    return log_decay(torch.atleast_3d(inputs[3]), rule)


@pytest.mark.parametrize(
    ("copies", "timed"), [(1, ["0 fast", "0 slow"]), (3, ["0 fast", "1 slow", "2 fast", "0 slow"])]
)
def test_the_copies_share_the_kinds_of_gate_equally(copies, timed):
    assert (
        calls_to_time([Case(f"{n} fast", [], list, [], 0, other_calls=[f"{n} slow"]) for n in range(copies)]) == timed
    )


@pytest.mark.parametrize("gate", GATES)
def test_a_workload_is_timed_with_gates_that_forget_and_with_gates_that_do_not(calls, gate):
    for call in calls_to_time([make_case(bucket_with(gate), Workload(1, 512), torch.device("cpu"))]):
        call()
    fast, slow = (decays(*call).sum(0) for call in calls)
    assert fast.max() < FORGOTTEN and slow.min() > -1


@pytest.mark.parametrize("gate", GATES)
def test_the_forgetful_probe_allows_an_early_start_and_notices_a_late_one(calls, gate):
    case = prefill_case._forgetful_probe(bucket_with(gate))
    case.call()
    ((inputs, rule),) = calls
    assert decays(inputs, rule).unfold(0, 32, 1).sum(-1).max() < FORGOTTEN
    wanted = case.expected()[0]

    def error(cut, early):
        out = wanted.clone()
        out[cut : cut + 32] = recurrence(*(x[cut - early : cut + 32] for x in inputs), None, rule)[0][early:]
        return relative_error(out, wanted)

    for cut in range(256, 704, 64):
        assert error(cut, early=32) < 1e-15 and error(cut, early=0) > case.tolerances[0]
