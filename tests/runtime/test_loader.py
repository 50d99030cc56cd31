import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

import kda_aot
from kda_aot.bundle.index import encode_index
from kda_aot.bundle.records import save_records
from kda_aot.catalog.entries import Workload
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.preload import load_all
from kda_aot.runtime.launcher import using
from kda_aot.runtime.miss import MissingKernelError
from tests.bundle.support import (
    DECODE,
    PREFILL,
    RARE_DECODE,
    SM80,
    bins,
    build,
    defaults,
    edit_text,
    flip_a_bit,
    record,
    rivals,
)
from tests.support.warm import printed_by

GPU, ONE = torch.device("cuda", 0), Workload(1, 1)


def chosen(launcher, bucket, workload):
    """The plan that `load` would take."""
    return next(launcher.library(GPU).choices(bucket, workload))


def build_with(out, plans):
    """A bundle of these plans, by bucket and bin."""
    records = out.with_name(out.name + "-records")
    save_records(str(records), SM80, [record(*key, plan) for key, plan in plans.items()])
    build(out, list(dict.fromkeys(bucket for bucket, _ in plans)), records=records)


def edit_index(folder, change):
    content = json.loads((folder / "index.json").read_bytes())["content"]
    change(content)
    (folder / "index.json").write_bytes(encode_index(content))


@pytest.mark.parametrize(("backend", "target"), [("cuda", "sm80"), ("hip", "gfx942")])
def test_an_op_reaches_the_driver(driver, bundle, backend, target):
    outcome = build(bundle.parent, [DECODE], TARGETS[target])
    x, state = torch.zeros(3, 4, 32, dtype=torch.bfloat16), torch.zeros(3, 4, 32, 32)
    before = kda_aot.stats()
    with using(driver.launcher(backend)):
        for _ in range(3):
            kda_aot.decode(x, x, x, x, x[..., 0], state)
    (listing,), last, after = outcome.manifest.binaries.values(), driver.last, kda_aot.stats()
    assert (last.name, last.block[0], last.shared) == (
        b"recurrent",
        listing.stored.threads,
        listing.stored.shared_bytes,
    )
    assert state.data_ptr().to_bytes(8, "little") in last.packed
    counted = {name: getattr(after, name) - getattr(before, name) for name in ("calls", "hits", "misses", "loads")}
    assert counted == {"calls": 3, "hits": 1, "misses": 0, "loads": 1}
    assert after.load_seconds > before.load_seconds


def test_a_hit_imports_no_compiler_and_writes_no_file(driver, bundle):
    build(bundle.parent, [PREFILL])
    script = """
import os, sys, torch
sys.dont_write_bytecode = True
sys.modules.update(dict.fromkeys(["triton", "yaml", "filelock", "msgpack", "rich", "click"]))
def forbid_changes(event, arguments):
    writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    assert not writes and event not in ("os.mkdir", "os.rename", "subprocess.Popen"), (event, arguments)
sys.addaudithook(forbid_changes)
import kda_aot
from kda_aot.runtime.launcher import using
from tests.runtime.fake_driver import FakeDriver
driver = FakeDriver(sys.argv[1])
with using(driver.launcher()):
    for tokens in (1, 16, 17, 300):
        for heads in (1, 4, 7):
            x = torch.zeros(tokens, heads, 32, dtype=torch.bfloat16)
            kda_aot.prefill(x, x, x, x, x[..., 0], torch.zeros(1, heads, 32, 32))
            kda_aot.decode(x, x, x, x, x[..., 0], torch.zeros(tokens, heads, 32, 32))
print(driver["launches"], kda_aot.stats().misses)
"""
    assert printed_by(script, driver.path).split() == ["36", "0"]


def test_the_nearest_plan_serves_any_heads_and_workload(driver, bundle):
    small, large, wide = rivals(DECODE)[:3]
    first, last, many_heads = bins(DECODE)[0], bins(DECODE)[-1], DECODE._replace(heads=64, key_heads=64)
    build_with(bundle.parent, {(DECODE, first): small, (DECODE, last): large, (many_heads, last): wide})
    launcher = driver.launcher()
    assert chosen(launcher, DECODE._replace(heads=3, key_heads=1), ONE).plan == small
    assert chosen(launcher, DECODE, Workload(150, 150)).plan == large
    assert chosen(launcher, DECODE._replace(heads=96), Workload(500, 500)).plan == wide
    assert driver["loads"] == 0


def test_a_pinned_chunk_size_must_match(driver, bundle):
    build(bundle.parent, [PREFILL, PREFILL._replace(chunk=16)])
    launcher, workload = driver.launcher(), Workload(1, 100)
    assert chosen(launcher, PREFILL._replace(chunk=16), workload).plan.chunk == 16
    assert chosen(launcher, PREFILL, workload).plan == defaults(PREFILL)[0]
    with pytest.raises(MissingKernelError, match=r"only with other chunk sizes.*chunk_size: 64"):
        launcher.load(GPU, PREFILL._replace(chunk=64), workload)


def test_search_order(driver, tmp_path, monkeypatch):
    first, second, wheel = tmp_path / "first", tmp_path / "second", tmp_path / "site" / "kda_aot_bundles" / "mine"
    folders = [first, second, wheel, tmp_path / "package" / "artifacts", tmp_path / "cache"]
    monkeypatch.setenv("KDA_AOT_PATH", f"{first}:{second}")
    monkeypatch.syspath_prepend(tmp_path / "site")
    for folder in folders:
        build(folder, [DECODE])
    for folder in folders:
        assert chosen(driver.launcher(), DECODE, ONE).source.folder == str(folder / "sm80")
        shutil.rmtree(folder)


def test_each_device_loads_once_however_many_threads_ask(driver, bundle):
    launcher, devices = driver.launcher(), [torch.device("cuda", number % 2) for number in range(16)]
    with ThreadPoolExecutor(16) as threads:
        functions = set(threads.map(lambda device: launcher.load(device, DECODE, ONE).functions[0], devices))
    assert len(functions) == driver["loads"] == 2


def test_nothing_is_read_after_preloading(driver, bundle):
    build_with(
        bundle.parent, dict(zip([(DECODE, workload) for workload in bins(DECODE)], rivals(DECODE), strict=False))
    )
    launcher = driver.launcher()
    report = load_all(launcher.library(GPU))
    assert report[:5] == ("sm80", (str(bundle),), 1, len(bins(DECODE)), ())
    shutil.rmtree(bundle)
    functions = {launcher.load(GPU, DECODE, Workload(count, count)).functions[0] for count in range(1, 200)}
    assert len(functions) == driver["loads"] == report.binaries


def test_preloading_reports_what_it_left_out(driver, bundle):
    (binary,) = bundle.glob("*.cubin")
    build(bundle.parent, [RARE_DECODE])
    binary.unlink()
    report = load_all(driver.launcher().library(GPU))
    assert (report.variants, report.binaries) == (1, 1)
    assert report.problems == (f"{binary} cannot be read: No such file or directory",)


def test_preload_refuses_the_cpu():
    with pytest.raises(ValueError, match="device must be a GPU"):
        kda_aot.preload(device="cpu")


def _binary(folder):
    return next(folder.glob("*.cubin"))


def _listed(content):
    return next(iter(content["binaries"].values()))


def _set(content, key, value):
    content[key] = value


FAULTS = {
    "altered": (lambda folder: flip_a_bit(_binary(folder)), r"\.cubin does not match its SHA-256"),
    "truncated": (lambda folder: _binary(folder).write_bytes(b"\x7fELF"), r"\.cubin has 4 bytes"),
    "missing": (lambda folder: _binary(folder).unlink(), r"\.cubin cannot be read"),
    "no index": (lambda folder: (folder / "index.json").unlink(), r"KDA_AOT_PATH, but has no sm80/index\.json"),
    "broken index": (lambda folder: (folder / "index.json").write_text("{"), "is not a bundle index"),
    "altered index": (lambda folder: edit_text(folder / "index.json", '"num_warps":', '"num_warps":1'), "own checksum"),
    "newer index": (lambda folder: edit_text(folder / "index.json", '"format":1', '"format":2'), "upgrade kda-aot"),
    "wrong target": (lambda folder: edit_index(folder, lambda c: _set(c, "target", "sm90")), "is for sm90, not sm80"),
    "other source": (
        lambda folder: edit_index(folder, lambda c: _set(c, "binaries", {"0" * 64: _listed(c)})),
        "is stale: its recurrent was built from other source",
    ),
    "unknown algorithm": (
        lambda folder: edit_index(folder, lambda c: _set(c["plans"][0], 0, "withdrawn")),
        "stale plan.*no algorithm 'withdrawn'",
    ),
    "file outside": (
        lambda folder: edit_index(folder, lambda c: _set(_listed(c), 0, "../other.cubin")),
        "not a plain name inside its folder",
    ),
    "too much shared memory": (
        lambda folder: edit_index(folder, lambda c: _set(_listed(c), 5, 10**6)),
        "needs 1000000 bytes of shared memory, but the GPU has 166912",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_nothing_faulty_is_loaded(driver, bundle, fault):
    damage, reason = FAULTS[fault]
    damage(bundle)
    with pytest.raises(MissingKernelError, match=reason):
        driver.launcher().load(GPU, DECODE, ONE)
    assert driver["loads"] == 0


def test_a_later_bundle_stands_in_for_a_damaged_one(driver, bundle, tmp_path, caplog):
    build(tmp_path / "cache", [DECODE])
    flip_a_bit(_binary(bundle))
    assert driver.launcher().load(GPU, DECODE, ONE).plan == defaults(DECODE)[0]
    assert [str(_binary(bundle)) in message for message in caplog.messages] == [True]


def test_a_refused_binary_is_a_miss(driver, bundle):
    driver["load_status"] = 222
    with pytest.raises(MissingKernelError, match=r"CUDA 13.0 driver refused .*\.cubin.*error 222"):
        driver.launcher().load(GPU, DECODE, ONE)


def test_a_variant_of_another_release_is_stale(driver, bundle):
    edit_index(bundle, lambda c: _set(c["variants"], "scan k=9", c["variants"][str(DECODE.variant)]))
    report = load_all(driver.launcher().library(GPU))
    assert report.variants == 1
    assert ["there is no op 'scan'" in problem for problem in report.problems] == [True]


def test_an_unsupported_gpu_and_a_misspelt_mode_are_named(driver, bundle, monkeypatch):
    driver["capability"] = 75
    with pytest.raises(RuntimeError, match="cuda:0 is sm75, but kda-aot supports only sm80"):
        driver.launcher().load(GPU, DECODE, ONE)
    monkeypatch.setenv("KDA_AOT_FALLBACK", "eror")
    with pytest.raises(ValueError, match="KDA_AOT_FALLBACK must be jit or error, not 'eror'"):
        driver.launcher().load(GPU, DECODE, ONE)
