"""What goes wrong around a server, with the fake driver for a GPU."""

import re
import struct
from itertools import product

import pytest
import torch

import kda_aot
from kda_aot.builder.pruning import prune
from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import save_records
from kda_aot.catalog.binaries import Binary
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.config import preset_names, read_preset, requested_buckets
from kda_aot.planning import stock
from kda_aot.runtime import fallback
from kda_aot.runtime.launcher import using
from kda_aot.runtime.miss import MissingKernelError
from tests.bundle.support import (
    DECODE,
    PREFILL,
    RARE_DECODE,
    SM80,
    RememberingCompiler,
    bins,
    build,
    output_of,
    record,
    rivals,
    start_python,
)
from tests.cli.test_commands import run
from tests.support.warm import printed_by

from .test_loader import FAULTS, GPU, ONE, chosen


@pytest.fixture
def jit(monkeypatch):
    """List it after `bundle`, which turns the fallback off."""
    monkeypatch.setenv("KDA_AOT_FALLBACK", "jit")
    monkeypatch.setattr(fallback, "CompilePool", lambda jobs: RememberingCompiler())


def decode(rows=3):
    x = torch.zeros(rows, 4, 32, dtype=torch.bfloat16)
    kda_aot.decode(x, x, x, x, x[..., 0], torch.zeros(rows, 4, 32, 32))


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.usefixtures("bundle", "jit")
def test_jit_recovers_from_each_fault_says_why_and_launches_once(driver, tmp_path, caplog, fault):
    damage, reason = FAULTS[fault]
    damage(folder := tmp_path / "bundle" / "sm80")
    with using(driver.launcher()):
        decode()
    assert (driver["loads"], driver["launches"]) == (1, 1)
    assert re.search(f"compiling now.*{reason}", caplog.text)
    assert [str(folder) in found for found in verify_bundle(str(folder), None).faults] == [True]


@pytest.mark.usefixtures("bundle")
def test_another_architecture_is_named_on_both_sides(driver):
    driver["capability"] = 120
    with pytest.raises(MissingKernelError, match="bundle is for sm80, not sm120"):
        driver.launcher().load(GPU, DECODE, ONE)


@pytest.mark.usefixtures("bundle")
def test_a_binary_that_is_too_new_for_the_driver_is_not_given_to_it(driver, tmp_path, request):
    build(tmp_path / "bundle", [DECODE], compiler=RememberingCompiler("triton 3.9.0, ptxas 13.4"))
    assert chosen(driver.launcher(), DECODE, ONE)
    driver["cuda_version"] = 12080
    with pytest.raises(MissingKernelError, match=r"\.cubin .*ptxas 13\.4 and needs a driver for CUDA 13, .*CUDA 12\.8"):
        driver.launcher().load(GPU, DECODE, ONE)
    assert driver["loads"] == 0
    request.getfixturevalue("jit")
    assert driver.launcher().load(GPU, DECODE, ONE).functions


@pytest.mark.usefixtures("bundle")
def test_a_live_server_follows_a_rebuild_that_was_pruned(driver, tmp_path, caplog):
    launcher, retuned = driver.launcher(), rivals(DECODE)[0]
    assert chosen(launcher, DECODE, ONE).plan != retuned
    save_records(str(tmp_path / "records"), SM80, [record(DECODE, bins(DECODE)[0], retuned)])
    assert prune(build(tmp_path / "bundle", [DECODE], records=tmp_path / "records").folder).files == 1
    assert (launcher.load(GPU, DECODE, ONE).plan, caplog.messages) == (retuned, [])


@pytest.mark.usefixtures("bundle")
def test_logged_misses_are_what_the_next_build_covers(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("KDA_AOT_MISS_LOG", str(log := tmp_path / "logs" / "misses"))
    launcher, missed = driver.launcher(), {RARE_DECODE._replace(key_heads=2), PREFILL._replace(chunk=16)}
    launcher.load(GPU, DECODE, ONE)
    for bucket in [*missed] * 3:
        with pytest.raises(MissingKernelError):
            launcher.load(GPU, bucket, ONE)
    assert len(log.read_text().splitlines()) == len(missed)
    monkeypatch.setattr("kda_aot.cli.build.CompilePool", lambda jobs: RememberingCompiler())
    run("build", "--from-misses", log, "--out", tmp_path / "bundle")
    assert {entry.bucket for entry in read_manifest(str(tmp_path / "bundle" / "sm80")).entries} == {DECODE, *missed}
    assert all(driver.launcher().load(GPU, bucket, ONE) for bucket in missed)


@pytest.mark.usefixtures("jit")
def test_an_unwritable_miss_log_stops_nothing(driver, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("KDA_AOT_MISS_LOG", str(tmp_path))
    assert driver.launcher().load(GPU, DECODE, ONE).functions
    assert "cannot write to KDA_AOT_MISS_LOG" in caplog.text


def test_repeated_misses_touch_no_file(driver, tmp_path, monkeypatch):
    def forbidden(*arguments, **options):
        raise AssertionError(arguments)

    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    monkeypatch.setenv("KDA_AOT_MISS_LOG", str(tmp_path / "misses"))
    with using(driver.launcher()), monkeypatch.context() as patch:
        for _ in range(100):
            with pytest.raises(MissingKernelError):
                decode()
            for name in ("builtins.open", "os.listdir", "os.stat"):
                patch.setattr(name, forbidden)


@pytest.mark.usefixtures("bundle")
def test_no_length_batch_pool_or_index_dtype_misses(driver, tmp_path):
    build(tmp_path / "bundle", [PREFILL])
    before = kda_aot.stats()
    with using(driver.launcher()):
        for tokens in range(1, 301):
            x = torch.zeros(tokens, 4, 32, dtype=torch.bfloat16)
            kda_aot.prefill(x, x, x, x, x[..., 0], torch.zeros(1, 4, 32, 32))
        for rows, pool, dtype in product((1, 16, 17), (17, 64), (torch.int32, torch.int64)):
            x, state = torch.zeros(rows, 4, 32, dtype=torch.bfloat16), torch.zeros(pool, 4, 32, 32)
            slots, starts = torch.arange(rows, dtype=dtype), torch.arange(rows + 1, dtype=dtype)
            kda_aot.decode(x, x, x, x, x[..., 0], state, batch=kda_aot.Batch(slots=slots))
            kda_aot.prefill(x, x, x, x, x[..., 0], state, batch=kda_aot.Batch(slots=slots, cu_seqlens=starts))
    after = kda_aot.stats()
    assert (after.calls - before.calls, after.misses, after.compiles) == (324, before.misses, before.compiles)


@pytest.mark.parametrize("size", [0, 128])
def test_hidden_scratch_is_listed_and_supplied(driver, tmp_path, size):
    compiler = RememberingCompiler(edit=lambda spec, binary: binary._replace(scratch_bytes=size))
    (listing,) = read_manifest(build(tmp_path / "cache", [DECODE], compiler=compiler).folder).binaries.values()
    with using(driver.launcher()):
        decode()
    pointer, _profile = struct.unpack("QQ", driver.last.packed[-16:])
    assert (listing.stored.scratch_bytes, bool(pointer)) == (size, bool(size))


def test_the_fallback_needs_no_c_compiler_and_no_home_and_repeats_its_bits(driver, tmp_path, monkeypatch, caplog):
    (expected,) = build(tmp_path / "elsewhere", [DECODE]).manifest.binaries.values()
    for name in ("KDA_AOT_CACHE", "XDG_CACHE_HOME", "CC"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "home").touch()  # nothing can be made below a file, even by root
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    launcher = driver.launcher()
    assert launcher.load(GPU, DECODE, ONE).functions and "cannot save to the user cache" in caplog.text
    assert chosen(launcher, DECODE, ONE).binaries == (expected.stored,)


def test_importing_opens_no_driver():
    script = """
import sys, torch
def forbid_libraries(event, arguments):
    assert event != "ctypes.dlopen", arguments
sys.addaudithook(forbid_libraries)
torch.cuda._lazy_init = torch.cuda.is_available = None
from kda_aot import *
print(stats().loads, torch.cuda.is_initialized())
"""
    assert printed_by(script).split() == ["0", "False"]


class _PaddingCompiler(RememberingCompiler):
    """Every preset takes many minutes to compile, so these files only have a real binary's size."""

    def compile(self, specs):
        for spec in specs:
            yield spec, Binary(b"\x7fELF" + spec.source_hash.encode() * 2000, spec.kernel, 128, 0, 0)


def test_a_cold_start_from_every_preset_does_little_work(driver, tmp_path, monkeypatch):
    """Counted, as a time would depend on the machine's load. The first fork leaves the bytecode that pip would."""
    monkeypatch.setattr(stock, "file_faults", lambda *arguments: [])
    buckets = requested_buckets(list(map(read_preset, preset_names())))
    assert not build(tmp_path / "bundle", buckets, TARGETS["sm90"], _PaddingCompiler()).failures
    monkeypatch.setenv("KDA_AOT_PATH", str(tmp_path / "bundle"))
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    script = """
import os, sys, types, torch
torch.cuda.get_device_properties = lambda device: types.SimpleNamespace(multi_processor_count=132)
sys.pycache_prefix, sys.dont_write_bytecode = sys.argv[2], False
sys.modules.update(dict.fromkeys(["triton", "yaml", "filelock"]))
torch.set_num_threads(1)
x, state, rate = torch.zeros(8, 12, 128, dtype=torch.bfloat16), torch.zeros(8, 12, 128, 128), torch.zeros(12)
for _ in range(2):
    if not os.fork():
        events = []
        sys.addaudithook(lambda event, _: events.append(event))
        sys.setprofile(lambda frame, event, _: events.append(event))
        import kda_aot
        from kda_aot.runtime.launcher import using
        from tests.runtime.fake_driver import FakeDriver
        driver = FakeDriver(sys.argv[1])
        driver["capability"] = 90
        rule = kda_aot.Rule(gate="bounded", A_log=rate, lower_bound=-5.0)
        with using(driver.launcher()):
            kda_aot.prefill(x, x, x, x, x[..., 0], state[:1], rule=rule)
            kda_aot.decode(x, x, x, x, x[..., 0], state, rule=rule)
        print(events.count("call") + events.count("c_call"), events.count("open"), flush=True)
        os._exit(0)
    assert os.wait()[1] == 0
"""
    *_, calls, files = map(int, output_of(start_python(script, driver.path, tmp_path / "bytecode")).split())
    assert calls < 60_000 and files < 150
