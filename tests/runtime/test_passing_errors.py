"""An error that passes is reported as what it is, and the next call tries again."""

import errno
import resource
from contextlib import contextmanager

import pytest
import torch

import kda_aot
from kda_aot.bundle.records import save_records
from kda_aot.catalog.entries import Workload
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.preload import load_all
from kda_aot.runtime import fallback
from kda_aot.runtime.drivers.device import DriverError
from kda_aot.runtime.launcher import using
from kda_aot.runtime.miss import MissingKernelError
from tests.bundle.support import DECODE, RARE_DECODE, SM80, RememberingCompiler, bins, build, record, rivals

GPU, ONE = torch.device("cuda", 0), Workload(1, 1)
OUT_OF_MEMORY, OPERATING_SYSTEM, CAPTURE_UNSUPPORTED = 2, 304, 900


@contextmanager
def no_file_handles():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.mark.parametrize(("backend", "target"), [("cuda", "sm80"), ("hip", "gfx942")])
@pytest.mark.parametrize("step", ["load_status", "function_status"])
@pytest.mark.parametrize("status", [OUT_OF_MEMORY, OPERATING_SYSTEM, CAPTURE_UNSUPPORTED])
def test_a_driver_that_cannot_load_for_now(driver, bundle, caplog, backend, target, step, status):
    build(bundle.parent, [DECODE], TARGETS[target])
    x, state = torch.zeros(3, 4, 32, dtype=torch.bfloat16), torch.zeros(3, 4, 32, 32)
    with using(driver.launcher(backend)):
        driver[step] = status
        with pytest.raises(DriverError, match=rf"could not load .*error {status}\)$"):
            kda_aot.decode(x, x, x, x, x[..., 0], state)
        driver[step] = 0
        kda_aot.decode(x, x, x, x, x[..., 0], state)
    assert (driver["launches"], driver["loads"] - driver["unloads"], caplog.messages) == (1, 1, [])


def test_preloading_names_the_cause_and_finds_nothing_missing(driver, bundle):
    library = driver.launcher().library(GPU)
    driver["load_status"] = OUT_OF_MEMORY
    report = load_all(library, [DECODE])
    assert (report.binaries, report.missing) == (0, ())
    assert ["CUDA error 2)" in problem for problem in report.problems] == [True]
    driver["load_status"] = 0
    assert load_all(library, [DECODE])[3:6] == (1, (), ())


@pytest.mark.parametrize("file", ["index.json", ".cubin"])
def test_no_file_handles(driver, bundle, caplog, file):
    launcher = driver.launcher()
    if file == ".cubin":
        launcher.library(GPU)
    with pytest.raises(OSError, match=file) as raised, no_file_handles():
        launcher.load(GPU, DECODE, ONE)
    assert raised.value.errno == errno.EMFILE
    assert launcher.load(GPU, DECODE, ONE).functions
    assert caplog.messages == []


@pytest.mark.parametrize("pattern", ["index.json", "*.cubin"])
def test_a_file_that_is_unreadable_for_a_while(driver, bundle, caplog, pattern):
    launcher, file = driver.launcher(), next(bundle.glob(pattern))
    aside = file.rename(bundle / "aside")
    file.symlink_to(file.name)  # a loop, which not even root can read
    for _ in range(2):
        with pytest.raises(MissingKernelError, match="cannot be read"):
            launcher.load(GPU, DECODE, ONE)
    aside.replace(file)
    assert launcher.load(GPU, DECODE, ONE).functions
    assert load_all(launcher.library(GPU)).problems == ()
    assert len(caplog.messages) == 1


def test_the_fallback_caches_no_default_for_want_of_a_file_handle(driver, tmp_path, monkeypatch):
    measured, read = rivals(DECODE)[0], fallback.read_record_file
    save_records(str(tmp_path / "cache" / "records"), SM80, [record(DECODE, bins(DECODE)[0], measured)])
    monkeypatch.setattr(fallback, "CompilePool", lambda jobs: RememberingCompiler())
    monkeypatch.setattr(fallback, "read_record_file", no_file_handles()(read))
    launcher = driver.launcher()
    with pytest.raises(OSError, match="Too many open files"):
        launcher.load(GPU, DECODE, ONE)
    monkeypatch.setattr(fallback, "read_record_file", read)
    assert launcher.load(GPU, DECODE, ONE).plan == measured


def test_a_miss_that_could_not_be_logged_is_logged_next_time(driver, bundle, tmp_path, monkeypatch):
    launcher, log = driver.launcher(), tmp_path / "misses.jsonl"
    monkeypatch.setenv("KDA_AOT_MISS_LOG", str(log))
    launcher.library(GPU)
    with pytest.raises(MissingKernelError), no_file_handles():
        launcher.load(GPU, RARE_DECODE, ONE)
    with pytest.raises(MissingKernelError):
        launcher.load(GPU, RARE_DECODE, ONE)
    assert len(log.read_text().splitlines()) == 1
