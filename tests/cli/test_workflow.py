"""From a model's config to a shipped, upgraded and pruned bundle."""

import errno
import json
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from kda_aot.cli import build as build_command

from kda_aot.builder.packing import pack
from kda_aot.bundle import files
from kda_aot.bundle.manifest import read_manifest
from kda_aot.bundle.records import read_record_file, record_files, save_records
from kda_aot.models.config import read_preset, requested_buckets
from tests.builder.fake_measurer import FakeMeasurer
from tests.builder.test_hf_config import QWEN
from tests.bundle.support import (
    DECODE,
    RARE_DECODE,
    SM80,
    RememberingCompiler,
    bins,
    build,
    edit_text,
    flip_a_bit,
    record,
    rivals,
    snapshot,
)

from .test_commands import CONFIG, run


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(build_command, "CompilePool", lambda jobs: RememberingCompiler())


def covered(folder):
    return {entry.bucket for entry in read_manifest(str(folder)).entries}


def miss(bucket, arch="sm80"):
    fields = {"variant": str(bucket.variant), "heads": bucket.heads, "key_heads": bucket.key_heads}
    return json.dumps({"format": 1, "arch": arch} | fields) + "\n"


def test_a_model_config_and_the_servers_flags_choose_the_buckets(tmp_path, monkeypatch):
    asked = []

    def stop(request, target):
        asked.append(request.buckets)
        raise SystemExit

    monkeypatch.setattr(build_command, "Build", stop)
    (tmp_path / "config.json").write_text(json.dumps(QWEN))
    model = "--hf-config", tmp_path / "config.json", "--tp", 4
    run("build", *model, "--state-dtype", "auto")
    assert "--conv-dtype changes no binary" in run("build", *model, "--conv-dtype", "float32").output
    run("build", *model, "--state-dtype", "float16")
    assert asked[0] == asked[1] == requested_buckets([read_preset("qwen3-next")], [4])
    assert {dict(bucket.variant.features).get("state") for bucket in asked[2]} == {None, "fp16"}


def test_a_dry_run_lists_the_work_and_writes_nothing(tmp_path, monkeypatch):
    arguments = "build", "-", "--arch", "sm80", "--out", tmp_path / "out"
    listed = run(*arguments, "--dry-run", config=CONFIG).output
    assert str(DECODE.variant) in listed and "1 buckets; would compile 1 kernels and tune nothing" in listed
    measurer = FakeMeasurer()
    monkeypatch.setattr(build_command, "open_measurer", lambda: measurer)
    listed = run(*arguments, "--dry-run", config=CONFIG).output
    assert f"at most {len(rivals(DECODE)) + 1} kernels and tune or check {len(bins(DECODE))} plans" in listed
    assert (list(tmp_path.iterdir()), measurer.checks) == ([], [])
    run(*arguments, config=CONFIG)
    assert "compile 0 kernels and tune or check 0 plans" in run(*arguments, "--dry-run", config=CONFIG).output


def test_misses_are_built_for_their_own_architectures(tmp_path):
    log, out = tmp_path / "misses", tmp_path / "out"
    log.write_text(miss(DECODE) * 8 + miss(DECODE._replace(heads=8), "gfx942") + miss(RARE_DECODE)[:30])
    assert "misses, line 10 is not a JSON object" in run("build", "--from-misses", log, "--out", out).output
    assert (covered(out / "sm80"), covered(out / "gfx942")) == ({DECODE}, {DECODE._replace(heads=8)})


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("", 0, "There is nothing to build"),
        ("INFO the server is ready\n", 1, "is not a log of misses"),
        (miss(DECODE).replace('"format": 1', '"format": 2'), 1, "line 1 has format 2"),
        (miss(DECODE).replace("recurrent", "withdrawn"), 0, "there is no op 'withdrawn'"),
    ],
)
def test_a_log_with_no_usable_miss_builds_nothing(tmp_path, text, status, said):
    (tmp_path / "misses").write_text(text)
    result = run("build", "--from-misses", tmp_path / "misses", "--out", tmp_path / "out")
    assert result.exit_code == status and said in result.output
    assert not (tmp_path / "out").exists()


def test_an_upgrade_in_place(tmp_path):
    """The old release had another kernel for one variant, and no `store` feature in the other."""
    folder = Path(build(tmp_path, [DECODE, RARE_DECODE]).folder)
    edit_text(folder / "manifest.yaml", "num_warps: ", "num_warps: 1")
    edit_text(folder / "manifest.yaml", str(RARE_DECODE.variant), str(RARE_DECODE.variant).replace(" store=final", ""))
    assert run("verify", tmp_path).exit_code == 1
    assert run("build", "--like", tmp_path, "--out", tmp_path).exit_code == 0
    assert "deleted 1 stale buckets" in run("prune", tmp_path, "--stale").output
    assert run("verify", tmp_path).exit_code == 0
    rare = str(RARE_DECODE.variant)
    expected = {str(DECODE.variant), rare, rare.replace("final", "steps")}
    assert {str(bucket.variant) for bucket in covered(folder)} == expected


def test_like_can_move_to_another_architecture(tmp_path):
    build(tmp_path / "old", [DECODE])
    run("build", "--like", tmp_path / "old", "--arch", "MI300X", "--out", tmp_path / "new")
    assert [(path.name, covered(path)) for path in (tmp_path / "new").iterdir()] == [("gfx942", {DECODE})]


def test_records_of_several_machines_merge_in_any_order(tmp_path):
    (first, second, *_), (one, other, *_) = bins(DECODE), rivals(DECODE)
    fast, slow = record(DECODE, first, one), record(DECODE, first, other)._replace(microseconds=9.0)
    current, stale = record(DECODE, second, one), record(DECODE, second, other)._replace(sources=("0",), microseconds=1)
    foreign = record(DECODE, first, other, gpu="Other GPU")
    save_records(str(tmp_path / "a"), SM80, [fast, stale])
    save_records(str(tmp_path / "b"), SM80, [slow, current, foreign])
    for out in ("ab", "ba"):
        assert "3 sm80 records" in run("merge", *(tmp_path / name for name in out), "--out", tmp_path / out).output
        files = record_files([str(tmp_path / out)], SM80)
        assert [entry for path in files for entry in read_record_file(path, SM80)] == [foreign, fast, current]
    assert "holds no tuning records" in run("merge", tmp_path, "--out", tmp_path / "none").output
    build(tmp_path / "bundle", [DECODE])
    assert "holds no tuning records" in run("merge", tmp_path / "bundle", "--out", tmp_path / "none").output


def test_prune_deletes_only_its_own_unused_files(tmp_path):
    folder = Path(build(tmp_path / "cache", [DECODE]).folder)
    save_records(str(tmp_path / "cache" / "records"), SM80, [record(DECODE, bins(DECODE)[0], rivals(DECODE)[0])])
    (used,) = build(tmp_path / "cache", [DECODE]).manifest.binaries.values()
    (folder / "mine.cubin").touch()
    (folder / ".index.json.new").touch()
    before = snapshot(tmp_path)
    assert "would delete 2 files" in run("prune", "--dry-run").output and snapshot(tmp_path) == before
    assert "deleted 2 files" in run("prune").output
    assert {path.name for path in folder.glob("*.cubin")} == {"mine.cubin", used.stored.file}
    assert run("verify", folder).exit_code == 0


def test_the_user_cache_can_be_emptied_even_if_it_is_broken(tmp_path):
    assert "holds no bundle" in run("prune", "--all").output
    folder = Path(build(tmp_path / "cache", [DECODE], measurer=FakeMeasurer()).folder)
    (folder / "manifest.yaml").write_text("[")
    assert run("prune", folder, "--all").exit_code == 2
    assert run("prune").exit_code == 1 and list(folder.glob("*.cubin"))
    assert run("prune", "--all").exit_code == 0
    assert (covered(folder), list(folder.glob("*.cubin"))) == (set(), [])
    assert list((tmp_path / "cache" / "records").rglob("*.yaml"))


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EDQUOT])
@pytest.mark.parametrize("failing", [(os, "fsync"), (files.FileLock, "acquire")], ids=["write", "lock"])
def test_the_user_cache_can_be_emptied_on_a_full_disk(tmp_path, monkeypatch, failing, code):
    def no_room(*arguments, **options):
        raise OSError(code, os.strerror(code))

    build(tmp_path / "cache", [DECODE])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_room)
        patch.setattr(*failing, no_room)
        assert "deleted 1 files" in run("prune", "--all").output
    assert snapshot(tmp_path / "cache") == {}
    assert covered(build(tmp_path / "cache", [RARE_DECODE]).folder) == {RARE_DECODE}


def test_prune_makes_room_for_its_new_index(tmp_path, monkeypatch):
    (stale,) = Path(build(tmp_path, [DECODE]).folder).glob("*.cubin")
    edit_text(tmp_path / "sm80" / "manifest.yaml", "num_warps: ", "num_warps: 1")
    build(tmp_path, [RARE_DECODE])

    def fsync(descriptor):
        if stale.exists():
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    assert run("prune", tmp_path, "--stale").exit_code == run("verify", tmp_path).exit_code == 0
    assert covered(tmp_path / "sm80") == {RARE_DECODE} and not stale.exists()


def test_a_packed_bundle_installs_and_is_found(tmp_path, monkeypatch):
    from kda_aot.runtime.library import Bundles

    build(tmp_path / "bundle", [DECODE])
    first, second = (
        Path(run("pack", tmp_path / "bundle", "--name", "My-Model", "--out", tmp_path / out).output.strip())
        for out in "ab"
    )
    assert (first.name, first.read_bytes()) == (second.name, second.read_bytes())
    install = "install", "--no-index", "--disable-pip-version-check", "--target", tmp_path / "site", first
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    monkeypatch.syspath_prepend(tmp_path / "site")
    (index,) = Bundles(SM80).indexes
    assert index.folder == str(tmp_path / "site" / "kda_aot_bundles" / "my_model" / "sm80")
    assert run("verify", index.folder).exit_code == 0
    build(tmp_path / "bundle", [RARE_DECODE])
    assert first.name not in run("pack", tmp_path / "bundle", "--name", "My-Model", "--out", tmp_path / "a").output


@pytest.mark.parametrize(
    ("option", "value"),
    [("--name", "my model"), ("--name", ""), ("--version", "v-1"), ("--version", "\uff11.\uff12"), ("--version", "")],
)
def test_pack_refuses_a_bad_option(tmp_path, option, value):
    build(tmp_path, [DECODE])
    result = run("pack", tmp_path, option, value, "--out", tmp_path / "dist")
    assert result.exit_code == 2 and option in result.output and f"{value!r} must be" in result.output
    assert not (tmp_path / "dist").exists()


def test_two_packs_to_one_path_leave_one_whole_wheel(tmp_path, monkeypatch):
    folders = [build(tmp_path / name, [bucket]).folder for name, bucket in (("a", DECODE), ("b", RARE_DECODE))]
    wheels = [Path(pack(folder, f"{folder}-alone", "mine", "1")).read_bytes() for folder in folders]
    both_have_written = threading.Barrier(2, timeout=60)
    monkeypatch.setattr(os, "fsync", lambda descriptor: both_have_written.wait())
    with ThreadPoolExecutor(2) as threads:
        (path,) = set(threads.map(lambda folder: Path(pack(folder, str(tmp_path / "dist"), "mine", "1")), folders))
    assert path.read_bytes() in wheels and list(path.parent.iterdir()) == [path]


def test_pack_refuses_a_damaged_bundle(tmp_path):
    build(tmp_path, [DECODE])
    flip_a_bit(binary := next(tmp_path.rglob("*.cubin")))
    assert str(binary) in run("pack", tmp_path, "--out", tmp_path / "dist").output
    assert not (tmp_path / "dist").exists()


def test_inspect_and_verify_as_json(tmp_path):
    build(tmp_path, [DECODE])
    (bundle,) = json.loads(run("inspect", tmp_path, "--json").stdout)["bundles"]
    (bucket,), (listing,) = bundle["buckets"], bundle["binaries"].values()
    assert (bundle["architecture"], bucket["variant"], bucket["stale"]) == ("sm80", str(DECODE.variant), None)
    assert [(plan["origin"], plan["ran"]) for plan in bucket["plans"]] == [("default", False)] * len(bins(DECODE))
    assert json.loads(run("verify", tmp_path, "--json").stdout)["ok"]
    flip_a_bit(tmp_path / "sm80" / listing["file"])
    (damaged,) = json.loads(run("inspect", tmp_path, "--json").stdout)["bundles"][0]["binaries"].values()
    assert damaged == listing | {"registers": None, "spill_bytes": None} != listing
    result = run("verify", tmp_path, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == (1, False) and listing["file"] in report["bundles"][0]["faults"][0]
