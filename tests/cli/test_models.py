"""Naming a model to `build` and `inspect`."""

import json

import pytest
from kda_aot.cli import build as build_command

from tests.builder.test_families import ALICE
from tests.builder.test_hf_config import QWEN
from tests.bundle.support import ROOT

from .test_commands import run


@pytest.fixture
def asked(monkeypatch):
    """The buckets of each build, which stops before it compiles."""
    requests = []

    def stop(request, target):
        requests.append(request.buckets)
        raise SystemExit

    monkeypatch.setattr(build_command, "Build", stop)
    return requests


def saved(folder, document):
    (folder / "config.json").write_text(json.dumps(document))
    return folder / "config.json"


def test_build_prints_the_layer_as_the_manual_shows(asked):
    result = run("build", "--model", "ling-3", "--tp", 4)
    assert f"```text\n{result.stdout}```" in (ROOT / "docs" / "cli.md").read_text() and not result.stderr


def test_build_prints_the_options_in_place_of_the_models_own(asked, tmp_path):
    result = run("build", "--hf-config", saved(tmp_path, ALICE), "--tp", 2, "--tp", 8, "--state-dtype", "half")
    assert result.stdout.startswith(f"{tmp_path / 'config.json'}: AliceAI: KDA, softplus gate, 32 heads, K=128")
    assert result.stdout.endswith("bf16 with fp16 states; tp 2, 8\n") and not result.stderr


def test_build_warns_of_an_unknown_family_and_key_and_goes_on(asked, tmp_path):
    result = run("build", "--hf-config", saved(tmp_path, QWEN | {"model_type": "novel", "decay_per_channel": True}))
    assert "novel: Gated DeltaNet, softplus gate, 32 value heads and 16 key heads" in result.stdout
    family, key = result.stderr.splitlines()
    assert family.startswith("warning: ") and "no family that kda-aot knows" in family and "decay_per_channel" in key
    assert len(asked) == 1
