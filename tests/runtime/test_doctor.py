import json

import pytest

from kda_aot.builder import diagnosis
from kda_aot.catalog.targets import TARGETS
from tests.bundle.support import DECODE, RARE_DECODE, build, edit_text, flip_a_bit
from tests.cli.test_commands import run


@pytest.fixture
def two_gpus(driver, monkeypatch):
    monkeypatch.setattr(diagnosis, "visible_gpus", lambda: [("Generic GPU", "sm80")] * 2)
    monkeypatch.setattr(diagnosis, "open_device", driver.cuda)


def test_it_says_why_each_bundle_is_or_is_not_usable(two_gpus, tmp_path, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PATH", ":".join(str(tmp_path / name) for name in ("good", "partly", "newer")))
    build(tmp_path / "good", [DECODE], TARGETS["gfx942"])
    for name in ("good", "partly", "newer"):
        build(tmp_path / name, [DECODE])
    flip_a_bit(next((tmp_path / "partly").rglob("*.cubin")))
    build(tmp_path / "partly", [RARE_DECODE])
    edit_text(tmp_path / "newer" / "sm80" / "index.json", '"format":1', '"format":2')
    result = run("doctor", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, [gpu["driver"] for gpu in report["gpus"]]) == (0, ["CUDA 13.0"] * 2)
    counts = [(bundle["usable"], bundle["sound_variants"], bundle["variants"]) for bundle in report["bundles"]]
    assert counts == [(False, 1, 1), (True, 1, 1), (True, 1, 2), (False, 0, 0)]
    foreign, good, partly, newer = (" ".join(bundle["reasons"]) for bundle in report["bundles"])
    assert (foreign, good) == ("it is for gfx942, but the GPUs here are sm80", "")
    assert "SHA-256" in partly and "upgrade kda-aot" in newer
    text = run("doctor").output
    assert "GPU 1: Generic GPU, sm80, driver CUDA 13.0" in text and "usable; 1 of 2 variants sound" in text


def test_a_gpu_with_no_usable_bundle_and_wrong_settings_fail(two_gpus, tmp_path, monkeypatch):
    monkeypatch.setenv("KDA_AOT_PATH", f"{build(tmp_path / 'bundle', [DECODE]).folder}:{tmp_path / 'typo'}")
    monkeypatch.setenv("KDA_AOT_FALLBACK", "off")
    result = run("doctor")
    assert result.exit_code == 1
    for said in ("needs the folder above it", "typo is in KDA_AOT_PATH", "no bundle is usable on sm80", "not 'off'"):
        assert said in result.output


def test_with_no_gpu_it_still_checks_the_files(tmp_path, monkeypatch):
    monkeypatch.setattr(diagnosis, "visible_gpus", list)
    build(tmp_path / "cache", [DECODE])
    result = run("doctor")
    assert result.exit_code == 0 and "torch sees none" in result.output and "1 of 1 variants sound" in result.output
