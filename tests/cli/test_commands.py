import subprocess
import sys

import pytest
from click.testing import CliRunner
from kda_aot.cli import build as build_command
from kda_aot.cli.main import main

from kda_aot.models.config import read_preset, requested_buckets
from tests.builder.fake_measurer import FakeMeasurer
from tests.bundle.support import DECODE, ROOT, RememberingCompiler, build, edit_text, flip_a_bit

CONFIG = f"variants: [{{variant: {DECODE.variant}, heads: 4}}]"


def run(*arguments, config=None):
    return CliRunner().invoke(main, list(map(str, arguments)), input=config, catch_exceptions=False)


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(build_command, "CompilePool", lambda jobs: RememberingCompiler())


def test_build_inspect_and_verify_from_a_checkout(tmp_path):
    def command(*arguments):
        line = [sys.executable, "-m", "kda_aot.cli", *map(str, arguments)]
        return subprocess.run(line, cwd=ROOT, capture_output=True, text=True, check=True)

    config, out = tmp_path / "my.yaml", tmp_path / "out"
    config.write_text(CONFIG)
    first, second = (command("build", config, "--arch", "A100", "--arch", "gfx942", "--out", out) for _ in range(2))
    assert "gfx942: compiling 1/1" in first.stderr
    assert f"{out / 'sm80'}: 1 binaries" in first.stdout
    assert first.stdout.count("4 default") == first.stdout.count("compiled only") == 2
    assert second.stdout.count("compiled 0; cross-compiled") == 2
    assert command("inspect", out, "--all").stdout.count(str(DECODE.variant)) == 2
    assert command("verify", out).stdout.count("ok; 1 binaries, 4 plans; not run") == 2


def test_it_tunes_for_the_gpu_that_is_present(quick, tmp_path, monkeypatch):
    monkeypatch.setattr(build_command, "open_measurer", FakeMeasurer)
    assert "tuned 4 and checked 0 plans on the Test GPU" in run("build", "-", config=CONFIG).output
    assert "compiled 0; tuned 0" in run("build", "-", config=CONFIG).output
    assert "tuned 4" in run("build", "-", "--retune", config=CONFIG).output
    assert "Measured on: Test GPU" in run("inspect", tmp_path / "cache").output


def test_what_is_built_and_where(tmp_path, monkeypatch):
    asked = []

    def stop(request, target):
        asked.append((request.buckets, request.out, target.name))
        raise SystemExit

    monkeypatch.setattr(build_command, "Build", stop)
    (tmp_path / "package").mkdir()
    (tmp_path / "package" / "pyproject.toml").touch()
    run("build")
    run("build", "--model", "kimi-linear", "--model", "qwen3-next", "--tp", 2, "--tp", 8, "--arch", "8.6", "--out", "x")
    assert asked == [
        (requested_buckets([read_preset("kimi-k3")]), str(tmp_path / "package" / "artifacts"), "sm90"),
        (requested_buckets([read_preset("kimi-linear"), read_preset("qwen3-next")], [2, 8]), "x", "sm86"),
    ]


@pytest.mark.parametrize(
    ("arguments", "config", "reason"),
    [
        (["--model", "kimi-k4"], None, "did you mean kimi-k3?"),
        (["--model", "kimi-k3", "--tp", "5"], None, "--tp: 5 does not divide the 96 heads"),
        (["--tp", "0"], None, "--tp"),
        (["--arch", "sm75"], None, "'sm75' is none of sm80"),
        (["--retune"], None, "--retune needs a GPU of sm90, but there is none"),
        (["--state-dtype", "fp8"], None, "'--state-dtype': 'fp8' is none of"),
        (["--conv-dtype", "bflaot16"], None, "did you mean bfloat16?"),
        (["--hf-config", "absent.json"], None, "absent.json"),
        (["--like", ROOT / "docs"], None, "holds no bundle"),
        (["-", "--state-dtype", "bf16"], CONFIG, "the state dtype is for models"),
        (["absent.yaml"], None, "absent.yaml"),
        (["-"], "models: [", "cannot be read as YAML"),
        (["-", "--state-dtype", "bf16"], "models: {heads: 8, gate: log, tp: 3}", "tp: 3 does not divide"),
        (["-", "--tp", "2"], CONFIG, "--tp splits models"),
    ],
)
def test_bad_input_is_refused_before_anything_is_written(tmp_path, arguments, config, reason):
    result = run("build", *arguments, "--out", tmp_path / "out", config=config)
    in_a_file = reason in ("holds no bundle", "cannot be read as YAML", "tp: 3 does not divide")
    assert result.exit_code == (1 if in_a_file else 2) and reason in result.output
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    result = run("build", "-", "--out", tmp_path / "file" / "out", config=CONFIG)
    assert result.exit_code == 1 and str(tmp_path / "file") in result.output


def test_a_bundle_is_not_built_inside_one_of_its_own_folders(tmp_path):
    folder = build(tmp_path, [DECODE]).folder
    result = run("build", "--like", folder, "--out", folder)
    assert result.exit_code == 2 and f"--out: {folder} is one architecture's folder" in result.output
    assert not (tmp_path / "sm80" / "sm80").exists()


def test_a_variant_ignores_case(quick):
    config = CONFIG.replace(str(DECODE.variant), str(DECODE.variant).upper())
    assert str(DECODE.variant) in run("build", "-", "--dry-run", config=config).output


def test_a_records_folder_that_has_nothing_to_give_is_named(quick, tmp_path, monkeypatch):
    arguments = "build", "-", "--arch", "sm80", "--records", tmp_path / "mine"
    assert f"{tmp_path / 'mine'} holds no tuning records for sm80" in run(*arguments, config=CONFIG).output
    for measurer in (FakeMeasurer, lambda: None):  # the first fills the folder
        monkeypatch.setattr(build_command, "open_measurer", measurer)
        result = run(*arguments, config=CONFIG)
        assert result.exit_code == 0 and "holds no" not in result.output


def test_a_failed_bucket_fails_the_build(monkeypatch):
    monkeypatch.setattr(build_command, "CompilePool", lambda jobs: RememberingCompiler(edit=lambda *_: "ptxas gave up"))
    result = run("build", "-", "--arch", "sm80", config=CONFIG)
    assert (
        result.exit_code == 1 and "ptxas gave up" in result.output and "1 of 1 buckets were not built" in result.output
    )


def test_verify_fails_and_names_the_file(tmp_path):
    build(tmp_path, [DECODE])
    flip_a_bit(binary := next(tmp_path.rglob("*.cubin")))
    result = run("verify", tmp_path / "sm80")
    assert result.exit_code == 1 and f"fault: {binary}" in result.output


def test_inspect_says_what_is_stale(tmp_path):
    build(tmp_path, [DECODE])
    edit_text(tmp_path / "sm80" / "manifest.yaml", "num_warps: ", "num_warps: 1")
    assert "stale: its kernel source has changed" in run("inspect", tmp_path).output


@pytest.mark.parametrize("command", ["inspect", "verify"])
def test_a_folder_with_no_bundle_is_an_error(tmp_path, command):
    result = run(command, tmp_path)
    assert result.exit_code == 1 and "holds no bundle" in result.output
