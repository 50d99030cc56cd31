"""The manual's `kda-aot` commands, configs and preloads run, with one small kernel standing for each model."""

import json

import pytest
import torch
from kda_aot.cli import model_options

import kda_aot
from kda_aot.models import config
from kda_aot.models import preload as loading
from tests.builder.test_hf_config import K3
from tests.bundle.support import DECODE, build, isolated  # noqa: F401
from tests.cli.test_commands import quick, run  # noqa: F401
from tests.cli.test_models import download  # noqa: F401
from tests.cli.test_workflow import miss
from tests.runtime.conftest import driver, driver_library  # noqa: F401

from .test_pages import PAGES, blocks, commands


def pages_with(content):
    return pytest.mark.parametrize("page", list(filter(content, PAGES)), ids=lambda page: page.name)


def preloads(page):
    return [code for code in blocks(page, "python") if "kda_aot.preload(" in code]


@pytest.fixture(autouse=True)
def _small_models(quick, download, tmp_path, monkeypatch):  # noqa: F811
    """In a folder with the files that the pages take for granted, and with no call to the hub."""
    requested_buckets = config.requested_buckets
    for module in (config, model_options):
        monkeypatch.setattr(module, "requested_buckets", lambda *a, **k: [DECODE] if requested_buckets(*a, **k) else [])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "model").mkdir()
    for folder in (tmp_path, tmp_path / "model"):
        (folder / "config.json").write_text(json.dumps(K3))
    (tmp_path / "misses.jsonl").write_text(miss(DECODE, "sm90"))


@pages_with(lambda page: list(commands(page)))
def test_commands_run_in_order(page):
    for arguments in commands(page):
        if arguments[0] not in ("bench", "report") and "vllm" not in arguments:  # those need a GPU
            result = run(*(word.removeprefix("/") for word in arguments))  # paths stay in our folder
            assert result.exit_code == 0, (arguments, result.output)


@pages_with(lambda page: blocks(page, "yaml"))
def test_configs_build(page):
    for text in blocks(page, "yaml"):
        result = run("build", "-", config=text)
        assert result.exit_code == 0, result.output


@pages_with(preloads)
def test_preloads_run_on_the_fake_driver(page, driver, tmp_path, monkeypatch):  # noqa: F811
    build(tmp_path / "cache", [DECODE])
    monkeypatch.setattr(loading, "BUNDLE_LAUNCHER", driver.launcher())
    monkeypatch.setattr(loading, "_gpu", lambda device: torch.device("cuda", 0))
    for code in preloads(page):
        exec(code.replace('"/', '"'), {"kda_aot": kda_aot, "torch": torch})
    assert driver["loads"] == 1
