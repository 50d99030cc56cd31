import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from click.testing import CliRunner
from kda_aot.cli.main import main

import kda_aot
from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import save_records
from kda_aot.catalog.entries import Workload
from kda_aot.runtime import fallback
from kda_aot.runtime.drivers.device import DriverError
from kda_aot.runtime.miss import MissingKernelError
from tests.bundle.support import (
    DECODE,
    SM80,
    RememberingCompiler,
    bins,
    build,
    flip_a_bit,
    output_of,
    record,
    rivals,
    start_python,
)

GPU, ONE = torch.device("cuda", 0), Workload(1, 1)


@pytest.fixture
def compiler(monkeypatch):
    compiler = RememberingCompiler()
    monkeypatch.setattr(fallback, "CompilePool", lambda jobs: compiler)
    return compiler


def test_a_miss_compiles_once_warns_once_and_is_cached(driver, tmp_path, monkeypatch, caplog):
    launcher, before = driver.launcher(), kda_aot.stats()
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda n: launcher.load(torch.device("cuda", n % 2), DECODE, Workload(n, n)), range(1, 9)))
    after = kda_aot.stats()
    assert (after.misses - before.misses, after.compiles - before.compiles) == (1, 1)
    (warning,) = caplog.messages
    assert str(DECODE.variant) in warning and "there is no sm80 bundle in" in warning
    assert verify_bundle(str(tmp_path / "cache" / "sm80"), None).faults == []
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    assert driver.launcher().load(GPU, DECODE, ONE).functions


def test_the_command_in_the_message_covers_the_miss(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    with pytest.raises(MissingKernelError, match="KDA_AOT_FALLBACK=error") as raised:
        driver.launcher().load(GPU, DECODE, ONE)
    assert not (tmp_path / "cache").exists()
    _echo, config, _pipe, _program, *arguments = shlex.split(str(raised.value).partition("ahead of time: ")[2])
    assert CliRunner().invoke(main, arguments, input=config).exit_code == 0
    assert driver.launcher().load(GPU, DECODE, ONE).functions


def test_it_chooses_and_compiles_as_a_build_does(driver, compiler, tmp_path):
    elsewhere = DECODE._replace(heads=8, key_heads=8)
    measured = [record(elsewhere, *pair) for pair in zip(bins(elsewhere)[::3], rivals(elsewhere), strict=False)]
    save_records(str(tmp_path / "package" / "tune_configs" / "records"), SM80, measured)
    build(tmp_path / "built", [DECODE])
    driver.launcher().load(GPU, DECODE, Workload(7, 7))
    built, cached = (read_manifest(str(tmp_path / name / "sm80")) for name in ("built", "cache"))
    assert cached == built
    assert len(cached.binaries) == 2


def test_of_eight_processes_that_miss_together_one_compiles():
    script = """
from tests.bundle.support import DECODE, SM80
from kda_aot.runtime.counters import stats
from kda_aot.runtime.fallback import compile_bucket
print(len(compile_bucket(DECODE, SM80, SM80.shared_bytes).held), stats().compiles)
"""
    results = sorted(output_of(process).strip() for process in [start_python(script) for _ in range(8)])
    assert results == ["1 0"] * 7 + ["1 1"]


def test_it_mends_a_damaged_cache_and_says_why(driver, compiler, tmp_path, caplog):
    build(tmp_path / "cache", [DECODE])
    flip_a_bit(next((tmp_path / "cache").rglob("*.cubin")))
    driver.launcher().load(GPU, DECODE, ONE)
    assert "does not match its SHA-256" in caplog.messages[-1]
    assert verify_bundle(str(tmp_path / "cache" / "sm80"), None).faults == []


@pytest.mark.parametrize("obstacle", ["cache", "cache/sm80/manifest.yaml"])
def test_it_works_where_it_cannot_save(driver, compiler, tmp_path, caplog, obstacle):
    (tmp_path / obstacle).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / obstacle).write_text("in the way")
    assert driver.launcher().load(GPU, DECODE, ONE).functions
    assert "cannot save to the user cache" in caplog.text
    assert (tmp_path / obstacle).read_text() == "in the way"


def test_it_survives_broken_records_and_the_loss_of_the_cache(driver, compiler, tmp_path, caplog):
    records = tmp_path / "cache" / "records" / "sm80"
    records.mkdir(parents=True)
    (records / "gpu.recurrent.yaml").write_text("[")
    launcher = driver.launcher()
    launcher.load(GPU, DECODE, ONE)
    shutil.rmtree(tmp_path / "cache")
    assert launcher.load(torch.device("cuda", 1), DECODE, ONE).functions  # this device has loaded nothing yet
    assert (driver["loads"], len(compiler.asked)) == (2, 1)
    assert "ignoring tuning records" in caplog.text


def test_a_failed_compile_is_reported(driver, monkeypatch):
    monkeypatch.setattr(fallback, "CompilePool", lambda jobs: RememberingCompiler(edit=lambda *_: "ptxas gave up"))
    with pytest.raises(MissingKernelError, match=r"JIT fallback failed .*recurrent did not compile: ptxas gave up"):
        driver.launcher().load(GPU, DECODE, ONE)


def test_a_driver_that_refuses_the_fresh_binary_too_raises(driver, compiler):
    driver["load_status"] = 222
    with pytest.raises(DriverError, match="error 222"):
        driver.launcher().load(GPU, DECODE, ONE)
    assert len(compiler.asked) == 1
