import errno
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.index import BundleError, read_index
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import read_record_file, record_files, save_records
from kda_aot.planning import stock

from .support import DECODE, PREFILL, RARE_DECODE, SM80, RememberingCompiler, bins, build, record, rivals, snapshot


def served(folder):
    index = read_index(str(folder), "sm80")
    return {row.bucket for variant in index.variants() for row in index.rows(variant)}


def test_a_manifest_reads_back_as_written(tmp_path):
    save_records(str(tmp_path / "records"), SM80, [record(DECODE, bins(DECODE)[0], rivals(DECODE)[0])])
    outcome = build(tmp_path, [PREFILL._replace(chunk=16), DECODE], records=tmp_path / "records")
    assert read_manifest(outcome.folder) == outcome.manifest


def test_builds_that_write_at_once_are_all_there(tmp_path):
    buckets = [DECODE._replace(heads=heads, key_heads=1) for heads in range(1, 9)]
    build(tmp_path, [RARE_DECODE])
    build(tmp_path / "warm-up", buckets)
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda bucket: build(tmp_path, [bucket]), buckets))
    assert served(tmp_path / "sm80") == {RARE_DECODE, *buckets}
    assert verify_bundle(str(tmp_path / "sm80"), None).faults == []


def test_a_rebuild_leaves_the_files_of_a_running_server(tmp_path):
    (old,) = build(tmp_path, [DECODE]).manifest.binaries.values()
    save_records(str(tmp_path / "records"), SM80, [record(DECODE, bins(DECODE)[0], rivals(DECODE)[0])])
    (new,) = build(tmp_path, [DECODE], records=tmp_path / "records").manifest.binaries.values()
    assert new.stored.file != old.stored.file
    assert old.stored.read(str(tmp_path / "sm80")).symbol == "recurrent"


@pytest.mark.parametrize("step", range(3))
@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_write_that_fails_at_any_step_leaves_the_old_bundle(tmp_path, monkeypatch, call, step):
    build(tmp_path, [DECODE])
    real, calls = getattr(os, call), iter(range(100))

    def failing(*arguments):
        if next(calls) == step:
            raise OSError(errno.ENOSPC, "No space left on device")
        real(*arguments)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(os, call, failing)
        build(tmp_path, [RARE_DECODE])
    assert served(tmp_path / "sm80") == {DECODE}
    assert verify_bundle(str(tmp_path / "sm80"), None).faults == []
    build(tmp_path, [RARE_DECODE])
    assert served(tmp_path / "sm80") == {DECODE, RARE_DECODE}
    assert not list(tmp_path.rglob(".*.new"))


@pytest.mark.parametrize("stop", [KeyboardInterrupt, MemoryError])
def test_a_stopped_build_resumes(tmp_path, monkeypatch, stop):
    if stop is not KeyboardInterrupt:  # like a kill, it leaves only what was saved along the way
        monkeypatch.setattr(stock, "_SAVE_EVERY_SECONDS", 0)
        monkeypatch.setattr(stock.Stock, "keep", lambda self: None)

    def stop_at_the_second(spec, binary):
        if spec is stopped.asked[1]:
            raise stop
        return binary

    stopped, resumed = RememberingCompiler(edit=stop_at_the_second), RememberingCompiler()
    with pytest.raises(stop):
        build(tmp_path, [DECODE, RARE_DECODE], compiler=stopped)
    build(tmp_path, [DECODE, RARE_DECODE], compiler=resumed)
    assert resumed.asked == stopped.asked[1:]


def test_a_broken_manifest_is_not_overwritten(tmp_path):
    build(tmp_path, [DECODE])
    (tmp_path / "sm80" / "manifest.yaml").write_text("format: 2\n")
    before = snapshot(tmp_path)
    with pytest.raises(BundleError, match=r"manifest\.yaml has format 2.*upgrade kda-aot"):
        build(tmp_path, [RARE_DECODE])
    assert snapshot(tmp_path) == before


def test_records_merge_by_gpu_bucket_and_bin(tmp_path):
    (first, second, *_), (one, other, *_) = bins(DECODE), rivals(DECODE)
    kept, replacement = record(DECODE, first, one), record(DECODE, second, other)
    foreign = record(DECODE, second, one, gpu="Other GPU (80GB)")
    save_records(str(tmp_path), SM80, [kept, record(DECODE, second, one)])
    save_records(str(tmp_path), SM80, [replacement, foreign])
    files = record_files([str(tmp_path)], SM80, ["recurrent"])
    assert {os.path.basename(path): read_record_file(path, SM80) for path in files} == {
        "other-gpu-80gb.recurrent.yaml": [foreign],
        "test-gpu.recurrent.yaml": [kept, replacement],
    }
