import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.bundle.support import DECODE, ROOT

FOLDERS = ("kda_aot", "cli", "kernels", "tune_configs")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """An unpacked wheel."""
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (source / "artifacts").mkdir()
    for path in (*ROOT.glob("README.md"), ROOT / "pyproject.toml", ROOT / "artifacts" / "README.md"):
        shutil.copy(path, source / path.relative_to(ROOT))
    make_wheel = "import setuptools.build_meta as backend; backend.build_wheel('dist')"
    # As under pip, the source is not on the path: its kernels/ would hide Hugging Face's, which hooks setuptools.
    subprocess.run([sys.executable, "-I", "-c", make_wheel], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(site)
    return site


def test_the_wheel_has_every_module_and_data_file_in_one_package(installed):
    """A package that is missing from the list in pyproject.toml fails here."""
    sources = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".yaml")]
    names = [str(path.relative_to(ROOT)).removeprefix("kda_aot/") for path in sources]
    assert [name for name in names if not (installed / "kda_aot" / name).is_file()] == []
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == ["kda_aot"]


def test_an_installed_package_builds_into_the_user_cache(installed, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "kda_aot.cli", "build", "-"],
        input=f"variants: {{variant: {DECODE.variant}, heads: 4}}".encode(),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(installed)},
        check=True,
    )
    assert len(list((tmp_path / "cache" / "sm90").glob("*.cubin"))) == 1
