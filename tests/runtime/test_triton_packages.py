"""No Triton, or two of them."""

import json
import sys
from importlib import metadata

import pytest
import torch

from kda_aot.builder import diagnosis
from kda_aot.catalog.entries import Workload
from kda_aot.runtime.miss import MissingKernelError
from tests.bundle.support import DECODE
from tests.cli.test_commands import run

ROCM_TORCH = 'triton-rocm==3.6.0; platform_system == "Linux"'


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes these the only packages that pip would list."""
    monkeypatch.setattr(diagnosis, "visible_gpus", list)
    distributions, site = metadata.distributions, tmp_path / "site"
    monkeypatch.setattr(metadata, "distributions", lambda **query: distributions(**query | {"path": [str(site)]}))

    def write(*names, torch_needs="filelock"):
        for name in ("torch", *names):
            (folder := site / f"{name.replace('-', '_')}-3.6.0.dist-info").mkdir(parents=True)
            needs = f"Requires-Dist: {torch_needs}\n" if name == "torch" else ""
            (folder / "METADATA").write_text(f"Name: {name}\nVersion: 3.6.0\n{needs}")

    return write


@pytest.fixture
def no_triton_files(tmp_path, monkeypatch):
    """In this process and in the compiler's."""
    monkeypatch.setitem(sys.modules, "triton", None)
    (tmp_path / "triton.py").write_text("raise ModuleNotFoundError('triton')")
    monkeypatch.syspath_prepend(tmp_path)


@pytest.mark.parametrize("name", ["triton", "triton-rocm", "pytorch-triton-rocm"])
def test_one_triton_is_fine_under_any_name(install, name):
    install(name)
    report = json.loads(run("doctor", "--json").stdout)
    assert (report["versions"]["triton"], report["fallback"]["obstacle"], report["problems"]) == ("3.6.0", None, [])


def test_doctor_reports_two_and_names_the_one_to_keep(install):
    install("triton", "triton-rocm", torch_needs=ROCM_TORCH)
    result = run("doctor")
    assert result.exit_code == 1
    assert "`pip uninstall triton triton-rocm`, and then `pip install 'triton-rocm==3.6.0'`" in result.output


def test_doctor_reports_one_whose_files_went_with_the_other(install, no_triton_files):
    install("triton-rocm")
    result = run("doctor")
    assert result.exit_code == 1 and "triton-rocm 3.6.0 is listed as installed, but its files are gone" in result.output


@pytest.mark.parametrize(("torch_needs", "wanted"), [("filelock", "triton>=3.6"), (ROCM_TORCH, "triton-rocm==3.6.0")])
def test_with_none_only_a_compile_fails_and_says_what_to_install(install, no_triton_files, driver, torch_needs, wanted):
    install(torch_needs=torch_needs)
    advice = f"Triton is not installed; run `pip install '{wanted}'`"
    doctor = run("doctor")
    assert doctor.exit_code == 0 and advice in doctor.output
    build = run("build", "-", config=f"variants: {{variant: {DECODE.variant}, heads: 4}}")
    assert build.exit_code == 1 and advice in build.output
    with pytest.raises(MissingKernelError, match=advice):
        driver.launcher().load(torch.device("cuda", 0), DECODE, Workload(1, 1))
