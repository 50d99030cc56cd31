"""A fallback compile that is cut short keeps what it finished, and leaves nothing else behind."""

import signal

import pytest

from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import save_records
from kda_aot.runtime import fallback
from tests.bundle.support import DECODE, PREFILL, SM80, RememberingCompiler, bins, record, rivals, start_python


@pytest.fixture
def compile_bucket(monkeypatch):
    """Returns the kernels that were asked of the compiler."""

    def run(bucket, **options):
        compiler = RememberingCompiler(**options)
        monkeypatch.setattr(fallback, "CompilePool", lambda jobs: compiler)
        fallback.compile_bucket(bucket, SM80, SM80.shared_bytes)
        return compiler.asked

    return run


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
def test_a_signal_between_two_compiles(tmp_path, monkeypatch, compile_bucket, number):
    """Reading the process's output ends only with its workers, which are given a copy of that pipe."""
    measured = [record(DECODE, *pair) for pair in zip(bins(DECODE)[::3], rivals(DECODE), strict=False)]
    save_records(str(tmp_path / "cache" / "records"), SM80, measured)
    (scratch := tmp_path / "scratch").mkdir()
    script = f"""
import os, signal, subprocess
from kda_aot.runtime import fallback
from tests.bundle.support import DECODE, SM80
signal.signal(signal.SIGINT, signal.default_int_handler)
start = subprocess.Popen
subprocess.Popen = lambda *line, pass_fds, **options: start(*line, pass_fds=[*pass_fds, os.dup(1)], **options)

class Interrupted(fallback.CompilePool):
    def compile(self, specs):
        yield next(super().compile(specs))
        signal.raise_signal({number.value})

fallback.CompilePool = Interrupted
fallback.compile_bucket(DECODE, SM80, SM80.shared_bytes)
"""
    with monkeypatch.context() as patch:
        patch.setenv("TMPDIR", str(scratch))
        process = start_python(script)
    errors = process.communicate()[1]
    assert (process.returncode, list(scratch.iterdir())) == (-number, []), errors
    (kept,) = read_manifest(folder := str(tmp_path / "cache" / "sm80")).binaries.values()
    assert verify_bundle(folder, None).faults == []
    asked = compile_bucket(DECODE, toolchain=kept.toolchain)
    assert asked and len(read_manifest(folder).binaries) == len(asked) + 1


def test_a_kernel_whose_workers_are_killed_costs_no_other(compile_bucket):
    with pytest.raises(RuntimeError, match="killed"):
        compile_bucket(PREFILL, edit=lambda spec, binary: "killed" if "scan" in spec.kernel else binary)
    assert {"scan" in spec.kernel for spec in compile_bucket(PREFILL)} == {True}


def test_nor_does_it_leave_a_slower_plan_in_the_cache(tmp_path, compile_bucket, caplog):
    measured, faults = rivals(DECODE)[0], ["killed"]
    save_records(str(tmp_path / "cache" / "records"), SM80, [record(DECODE, bins(DECODE)[0], measured)])
    compile_bucket(DECODE, edit=lambda spec, binary: faults.pop() if faults else binary)
    assert "using a later plan in this process" in caplog.text
    assert read_manifest(folder := str(tmp_path / "cache" / "sm80")).entries == []
    compile_bucket(DECODE)
    assert read_manifest(folder).entries[0].plan == measured
