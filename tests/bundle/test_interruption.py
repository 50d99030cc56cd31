"""Ctrl-C, and workers that are killed: what was compiled stays, and temporary files go."""

import os
import signal
import tempfile
from contextlib import closing

import pytest

from kda_aot.builder.verify import verify_bundle
from kda_aot.catalog.specs import plan_specs
from kda_aot.compiler.pool import CompilePool
from kda_aot.compiler.worker import Worker, WorkerLost
from tests.builder.fake_measurer import FakeMeasurer

from .support import DECODE, PREFILL, SM80, RememberingCompiler, build, defaults, output_of, start_python

(SPEC,) = plan_specs(DECODE.variant, defaults(DECODE)[0], SM80)


class Untidy:
    def litter(self):
        return tempfile.mkdtemp()

    def die(self):
        os.kill(os.getpid(), signal.SIGKILL)


@pytest.mark.parametrize("others", [[], [DECODE]])
def test_a_bucket_that_fails_keeps_the_kernels_that_compiled(tmp_path, others):
    failing = RememberingCompiler(edit=lambda spec, binary: "killed" if "scan" in spec.kernel else binary)
    assert build(tmp_path, [PREFILL, *others], compiler=failing).failures
    assert verify_bundle(str(tmp_path / "sm80"), None).faults == []
    assert not build(tmp_path, [PREFILL, *others], compiler=(resumed := RememberingCompiler())).failures
    assert {"scan" in spec.kernel for spec in resumed.asked} == {True}


def test_ctrl_c_while_tuning_keeps_the_candidates(tmp_path):
    class Interrupted(FakeMeasurer):
        def check(self, bucket, trial):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(tmp_path, [DECODE], measurer=Interrupted())
    outcome = build(tmp_path, [DECODE], measurer=FakeMeasurer())
    assert outcome.timed and not outcome.compiles


def test_a_killed_worker_costs_no_kernel_and_background_work_can_be_collected():
    with closing(CompilePool(1)) as pool:
        pool.toolchain(SM80)
        pool._workers[0].kill()
        pool.start([SPEC])
        ((_, binary),) = pool.compile([SPEC._replace(llvm_flags="disable-lsr")])  # queued behind it
        assert [(key, found.symbol) for key, found in pool.finished()] == [(SPEC.source_hash, binary.symbol)]


@pytest.mark.parametrize("crashes", [False, True])
def test_a_worker_leaves_no_temporary_files(crashes):
    with closing(Worker(f"{__name__}:Untidy")) as worker:
        assert os.path.isdir(folder := worker.call("litter", timeout=120))
        if crashes:
            with pytest.raises(WorkerLost):
                worker.call("die", timeout=120)
    assert not os.path.exists(folder)


def test_nor_does_one_whose_parent_dies():
    """Reading the parent's output ends only with the worker, which is given a copy of that pipe."""
    script = f"""
import os, subprocess
from kda_aot.compiler.worker import Worker
start = subprocess.Popen
subprocess.Popen = lambda *line, pass_fds, **options: start(*line, pass_fds=[*pass_fds, os.dup(1)], **options)
worker = Worker("{__name__}:Untidy")
print(worker.call("litter", timeout=120), flush=True)
os._exit(0)
"""
    folder = output_of(start_python(script)).strip()
    assert folder and not os.path.exists(folder)
