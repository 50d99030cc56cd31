"""Which calls a hook serves, and which go back to the engine."""

import pytest
import torch
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.proxy_tensor import make_fx

import kda_aot
from kda_aot.plugins import counts
from kda_aot.plugins._hooks import Hook, group
from kda_aot.refusals import RefusedOption, RefusedValue
from kda_aot.runtime.launcher import using
from kda_aot.runtime.miss import MissingKernelError

from ..cpu.test_delta_rule import Results
from .support import Recorder
from .toy import our_step, toy  # noqa: F401

# ruff: noqa: F811


def test_a_refused_call_goes_back_and_is_counted(toy, caplog):
    toy.install()
    answers = [toy.layer.step(x) for x in (RefusedOption("no trees"), RefusedValue("odd"), 0)]
    assert answers == ["theirs", "theirs", "ours"] and counts()["toy.ops.step"] == (1, 2, 0)
    assert len(caplog.records) == 1 and "no trees" in caplog.text


@pytest.mark.parametrize("error", [ValueError, TypeError, NotImplementedError, AssertionError, MissingKernelError])
def test_any_other_error_reaches_the_caller(toy, error):
    toy.install()
    with pytest.raises(error):
        toy.layer.step(error())


def prefill(size=16, **options):
    q, g = torch.zeros(4, 1, size, dtype=torch.bfloat16), torch.zeros(4, 1)
    return lambda: kda_aot.prefill(q, q, q, g, g, **options)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (prefill(size=264), ValueError),
        (prefill(out=torch.zeros(1, 1, 16, dtype=torch.bfloat16).expand(4, 1, 16)), ValueError),
        (prefill(state=torch.zeros(1, 1, 16, 16, device="meta")), ValueError),
        (prefill(state=3), TypeError),
        (prefill(workspace=torch.zeros(16, dtype=torch.uint8)), ValueError),
        (prefill(workspace=torch.zeros(2**20)[::2]), ValueError),
    ],
    ids=["head size", "stride", "device", "no tensor", "small workspace", "strided workspace"],
)
def test_what_an_op_rejects_goes_back_and_keeps_its_type(toy, call, error):
    toy.install()
    with using(Recorder()):
        with pytest.raises(error):
            call()
        assert toy.layer.step(call) == "theirs"


def test_a_bad_setting_is_no_refusal(toy, monkeypatch):
    toy.install()
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "maybe")
    with using(Recorder()), pytest.raises(ValueError, match="KDA_AOT_BATCH_INVARIANT"):
        toy.layer.step(prefill())


def test_a_new_parameter_sends_back_only_the_calls_that_set_it(toy):
    toy.edit("ops", "gain=1, bias=0", "gain=1, clip=None, bias=0, *, mode='fast'")
    toy.install()
    step = toy.layer.step
    assert [step(0), step(0, 2, None, 3), step(0, clip=None, mode="fast")] == ["ours", (2, 3), "ours"]
    assert [step(0, 1, torch.ones(2)), step(0, clip=0), step(0, mode="slow")] == ["theirs"] * 3


def test_arguments_follow_the_engines_order_and_defaults(toy):
    toy.edit("ops", "x, gain=1, bias=0", "x, bias=0, gain=-1")
    toy.install()
    assert [toy.layer.step(0), toy.layer.step(0, 2, 3), toy.layer.step(x=0, gain=1)] == [(-1, 0), (3, 2), "ours"]


@pytest.mark.parametrize("parameters", ["x, **more", "x, new=None, **more"])
def test_a_keyword_that_ours_cannot_take_goes_back(toy, parameters):
    toy.edit("ops", "def fused(x)", f"def fused({parameters})")
    toy.install(group("fused", Hook("toy.ops:fused", lambda x: "ours", "recurrent")))
    assert [toy.ops.fused(0), toy.ops.fused(0, clip=1)] == ["ours", "native"]


def test_a_traced_call_is_the_engines(toy):
    toy.install()
    step = toy.layer.step
    assert torch.compile(lambda x: (x + 1, step(x)), backend="eager", fullgraph=True)(torch.ones(1))[1] == "theirs"


@pytest.mark.parametrize(
    ("run", "wanted"),
    [
        (lambda function, x: torch.jit.trace(function, x, check_trace=False), "theirs"),
        (lambda function, x: make_fx(function)(x), "theirs"),
        (lambda function, x: under(FakeTensorMode(allow_non_fake_inputs=True), function, x), "theirs"),
        (lambda function, x: under(Results(lambda *seen: None), function, x), "ours"),
    ],
    ids=["jit", "make_fx", "fake", "watching"],
)
def test_other_tracers_get_the_engines_call_too(toy, run, wanted):
    toy.install()
    answers = []
    run(lambda x: answers.append(toy.layer.step(x)) or x + 1, torch.ones(1))
    assert answers == [wanted] and counts()["toy.ops.step"] == (wanted == "ours", 0, 0)


def under(mode, function, x):
    with mode:
        function(x)


def test_the_engine_finishes_only_a_call_that_we_served(toy):
    finished = []
    hook = Hook("toy.ops:step", our_step, "recurrent", finish=lambda theirs, x: finished.append((theirs(x), x)))
    toy.install(group("step", hook))
    assert [toy.ops.step(x) for x in (0, RefusedOption("no"))] == ["ours", "theirs"] and finished == [("theirs", 0)]
