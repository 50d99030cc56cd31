"""The measuring side, with the interpreter for a GPU and a scripted worker for its process."""

import os

import pytest
import torch

from kda_aot.builder import rig
from kda_aot.builder.measurer import Crashed, Gpu, GpuMeasurer, Rejected, Trial
from kda_aot.catalog.binaries import Binary
from kda_aot.catalog.entries import Workload
from kda_aot.catalog.plans import plan_kernels
from kda_aot.checks.case import WrongResult
from kda_aot.compiler.worker import Worker
from tests.bundle.support import DECODE, SM80, defaults
from tests.support.interpreter import InterpretedFunction

BUCKET, PLAN = DECODE._replace(heads=1, key_heads=1), defaults(DECODE)[0]


def trial(behaviour):
    return Trial(PLAN, plan_kernels(BUCKET.variant, PLAN, SM80), [Binary(b"", behaviour, 0, 0, 0)])


class Misbehaving(InterpretedFunction):
    """As the binary's symbol says: "sound", "idle", "flaky" (idle every second time) or "failing" (after it ran)."""

    def __init__(self, spec, binary):
        super().__init__(spec, [])
        self._behaviour, self._calls = binary.symbol, 0

    def bind(self, *arguments):
        run = super().bind(*arguments)

        def launch(*arguments):
            self._calls += 1
            if self._behaviour != "idle" and (self._behaviour != "flaky" or self._calls % 2):
                run(*arguments)
            if self._behaviour == "failing":
                raise RuntimeError("launch failed")

        return launch


@pytest.fixture
def made(monkeypatch):
    """The workload of each case that was made."""
    workloads, make_case = [], rig.make_case
    monkeypatch.setattr(rig, "make_case", lambda *arguments: workloads.append(arguments[1]) or make_case(*arguments))
    monkeypatch.setattr(rig, "copies_to_time", lambda make: [make(), make()])
    return workloads


def new_rig():
    return rig.Rig(torch.device("cpu"), Misbehaving, timer=lambda calls, repeats: len(calls) * repeats)


def test_one_probe_judges_every_plan(made):
    bench = new_rig()
    with pytest.raises(WrongResult, match="from the reference"):
        bench.check(BUCKET, trial("idle"))
    with pytest.raises(WrongResult, match="changed between two runs"):
        bench.check(BUCKET, trial("flaky"))
    bench.check(BUCKET, trial("sound"))
    assert made == [None]


def test_a_failed_call_does_not_spoil_the_next_check(made):
    bench = new_rig()
    with pytest.raises(RuntimeError, match="launch failed"):
        bench.check(BUCKET, trial("failing"))
    bench.check(BUCKET, trial("sound"))
    assert made == [None, None]


def test_timing_makes_its_copies_once_for_a_bin_and_checks_repeats(made):
    bench, one, two = new_rig(), Workload(1, 1), Workload(2, 2)
    assert [bench.time(BUCKET, one, trial("sound"), repeats) for repeats in (1, 9)] == [2, 18]
    with pytest.raises(WrongResult, match="changed between two runs"):
        bench.time(BUCKET, two, trial("flaky"), 1)
    assert made == [one, one, two, two]


def test_a_worker_that_crashes_or_hangs_is_replaced():
    worker = Worker("tests.builder.scripted_service:ScriptedService")
    measurer = GpuMeasurer(worker, Gpu("Test GPU", "sm80", 0), timeout=3)
    try:
        first = measurer.time(BUCKET, None, "sound", 1)
        with pytest.raises(Rejected, match="ValueError: far off") as raised:
            measurer.check(BUCKET, "wrong")
        assert not isinstance(raised.value, Crashed)
        assert measurer.time(BUCKET, None, "sound", 1) == first
        with pytest.raises(Crashed, match=r"(?s)exit status 3.*last words"):
            measurer.check(BUCKET, "crash")
        second = measurer.time(BUCKET, None, "sound", 1)
        with pytest.raises(Crashed, match="no answer in 3 s"):
            measurer.check(BUCKET, "hang")
        with pytest.raises(ProcessLookupError):
            os.kill(int(second), 0)
        assert len({first, second, measurer.time(BUCKET, None, "sound", 1)}) == 3
    finally:
        measurer.close()
