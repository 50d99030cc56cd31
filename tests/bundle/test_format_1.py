"""The frozen samples. Their kernels go stale as the source moves on, but the files must always open, whole."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import yaml

from kda_aot.builder.coverage import coverage_of_bundle, coverage_of_misses
from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.index import read_index
from kda_aot.bundle.manifest import describing_files, read_manifest
from kda_aot.bundle.records import read_record_file, save_records
from kda_aot.catalog import plans, specs
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.config import read_config, requested_buckets
from kda_aot.runtime.loader import BundleLauncher
from kda_aot.runtime.miss import MissingKernelError
from tests.cli.test_commands import quick, run  # noqa: F401

from .support import DECODE, SM80, bins

SAMPLES = Path(__file__).with_name("format_1")
BUNDLE = str(SAMPLES / "bundle" / "sm80")
VARIANT = "recurrent k=32 v=32 dtype=bf16 gate=log g=bf16 layout=vk state=fp32 sink=fp32 store=final"

each_sample = pytest.mark.parametrize(
    ("samples", "architecture"),
    [(SAMPLES, "sm80"), (SAMPLES.with_name("format_1_prefill"), "gfx942")],
    ids=["decode", "prefill"],
)


@pytest.fixture
def changed_kernels(monkeypatch):
    """As after an edit to every kernel, whether or not there has been one."""
    monkeypatch.setattr(specs, "code_digest", lambda module: f"a later {module}")
    monkeypatch.setattr(plans, "_kernels", {})


def checksums(manifest, bucket):
    return {listing.stored.sha256 for listing in manifest.listings(e for e in manifest.entries if e.bucket == bucket)}


def holds_all_of(new, old):
    """A later release may write more keys, but no fewer, and no other values."""
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


def test_the_manifest_and_the_index():
    manifest, index = read_manifest(BUNDLE), read_index(BUNDLE, "sm80")
    assert [(str(entry.bucket.variant), entry.origin) for entry in manifest.entries] == [
        (VARIANT, origin) for origin in ("measured", "nearest", "nearest", "nearest")
    ]
    (variant,), (listing,) = index.variants(), manifest.binaries.values()
    assert [row[:3] for row in index.rows(variant)] == [entry[:3] for entry in manifest.entries]
    assert index.read(index.stored(listing.source_hash)).symbol == "recurrent"
    assert [fault for fault in verify_bundle(BUNDLE, None).faults if "stale" not in fault] == []


def test_the_record():
    (entry,) = read_record_file(str(SAMPLES / "records" / "sm80" / "sample-gpu.recurrent.yaml"), SM80)
    assert (str(entry.bucket.variant), entry.workload, entry.gpu) == (VARIANT, (1, 1), "Sample GPU")
    assert (entry.microseconds, entry.plan.configs["recurrent"]["BLOCK_V"]) == (1.5, 32)


def test_the_config():
    config = read_config((SAMPLES / "config.yaml").read_bytes(), "config.yaml")
    (model,), (bucket,) = config.models, config.variants
    assert (model.heads, model.key_heads, model.key_size, model.value_size, model.tp) == (32, 16, 64, 96, (2, 4))
    assert (model.gate, model.decay, model.dtype, model.state_dtypes) == (
        "bounded",
        "per_head",
        "fp16",
        ("fp32", "bf16"),
    )
    assert (model.name, model.conv_width, model.norm_activation, model.chunk_size) == ("sample", 3, "silu", 32)
    assert (bucket[1:], config.architectures) == ((8, 4, 64), ("sm90", "gfx942"))
    features = {"k": 64, "v": 64, "dtype": "fp16", "gate": "log", "g": "fp32", "layout": "vk", "history": 0}
    assert bucket.variant.op == "prefill" and holds_all_of(dict(bucket.variant.features), features)
    prefills = {found[1:] for found in requested_buckets([config]) if found.variant.op == "prefill"}
    assert prefills == {(8, 4, 64), (16, 8, 32), (8, 4, 32)}


def test_their_coverage_can_be_built_again():
    for coverage in (coverage_of_bundle(BUNDLE), coverage_of_misses(str(SAMPLES / "misses.jsonl"))):
        assert DECODE in coverage.buckets["sm80"] and coverage.left_out == []


@each_sample
@pytest.mark.usefixtures("changed_kernels")
def test_nothing_is_lost_in_reading(samples, architecture, tmp_path):
    folder, target = samples / "bundle" / architecture, TARGETS[architecture]
    manifest, index = read_manifest(str(folder)), read_index(str(folder), architecture)
    written = describing_files(manifest)["manifest.yaml"]
    assert holds_all_of(yaml.safe_load(written), yaml.safe_load((folder / "manifest.yaml").read_bytes()))
    rows = [row[:3] for variant in index.variants() for row in index.rows(variant)]
    assert rows == [entry[:3] for entry in manifest.entries]
    for listing in manifest.binaries.values():
        assert (index.stored(listing.source_hash), index.toolchain(listing.source_hash)) == (
            listing.stored,
            listing.toolchain,
        )
    (old,) = samples.glob(f"records/{architecture}/*.yaml")
    save_records(str(tmp_path), target, read_record_file(str(old), target))
    new = tmp_path / architecture / old.name
    assert holds_all_of(yaml.safe_load(new.read_bytes()), yaml.safe_load(old.read_bytes()))
    assert coverage_of_bundle(str(folder)).left_out == []


@each_sample
@pytest.mark.usefixtures("changed_kernels")
def test_changed_kernels_are_listed_as_stale_and_never_loaded(samples, architecture, monkeypatch):
    bundle = samples / "bundle"
    (listed,) = json.loads(run("inspect", bundle, "--json").stdout)["bundles"]
    assert listed["buckets"] and all(bucket["stale"] for bucket in listed["buckets"])
    faults = verify_bundle(str(bundle / architecture), None).faults
    assert faults and all(": stale for " in fault for fault in faults)
    assert all(stored["file"] in " ".join(faults) for stored in listed["binaries"].values())

    monkeypatch.setenv("KDA_AOT_PATH", str(bundle))
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    gpu = SimpleNamespace(architecture=architecture, shared_bytes=1 << 20, driver_version=99_000)
    gpu.load = lambda spec, binary: pytest.fail("a stale binary reached the driver")
    for entry in read_manifest(str(bundle / architecture)).entries:
        with pytest.raises(MissingKernelError, match=r"is stale|has a stale plan"):
            BundleLauncher(lambda index: gpu).load(torch.device("cuda", 0), entry.bucket, entry.workload)


@pytest.mark.usefixtures("changed_kernels", "quick")
@pytest.mark.parametrize("kept", ["bundle", "records"])
def test_a_rebuild_replaces_stale_binaries_and_keeps_the_measured_plan(tmp_path, kept):
    out = tmp_path / "out"
    if kept == "bundle":
        shutil.copytree(SAMPLES / "bundle", out)
    records = ["--records", SAMPLES / "records"] if kept == "records" else []
    built = run("build", "--like", SAMPLES / "bundle", "--out", out, *records)
    assert built.exit_code == run("prune", out, "--stale").exit_code == run("verify", out).exit_code == 0
    old, new = read_manifest(BUNDLE), read_manifest(str(out / "sm80"))
    assert new.binaries and not new.binaries.keys() & old.binaries.keys()
    rebuilt = [(entry.plan, entry.origin, entry.ran) for entry in new.entries if entry.bucket == DECODE]
    if "did not compile" in built.output:  # the kernel has since gained or lost a constant
        assert [found[1:] for found in rebuilt] == [("default", False)] * len(bins(DECODE))
    elif kept == "bundle" and checksums(new, DECODE) == checksums(old, DECODE):  # the measurement still holds
        assert rebuilt == [(entry.plan, entry.origin, entry.ran) for entry in old.entries]
    else:
        assert rebuilt == [(old.entries[0].plan, "outdated", False)] * len(bins(DECODE))
