"""Naming a model to `build` and `inspect`."""

import json
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from kda_aot.cli import build as build_command

from kda_aot.catalog.binaries import Binary
from kda_aot.catalog.targets import TARGETS
from kda_aot.models.config import read_preset, requested_buckets
from kda_aot.planning import stock
from tests.builder.test_families import ALICE
from tests.builder.test_hf_config import QWEN
from tests.bundle.support import DECODE, ROOT, SM80, build, edit_text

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


@pytest.fixture
def download(monkeypatch, tmp_path):
    """Stands for the hub's client, so that nothing is fetched."""
    download = Mock(return_value=str(saved(tmp_path, QWEN)))
    monkeypatch.setitem(sys.modules, "huggingface_hub", SimpleNamespace(hf_hub_download=download))
    monkeypatch.chdir(tmp_path)
    return download


@pytest.mark.parametrize(("suffix", "revision"), [("", None), ("@refs/pr/3", "refs/pr/3")])
def test_a_hub_id_fetches_the_config_alone(asked, download, suffix, revision):
    result = run("build", "--hf-config", f"some-lab/Model-3.5{suffix}", "--tp", 4)
    download.assert_called_once_with("some-lab/Model-3.5", "config.json", revision=revision)
    assert result.stdout.startswith(f"some-lab/Model-3.5{suffix}: Qwen3-Next: ")
    assert asked == [requested_buckets([read_preset("qwen3-next")], [4])]


def test_a_folder_wins_over_a_hub_id(asked, download, tmp_path):
    (tmp_path / "lab" / "model").mkdir(parents=True)
    saved(tmp_path / "lab" / "model", ALICE)
    assert "AliceAI" in run("build", "--hf-config", "lab/model").stdout and not download.called


@pytest.mark.parametrize(
    "path", ["absent", "lab/config.json", "./lab/model", "../model", "/lab/model", "a/b/c", "a/b@"]
)
def test_a_path_is_never_sent_to_the_hub(download, path):
    result = run("build", "--hf-config", path)
    assert result.exit_code == 2 and "does not exist" in result.output and not download.called


def test_a_fault_on_the_hub_names_the_id(download, tmp_path, monkeypatch):
    def fault():
        result = run("build", "--hf-config", "lab/model", "--out", "out")
        assert result.exit_code == 1 and "Error: lab/model" in result.output and not (tmp_path / "out").exists()
        return result.output

    saved(tmp_path, {"model_type": "llama"})
    assert "has no linear-attention layer" in fault()
    download.side_effect = RuntimeError("401: the repository is gated")
    assert "the repository is gated" in fault()
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    assert "pip install 'kda-aot[hub]'" in fault()


class _NoCompiler:
    """`inspect` copes with files that are no binaries."""

    def toolchain(self, target):
        return "none"

    def compile(self, specs):
        for spec in specs:
            yield spec, Binary(spec.source_hash.encode(), spec.kernel, 128, 0, 0)


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """Of one preset at `tp` 8, with fp32 states."""
    monkeypatch.setattr(stock, "file_faults", lambda *arguments: [])
    buckets = requested_buckets([read_preset("qwen3-next")], [8], ["fp32"])
    assert not build(tmp_path / "bundle", buckets, SM80, _NoCompiler()).failures
    return tmp_path / "bundle"


def test_inspect_fits_a_screen(bundle):
    def lines(*options):
        return [line.replace(str(bundle), "") for line in run("inspect", bundle, *options).stdout.splitlines()]

    by_op = lines()
    assert {"prefill", "recurrent", "post_conv"} <= {line.split()[0] for line in by_op} and len(lines("--all")) > 24
    for target in TARGETS.values():
        build(bundle, [DECODE], target, _NoCompiler())
    by_architecture = lines()
    assert set(TARGETS) <= {line.split()[0] for line in by_architecture}
    for screen in (by_op, by_architecture):
        assert len(screen) <= 24 and max(map(len, screen)) <= 80, screen


def test_inspect_answers_whether_a_model_is_covered(bundle):
    def answer(model, tp, *options):
        result = run("inspect", bundle, "--model", model, "--tp", tp, "--state-dtype", "fp32", *options)
        return result.exit_code, result.stdout

    code, said = answer("qwen3-next", 8)
    assert code == 0 and f"{bundle / 'sm80'}: covers it; all " in said
    code, said = answer("qwen3.5", 4)
    assert code == 0 and "take the plans of other head counts" in said
    code, said = answer("qwen3-next", 1)  # transformers' variants
    assert code == 1 and "does not cover it" in said and "missing: prefill" in said and "layout=kv" in said
    code, said = answer("kimi-k3", 8, "--json")
    (found,) = json.loads(said)["bundles"]
    assert (code, found["covers"], found["architecture"]) == (1, False, "sm80")
    assert len(found["missing"]) == answer("kimi-k3", 8, "--all")[1].count("missing: ") > 6
    assert answer("kimi-k3", 8)[1].count("missing: ") == 6
    assert answer("qwen3-next", 8, "--state-dtype", "bf16")[0] == 1

    build(bundle, [DECODE], TARGETS["sm90"], _NoCompiler())
    code, said = answer("qwen3-next", 8)
    assert code == 1 and "sm80: covers it" in said and "sm90: does not cover it" in said
    edit_text(bundle / "sm80" / "manifest.yaml", "num_warps: ", "num_warps: 1")
    assert "sm80: does not cover it" in answer("qwen3-next", 8)[1]


@pytest.mark.parametrize(
    ("options", "reason"),
    [(["--tp", 2], "no model is given"), (["--model", "kimi-k3", "--tp", 5], "5 does not divide")],
)
def test_inspect_refuses_a_wrong_question(tmp_path, options, reason):
    result = run("inspect", tmp_path, *options)
    assert result.exit_code == 2 and reason in result.output
