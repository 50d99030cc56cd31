"""A deployment of release 0.1.0, brought up to date in place."""

import shutil
from pathlib import Path

import pytest
import torch

from kda_aot.builder.verify import verify_bundle
from kda_aot.bundle.manifest import read_manifest
from kda_aot.models.config import preset_names, read_preset, requested_buckets
from kda_aot.models.layer import with_companions
from kda_aot.runtime.miss import MissingKernelError
from tests.cli.test_commands import quick, run  # noqa: F401
from tests.runtime.conftest import driver, driver_library  # noqa: F401

from .support import DECODE, RARE_DECODE, bins

GPU = torch.device("cuda", 0)


@pytest.mark.usefixtures("quick")
def test_its_files_open_and_its_bundle_upgrades_in_place(driver, tmp_path, monkeypatch):  # noqa: F811
    old = shutil.copytree(Path(__file__).with_name("release_0_1_0"), tmp_path / "old")
    bundle, before = old / "bundle", read_manifest(str(old / "bundle" / "sm80"))
    monkeypatch.setenv("KDA_AOT_PATH", str(bundle))
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    assert "stale: its kernel source has changed" in run("inspect", bundle).output
    assert all("stale" in fault for fault in verify_bundle(str(bundle / "sm80"), None).faults)
    with pytest.raises(MissingKernelError, match="is stale"):
        driver.launcher().load(GPU, DECODE, bins(DECODE)[0])
    assert driver["loads"] == 0

    sources = [old / "config.yaml", "--like", bundle, "--from-misses", old / "misses.jsonl"]
    assert run("build", *sources, "--records", old / "records", "--out", bundle).exit_code == 0
    assert run("prune", bundle, "--stale").exit_code == run("verify", bundle).exit_code == 0
    after = read_manifest(str(bundle / "sm80"))
    assert {entry.bucket for entry in after.entries} == {DECODE, RARE_DECODE}
    kept = [entry for entry in after.entries if entry.bucket == DECODE]
    assert [(entry.plan, entry.gpu) for entry in kept] == [(entry.plan, entry.gpu) for entry in before.entries]
    same_binary = [found.stored for found in after.listings(kept)] == [
        found.stored for found in before.binaries.values()
    ]
    assert kept[0].origin == ("measured" if same_binary else "outdated")
    assert driver.launcher().load(GPU, DECODE, bins(DECODE)[0]).plan == before.entries[0].plan
    assert driver.launcher().load(GPU, RARE_DECODE, bins(RARE_DECODE)[0]).functions


@pytest.mark.parametrize("preset", preset_names())
def test_a_model_built_like_an_old_one_gains_the_new_ops(preset):
    new_ops = {"post_conv", "ring_decode", "ring_verify", "ring_commit", "window_commit"}
    whole = requested_buckets([read_preset(preset)])
    old = [bucket for bucket in whole if bucket.variant.op not in new_ops]
    assert len(old) < len(whole)
    assert set(with_companions(old)) == set(whole)
