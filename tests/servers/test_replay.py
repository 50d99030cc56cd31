"""The replay stage on mock servers, and then its verdicts on those results with one thing wrong."""

import json
import sys
from pathlib import Path

import pytest

from . import __main__ as driver
from . import drift, report, timing, traffic
from .models import MODELS
from .verdicts import decode_ms, gpu_times, judge
from .vllm import Vllm

QWEN, KIMI, DRIFT = "qwen3.5-replay", "kimi-k3-replay", "qwen3.5-drift"


class Mock(Vllm):
    def command(self, model_folder):
        return [sys.executable, "-S", str(Path(__file__).with_name("mock_vllm.py")), *super().command(model_folder)]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    work, tokens = tmp_path_factory.mktemp("servers"), traffic.tokens
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["", "replay", f"--work={work}", f"--bundle={work}", "--traces=3", "--deadline=200"])
        patch.setitem(driver.ENGINES, "vllm", Mock)
        patch.setattr(driver.metadata, "version", lambda _: "0")
        patch.setattr(driver.signal, "signal", lambda *_: None)
        patch.setattr(
            traffic, "tokens", lambda seed, count: tokens(seed, count % 97 if 2000 < count != 20000 else count)
        )
        patch.setattr(drift, "SEEDS", 2)
        for module in (traffic, timing):
            patch.setattr(module, "let_queue", lambda _: None)
        with pytest.raises(SystemExit) as ending:
            driver.main()
    found = json.loads((work / "results" / "replay.json").read_text())
    assert not ending.value.code, found["faults"]
    return found


def test_the_figures(results):
    assert {name: len(sides) for name, sides in results["models"].items()} == {QWEN: 2, KIMI: 2, DRIFT: 4}
    for name in (QWEN, KIMI):
        times = gpu_times(MODELS[name], results["models"][name]["ours"], results["models"][name]["stock"])
        assert decode_ms(times) == pytest.approx([32 * 0.9, 32]) and timing.requests(times["decode"]["steps"]) == 128
    sides = results["models"][DRIFT]
    for side, rate in {"stock": 2e-4, "ours": 2e-4, "stochastic": 5e-5}.items():
        assert drift.by_seed(sides, side) == pytest.approx([649.5 * rate] * 2)
    assert drift.by_seed(sides, "ours", last=700) == pytest.approx([349.5 * 2e-4] * 2)
    assert drift.by_seed(sides, "ours", "random") == [0, 0]


def each_trace(side, **changes):
    return lambda sides: [trace.update(changes) for trace in sides[side]["traces"]["decode"]]


def count(hook, **changes):
    return lambda sides: sides["ours"]["counters"]["calls"][f"vllm.{hook}"].update(changes)


def scale_drift(side, factor, seeds=(0, 1)):
    def change(sides):
        for seed in seeds:
            texts = zip(sides[side]["forced"][seed], sides["reference"]["forced"][seed], strict=True)
            sides[side]["forced"][seed] = [[b + factor * (a - b) for a, b in zip(*two, strict=True)] for two in texts]

    return change


FAULTS = [
    (QWEN, "ours did not run ring_decode", each_trace("ours", kernel_us={"recurrent": 9})),
    (QWEN, "stock did not run delta_rule_replayssm", each_trace("stock", kernel_us={"packed_decode_kernel": 9})),
    (KIMI, "ours ran _commit_kda_state_kernel", each_trace("ours", kernel_us={"_commit_kda_state_kernel": 9})),
    (KIMI, "not every call of KDARecover", count("KDARecoverSSMCommitContext.commit", native=1)),
    (KIMI, "not every call of kda_recoverssm_verify", count("kda_recoverssm_verify", declined=1)),
    (QWEN, "not every call of fused_recurrent", count("fused_recurrent_gated_delta_rule_replayssm", served=0)),
    (QWEN, "decode took 32.50 ms of GPU time, and stock's 32.00", each_trace("ours", ms=34.5)),  # less than 41 in all
    (QWEN, "fewer than 3 traces had the same steps", each_trace("ours", steps="64x8, 64x1")),
    (QWEN, "in steps of 63 requests", lambda x: [each_trace(side, steps="128x8, 63x1, 63x1")(x) for side in x]),
    (KIMI, "in steps of at most 40", lambda sides: sides["ours"]["cases"]["crowd"].update(widest_step=40)),
    (KIMI, "crowd: the mean gap", lambda sides: sides["ours"]["gaps"]["crowd"].update(mean=0.04)),
    (QWEN, "block's end: the largest", lambda sides: sides["ours"]["gaps"]["block's end"].update(largest=float("nan"))),
    (DRIFT, "our drift is 0.138, and stock's 0.130", scale_drift("ours", 1.06)),
    (
        DRIFT,
        "seed 1: stochastic rounding takes the drift only from 0.130 to 0.068",
        scale_drift("stochastic", 2.1, [1]),
    ),
    (DRIFT, "shows nothing", lambda x: [scale_drift(side, 0.1)(x) for side in ("stock", "ours", "stochastic")]),
    (DRIFT, "stochastic: the plugin reported no counters", lambda sides: sides["stochastic"]["counters"].pop("calls")),
]


@pytest.mark.parametrize(("name", "fault", "change"), FAULTS, ids=[fault for _, fault, _ in FAULTS])
def test_a_fault_is_named(results, name, fault, change):
    change(sides := json.loads(json.dumps(results["models"][name])))
    assert any(fault in found for found in judge("replay", MODELS[name], sides))


@pytest.mark.parametrize("side", ["stock", "ours", "reference", "stochastic"])
def test_a_server_that_dies_fails_its_model_and_leaves_a_report(results, tmp_path, side):
    dead = {side: {"error": "traffic: it ended with status 1"}}
    models = {name: sides | dead if side in sides else sides for name, sides in results["models"].items()}
    assert not report.write("replay", {"versions": {}, "models": models}, tmp_path)
    assert (tmp_path / "replay.md").read_text().count("FAILED") == sum(side in sides for sides in models.values())
