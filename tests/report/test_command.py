"""`kda-aot report` on a GPU that torch is made to see. A small script stands in for the commands of its steps."""

import json
import os
import signal
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch

from kda_aot.report import machine, running
from tests.cli.test_commands import run

# It does what the variable named after its command says, in capitals.
STAND_IN = """
import json, os, signal, sys, time
name = sys.argv[3] if sys.argv[1] == "bench" else "tune" if "--records" in sys.argv else sys.argv[1]
with open(os.environ["CALLS"], "a") as log:
    print(json.dumps([name, dict(os.environ)]), file=log)
def write(option, path, text):
    os.makedirs(os.path.dirname(path := os.path.join(sys.argv[sys.argv.index(option) + 1], path)), exist_ok=True)
    with open(path, "w") as file:
        file.write(text)
if name == "tune":
    write("--records", "sm86/test-gpu.gate.yaml", "toolchain: PTXAS_OPTIONS -I" + os.path.expanduser("~/include"))
    write("--out", "sm86/index.json", os.environ.get("PLANS", ""))
print("[   5 s] sm86: tuning 1/2", file=sys.stderr)
exec(os.environ.get(name.upper(), "print('a peer chatters\\\\n### ran on the Test GPU')"))
"""
ALL = ["build", "doctor", "verify", "tune", "gdn", "fused"]


@pytest.fixture(autouse=True)
def gpu(monkeypatch, tmp_path):
    gpu = SimpleNamespace(name="Test GPU", major=8, minor=6, total_memory=24 << 30, multi_processor_count=82)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda index: gpu)
    monkeypatch.setattr(running, "_PROGRAM", STAND_IN)
    monkeypatch.setattr(running, "_POLL_SECONDS", 0.005)
    monkeypatch.setenv("CALLS", str(tmp_path / "calls"))
    monkeypatch.chdir(tmp_path)
    return gpu


def report(*options):
    """Its result, and the environment of each step that it ran."""
    Path("calls").write_text("")
    result = run("report", "--out", "out", "--model", "olmo-hybrid", "--suite", "gdn", "--suite", "fused", *options)
    return result, dict(map(json.loads, Path("calls").read_text().splitlines()))


def text():
    return Path("out/report.md").read_text()


def test_it_leaves_a_report_and_records_and_reruns_only_what_no_longer_holds(gpu, monkeypatch):
    result, calls = report()
    assert (result.exit_code, list(calls)) == (0, ALL)
    assert text().startswith("# kda-aot on Test GPU (sm86)\n\n- GPU: Test GPU, 24 GiB, 82 multiprocessors\n")
    assert (text().count("| passed |"), text().count("\n### ran on"), text().count("chatters")) == (6, 2, 4)
    assert "tuning 1/2" in result.stderr and "tuning 1/2" not in text()
    with zipfile.ZipFile("out/report.zip") as archive:
        packed = {name: archive.read(name).decode() for name in archive.namelist()}
    assert packed == {"report.md": text(), "records/sm86/test-gpu.gate.yaml": "toolchain: PTXAS_OPTIONS -I.../include"}

    before = text()
    assert report()[1] == {} and text() == before
    assert list(report("--peer", "fla")[1]) == ["gdn", "fused"]
    monkeypatch.setenv("PLANS", "better")
    assert list(report("--peer", "fla", "--model", "qwen4")[1]) == ["tune", "gdn", "fused"]
    gpu.name = "Other GPU"
    assert list(report("--peer", "fla", "--model", "qwen4")[1]) == ALL


def test_steps_that_fail_crash_or_miss_the_gpu_are_recorded_and_tried_again(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("DOCTOR", "sys.exit('no driver')")
        patch.setenv("VERIFY", "print('ok; not run, as there is no such GPU')")
        patch.setenv("GDN", "os.kill(os.getpid(), signal.SIGKILL)")
        result, calls = report()
    assert (result.exit_code, list(calls)) == (1, ALL) and "3 of 6 steps did not pass: Load, Check, " in result.output
    for row in ("Load | failed: exit status 1", "Check | failed: it did not use", "gdn | crashed: signal 9"):
        assert row in text()
    assert "    no driver\n" in text() and "fused | passed" in text()
    result, calls = report()
    assert (result.exit_code, list(calls)) == (0, ["doctor", "verify", "gdn"])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_lets_the_step_save_and_keeps_what_is_done(monkeypatch, request, number):
    ignored = signal.signal(number, signal.default_int_handler)  # a background job would ignore it
    request.addfinalizer(lambda: signal.signal(number, ignored))
    with monkeypatch.context() as patch:
        saving = f"signal.signal({number}, lambda *_: (time.sleep(0.1), sys.exit('saved')))"
        patch.setenv("TUNE", f"{saving}; os.kill({os.getpid()}, {number}); time.sleep(60)")
        result, calls = report()
    assert (result.exit_code, list(calls)) == (1, ALL[:4]) and "the same command resumes" in result.output
    assert all(part in text() for part in ("Check | passed", "Tune | stopped", "    saved\n", "gdn | not run"))
    assert len(zipfile.ZipFile("out/report.zip").namelist()) == 2
    assert list(report()[1]) == ALL[3:]


@pytest.mark.parametrize("is_amd", [False, True])
def test_steps_see_one_gpu_and_none_of_the_users_settings(gpu, monkeypatch, tmp_path, is_amd):
    monkeypatch.setenv("KDA_AOT_BATCH_INVARIANT", "1")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "3,1")
    if is_amd:
        gpu.gcnArchName = "gfx942:sramecc+:xnack-"
        monkeypatch.setattr(torch.version, "hip", "7.1")
        monkeypatch.setenv("HIP_VISIBLE_DEVICES", "2,0")
    else:
        gpu.major, gpu.minor = 9, 0
        monkeypatch.setenv("KDA_AOT_RETARGET", "sm89")
    calls, work = report()[1], tmp_path / "out" / "work"
    ours = {name: value for name, value in calls["gdn"].items() if name.startswith("KDA_AOT_")}
    assert ours.pop("KDA_AOT_RETARGET", None) == (None if is_amd else "sm89")
    assert ours == {"KDA_AOT_CACHE": f"{work}/cache", "KDA_AOT_PATH": f"{work}/tuned:{work}/untuned"}
    assert [calls[name]["CUDA_VISIBLE_DEVICES"] for name in ("build", "tune")] == ["", "2" if is_amd else "3"]
    wanted = ("(gfx942)", "HIP 7.1") if is_amd else ("(sm89-on-sm90)", "no measurement of an sm89 GPU")
    assert all(part in text() for part in wanted)


def test_what_a_step_prints_is_cut_short_and_names_nobody(monkeypatch):
    monkeypatch.setenv("LOGNAME", "alice")
    monkeypatch.setenv("VERIFY", "print(*range(500), 'alice', sys.argv[2], sep='\\n'); sys.exit(os.getcwd())")
    report()
    assert "    39\n    (422 lines are left out)\n    462\n" in text() and "    USER\n    .../untuned\n" in text()
    assert os.getcwd() not in text()


@pytest.mark.parametrize(
    ("fault", "status", "reason"),
    [
        (lambda patch, gpu: patch.setattr(torch.cuda, "is_available", lambda: False), 1, "there is no GPU"),
        (lambda patch, gpu: vars(gpu).update(major=7, minor=5), 1, "is sm75, but kda-aot supports only"),
        (lambda patch, gpu: patch.setattr(machine, "missing_triton", lambda: "no Triton"), 1, "no Triton"),
        (lambda patch, gpu: patch.setenv("KDA_AOT_RETARGET", "sm80"), 1, "needs an sm90 GPU"),
        (lambda patch, gpu: ["--tp", "7"], 2, "7 does not divide"),
        (lambda patch, gpu: ["--out", "."], 2, "holds other files"),
        (lambda patch, gpu: ["--out", "a:b"], 2, "with no ':'"),
    ],
)
def test_it_refuses_before_it_writes(gpu, monkeypatch, fault, status, reason):
    result, _ = report(*fault(monkeypatch, gpu) or ())
    assert (result.exit_code, os.listdir()) == (status, ["calls"]) and reason in result.output
