"""The steps' real commands, with a fake measurer and binaries that are only placeholders."""

import os
import sys

import pytest
from kda_aot.cli import build, report, verify

from kda_aot.builder import verify as auditing
from kda_aot.catalog.binaries import Binary
from kda_aot.catalog.registry import OP_NAMES
from kda_aot.planning import stock
from kda_aot.report import running
from kda_aot.report.machine import Machine
from kda_aot.report.running import PASSED, run_step
from kda_aot.report.steps import Selection, Step, plan_steps
from tests.builder.fake_measurer import FakeMeasurer
from tests.bundle.support import RememberingCompiler
from tests.cli.test_commands import run
from tests.docs.test_pages import parse

MACHINE = Machine("Test GPU", "sm80", 1, 1, "Linux", {}, {})


class _Placeholders(RememberingCompiler):
    def start(self, specs):
        """There is nothing to compile."""

    def compile(self, specs):
        return [(spec, Binary(spec.source_hash.encode(), spec.kernel, 128, 0, 0)) for spec in specs]


def test_the_check_reaches_every_op_and_a_pass_shows_that_the_gpu_was_used(tmp_path, monkeypatch):
    steps = plan_steps(tmp_path, MACHINE, Selection(["kimi-k3"], [32], report._USUAL_SUITES, ["fla"]))
    compile, _, check, tune = steps[:4]
    monkeypatch.setattr(build, "CompilePool", lambda jobs: _Placeholders())
    for module in (stock, auditing):
        monkeypatch.setattr(module, "file_faults", lambda *arguments: [])
    assert run(*compile.arguments).exit_code == 0
    assert check.proof not in run(*check.arguments).stdout
    measurer = FakeMeasurer()
    for module in (build, verify):
        monkeypatch.setattr(module, "open_measurer", lambda: measurer)
    assert check.proof in run(*check.arguments).stdout
    assert {bucket.variant.op for bucket, _ in measurer.checks} == set(OP_NAMES)
    assert tune.proof in run(*tune.arguments).stdout
    for step in steps:
        parse(step.arguments)
        assert all(any(tmp_path.glob(pattern)) for pattern in step.files)


def test_a_step_runs_this_package_even_in_a_folder_that_has_another(tmp_path, monkeypatch):
    (tmp_path / "kda_aot.py").write_text("raise SystemExit('the wrong one')")
    monkeypatch.setattr(sys, "path", [os.path.abspath(path) for path in sys.path])
    monkeypatch.chdir(tmp_path)
    outcome = run_step(Step("Version", ["--version"], {}, [], "kda-aot, version"), dict(os.environ), tmp_path, print)
    assert (outcome.verdict, outcome.messages) == (PASSED, "")


@pytest.mark.parametrize(
    ("program", "limit", "verdict"),
    [("", 0.2, "failed: it had not ended after 0.2 s"), ("os.fork() and os._exit(0)", 60, PASSED)],
    ids=["hung", "left a process behind"],
)
def test_nothing_of_a_step_outlives_it(tmp_path, monkeypatch, program, limit, verdict):
    # A background job would ignore SIGINT.
    program = f"import os, signal, time; signal.signal(2, signal.SIG_DFL)\n{program}\ntime.sleep(60)"
    monkeypatch.setattr(running, "_PROGRAM", program)
    outcome = run_step(Step("Sleep", [], {}, [], limit_seconds=limit), dict(os.environ), tmp_path, print)
    assert outcome.verdict == verdict and outcome.seconds < 50
