"""Taking Triton's caches, and what the other commands do with captures."""

import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from kda_aot.builder import diagnosis
from kda_aot.compiler.pool import CompilePool
from tests.bundle.support import DECODE, build, edit_text, flip_a_bit

from .support import MANAGER, TRITON, files_in, forms, run, write_kernel, write_module


@pytest.fixture(autouse=True)
def _no_gpu(monkeypatch):
    for command in ("build", "verify"):
        monkeypatch.setattr(f"kda_aot.cli.{command}.open_measurer", lambda: None)


@pytest.fixture
def bundle(tmp_path):
    """Only a capture."""
    write_kernel("cache", "sample")
    write_module("cache", "__triton_launcher")
    run("capture", "--out", "bundle", "--from", "cache")
    return tmp_path / "bundle"


@pytest.fixture
def mixed(bundle):
    """With captures for another Triton, Python and GPU."""
    write_kernel("others/triton", "old", triton="3.0.0")
    write_kernel("others/python", "sample")
    write_module("others/python", "cuda_utils", ".cpython-39-x86_64-linux-gnu.so")
    run("capture", "--out", bundle, "--from", "others")
    write_kernel("hopper", "sample", arch=90)
    run("capture", "--out", bundle, "--from", "hopper")
    return bundle


@pytest.fixture
def doctor(bundle, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PATH", str(bundle))
    monkeypatch.setattr(diagnosis, "visible_gpus", lambda: [("Generic GPU", "sm80")])
    monkeypatch.setattr(diagnosis, "open_device", lambda index: diagnosis._AbsentGpu("sm80", 1 << 20))


def test_caches_are_found_at_any_depth_and_what_is_broken_is_left_out():
    write_kernel("caches/rank0/triton", "whole")
    write_kernel("caches/rank1/triton", "whole")
    write_kernel("caches", "turing", arch=75)
    (write_kernel("caches", "lost") / "lost.cubin").unlink()
    (write_kernel("caches", "garbled") / "garbled.json").write_text("{")
    cut = write_kernel("caches", "cut") / "cut.cubin"
    cut.write_bytes(cut.read_bytes()[:-1])
    result = run("capture", "--out", "bundle", "--from", "caches")
    assert forms("bundle") == {"sm80": {"whole": 1}} and len(files_in("bundle/sm80/captured")) == 2
    for said in ("sm75", "lost.cubin", "garbled.json", "cut.cubin is not a whole ELF file"):
        assert said in result.output


def test_taking_a_cache_again_changes_nothing_unless_a_file_is_damaged(bundle):
    before = files_in(bundle)
    assert "added 0 kernels, 0 modules" in run("capture", "--out", bundle, "--from", "cache").output
    flip_a_bit(next(bundle.rglob("*.so")))
    assert "added 0 kernels, 1 modules" in run("capture", "--out", bundle, "--from", "cache").output
    assert files_in(bundle) == before


def test_inspect_names_the_origin_and_the_kernels(bundle):
    output = run("inspect", bundle, "--all").output
    assert f"captured with Triton {TRITON}, cpython-3" in output and "1 kernels, 1 modules" in output
    assert "sample" in output and "buckets" not in output


@pytest.mark.parametrize(
    ("pattern", "spoil", "said"),
    [
        ("*.cubin", flip_a_bit, "sample.cubin does not match its SHA-256"),
        ("*.so", Path.unlink, ".so cannot be read"),
        ("capture.json", flip_a_bit, "capture.json"),
        ("capture.json", Path.unlink, "capture.json is missing"),
        ("capture.yaml", Path.unlink, "capture.yaml cannot be read"),
        ("capture.yaml", lambda path: edit_text(path, "key: ", "key: A"), "does not agree with capture.yaml"),
        ("capture.yaml", lambda path: edit_text(path, "sample.cubin", "../sample.cubin"), "not a plain name"),
        ("capture.yaml", lambda path: edit_text(path, "sm80", "sm90"), "is for sm90"),
    ],
)
def test_verify_names_each_fault_and_pack_refuses_it(bundle, pattern, spoil, said):
    assert "ok; 2 captured entries" in run("verify", bundle).output
    spoil(next(bundle.rglob(pattern)))
    assert said in run("verify", bundle, status=1).output
    assert said in run("pack", bundle, status=1).output and not Path("dist").exists()


def test_captures_and_our_own_kernels_share_a_folder(bundle):
    captured = files_in(bundle)
    build(bundle, [DECODE])
    whole = files_in(bundle)
    assert captured.items() < whole.items()
    run("capture", "--out", bundle, "--from", "cache")
    assert "deleted 0 stale buckets and 0 files" in run("prune", bundle, "--stale").output
    assert "1 binaries" in (output := run("verify", bundle).output) and "2 captured entries" in output
    zipfile.ZipFile(run("pack", bundle).stdout.strip()).extractall("site")
    assert files_in("site/kda_aot_bundles/default") == files_in(bundle) == whole


def test_our_own_compiles_do_not_go_through_the_cache_manager(monkeypatch):
    monkeypatch.setenv("TRITON_CACHE_MANAGER", MANAGER)
    monkeypatch.setenv("KDA_AOT_TRITON_FALLBACK", "error")
    with closing(CompilePool(1)) as compiler:
        outcome = build("bundle", [DECODE], compiler=compiler)
    assert (outcome.compiles, outcome.failures) == (1, [])


def test_a_build_like_a_bundle_takes_its_sound_captures(mixed):
    assert "would take" in run("build", "--like", mixed, "--out", "new", "--dry-run").output
    assert not Path("new").exists()
    run("build", "--like", mixed, "--out", "new")
    assert files_in("new") == files_in(mixed)
    flip_a_bit(next(mixed.rglob("*-old.cubin")))
    output = run("build", "--like", mixed, "--out", "ampere", "--arch", "sm80").output
    assert "which serve only sm90" in output and "old.cubin does not match" in output
    assert forms("ampere") == {"sm80": {"sample": 1}}


def test_prune_drops_unused_files_and_other_captures_only_when_asked(mixed):
    files = mixed / "sm80" / "captured"
    (files / "notes.txt").touch()
    before = files_in(mixed)
    for name in ("0123456789abcdef-replaced.cubin", ".0123456789abcdef-killed.so.new"):
        (files / name).touch()
    assert "would delete 3 captured entries and 5 files" in run("prune", mixed, "--other-captures", "--dry-run").output
    assert "deleted 0 stale buckets and 2 files" in run("prune", mixed, "--stale").output
    assert files_in(mixed) == before
    run("prune", mixed, "--other-captures")
    assert forms(mixed) == {"sm80": {"sample": 1}, "sm90": {"sample": 1}} and len(files_in(files)) == 4
    run("verify", mixed)


def test_prune_empties_a_user_cache_whose_manifest_is_broken(bundle):
    shutil.copytree(bundle, "user-cache")
    Path("user-cache/sm80/capture.yaml").write_text("{")
    assert "deleted 3 files" in run("prune", "--all").output
    assert forms("user-cache") == {"sm80": {}}


def test_doctor_says_when_a_capture_is_for_another_triton_python_or_gpu(mixed, doctor):
    report = json.loads(run("doctor", "--json").stdout)
    assert (report["bundles"], [found["usable"] for found in report["captures"]].count(True)) == ([], 1)
    output = run("doctor").output
    for said in (f"Triton 3.0.0, but this is {TRITON}", "for Python cpython-39", "sm90, but the GPUs here are sm80"):
        assert said in output


def test_doctor_fails_where_a_server_would(bundle, doctor, monkeypatch):
    build(bundle, [DECODE])
    flip_a_bit(bundle / "sm80" / "capture.json")
    assert "capture.json" in run("doctor").output
    monkeypatch.setenv("KDA_AOT_TRITON_FALLBACK", "error")
    assert "no capture is usable on sm80" in run("doctor", status=1).output
    monkeypatch.setenv("KDA_AOT_TRITON_FALLBACK", "never")
    assert "must be jit or error, not 'never'" in run("doctor", status=1).output
