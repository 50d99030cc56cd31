"""An error that passes is reported as what it is, and the next call tries again."""

import errno
import shutil

import pytest
import torch

import kda_aot
from kda_aot.bundle.places import WHEEL_NAMESPACE, bundle_folders
from kda_aot.bundle.records import save_records
from kda_aot.catalog.entries import Workload
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.preload import load_all
from kda_aot.runtime import fallback
from kda_aot.runtime.drivers.device import DriverError
from kda_aot.runtime.launcher import using
from kda_aot.runtime.miss import MissingKernelError
from tests.bundle.support import DECODE, RARE_DECODE, SM80, RememberingCompiler, bins, build, record, rivals
from tests.support.outages import absent, no_file_handles, unreadable

GPU, ONE = torch.device("cuda", 0), Workload(1, 1)
OUT_OF_MEMORY, OPERATING_SYSTEM, CAPTURE_UNSUPPORTED = 2, 304, 900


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


@pytest.mark.parametrize("pattern", ["index.json", "*.cubin"])
def test_a_second_preload_reads_again_what_the_first_could_not(driver, bundle, pattern):
    (path,) = bundle.glob(pattern)
    with unreadable(path):
        library = driver.launcher().library(GPU)
        assert load_all(library, [DECODE]).missing
    assert load_all(library, [DECODE])[3:6] == (1, (), ())


@pytest.mark.parametrize("file", [WHEEL_NAMESPACE, "index.json", ".cubin"])
def test_no_file_handles(driver, bundle, monkeypatch, caplog, file):
    launcher = driver.launcher()
    if file == "index.json":
        monkeypatch.setattr("kda_aot.runtime.library.bundle_folders", bundle_folders().copy)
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
    with unreadable(file):
        for _ in range(2):
            with pytest.raises(MissingKernelError, match="cannot be read"):
                launcher.load(GPU, DECODE, ONE)
    assert launcher.load(GPU, DECODE, ONE).functions
    assert load_all(launcher.library(GPU)).problems == ()
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("outage", [unreadable, absent])
@pytest.mark.parametrize("in_a_wheel", [False, True])
def test_a_folder_that_is_out_of_reach_for_a_while(driver, bundle, tmp_path, monkeypatch, outage, in_a_wheel):
    launcher, folder = driver.launcher(), bundle.parent
    if in_a_wheel:
        shutil.copytree(bundle.parent, (folder := tmp_path / "site" / WHEEL_NAMESPACE) / "model")
        monkeypatch.syspath_prepend(folder.parent)
        monkeypatch.delenv("KDA_AOT_PATH")
    with pytest.raises(MissingKernelError), outage(folder):
        launcher.load(GPU, DECODE, ONE)
    monkeypatch.setattr("kda_aot.bundle.places._SEARCH_EVERY_SECONDS", 0)
    assert launcher.load(GPU, DECODE, ONE).functions
    assert load_all(launcher.library(GPU)).problems == ()


def test_only_a_miss_searches_again(driver, bundle, monkeypatch):
    launcher = driver.launcher()
    launcher.library(GPU)
    monkeypatch.setattr("kda_aot.bundle.places._SEARCH_EVERY_SECONDS", 0)
    monkeypatch.setattr("kda_aot.runtime.library.bundle_folders", lambda: pytest.fail("a hit searched"))
    assert all(launcher.load(GPU, DECODE, workload).functions for workload in bins(DECODE))


def test_the_fallback_caches_no_default_while_a_record_is_unreadable(driver, tmp_path, monkeypatch):
    measured = rivals(DECODE)[0]
    save_records(str(tmp_path / "cache" / "records"), SM80, [record(DECODE, bins(DECODE)[0], measured)])
    monkeypatch.setattr(fallback, "CompilePool", lambda jobs: RememberingCompiler())
    with unreadable(next((tmp_path / "cache").rglob("*.yaml"))):
        assert driver.launcher().load(GPU, DECODE, ONE).plan != measured
    assert driver.launcher().load(GPU, DECODE, ONE).plan == measured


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
    log.touch()
    with pytest.raises(MissingKernelError), unreadable(log):
        launcher.load(GPU, RARE_DECODE, ONE)
    with pytest.raises(MissingKernelError):
        launcher.load(GPU, RARE_DECODE, ONE)
    assert len(log.read_text().splitlines()) == 1
