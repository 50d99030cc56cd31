"""The package as pip installs it outside the checkout: from a wheel, an sdist and a git URL."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

import pytest

from tests.bundle.support import DECODE, ROOT
from tests.docs.test_pages import blocks

FOLDERS = ("kda_aot", "cli", "kernels", "tune_configs")
FILES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "artifacts/README.md")


def run(*command, cwd, stdin=""):
    """With none of the settings that could lead back to the checkout, or keep bytecode from being written."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))}
    finished = subprocess.run(command, cwd=cwd, env=environment, input=stdin, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def site_packages(prefix):
    return Path(sysconfig.get_path("purelib", "posix_prefix", {"base": prefix}))


def install(prefix, requirement):
    """Into a new environment that borrows our dependencies, but not their .pth files and so no editable install."""
    venv.create(prefix, symlinks=True)
    borrowed = [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    (site_packages(prefix) / "borrowed.pth").write_text("\n".join(borrowed))
    options = "--isolated", "--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir", "--ignore-installed"
    if not str(requirement).endswith(".whl"):
        options += ("--no-compile",)  # only the wheel's environment is run
    run(prefix / "bin" / "python", "-m", "pip", "install", *options, requirement, cwd=prefix)
    return prefix


@pytest.fixture(scope="module")
def prefixes(tmp_path_factory):
    """An environment for each form. What they were installed from is gone."""
    source = tmp_path_factory.mktemp("source")
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (source / "artifacts").mkdir()
    for name in FILES:
        shutil.copy(ROOT / name, source / name)
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"
    for arguments in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "Release"]):
        run(*git, *arguments, cwd=source)
    # As under pip, the source is not on the path: its kernels/ would hide Hugging Face's, which hooks setuptools.
    for form in ("sdist", "wheel"):
        run(sys.executable, "-I", "-c", f"import setuptools.build_meta as m; m.build_{form}('dist')", cwd=source)
    (wheel,), (sdist,) = source.glob("dist/*.whl"), source.glob("dist/*.tar.gz")
    forms = {"wheel": wheel, "sdist": sdist, "git": f"git+{source.as_uri()}"}
    installed = {form: install(tmp_path_factory.mktemp(form), requirement) for form, requirement in forms.items()}
    shutil.rmtree(source)
    return installed


def test_the_wheel_has_every_module_and_data_file_in_one_package(prefixes):
    """A package that is missing from the list in pyproject.toml fails here."""
    site = site_packages(prefixes["wheel"])
    sources = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".yaml")]
    names = ["py.typed", *(str(path.relative_to(ROOT)).removeprefix("kda_aot/") for path in sources)]
    assert {"models", "records"} <= {Path(name).parts[1] for name in names if name.startswith("tune_configs/")}
    assert [name for name in names if not (site / "kda_aot" / name).is_file()] == []
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"kda_aot", "borrowed.pth"}


def test_only_the_build_extra_installs_triton(prefixes):
    """PyPI's would overwrite the one that a ROCm build of torch brings under another name."""
    (package,) = metadata.distributions(name="kda-aot", path=[str(site_packages(prefixes["wheel"]))])
    (requirement,) = (requirement for requirement in package.requires if "triton" in requirement)
    assert requirement.endswith('and extra == "build"')


@pytest.mark.parametrize("form", ["sdist", "git"])
def test_each_form_installs_the_same_bytes_as_the_wheel(prefixes, form):
    """So what works from one works from all."""

    def contents(prefix):
        # Bytecode and these two name the place of the install, or its origin.
        site, local = site_packages(prefix), ("*.pyc", "RECORD", "direct_url.json")
        paths = [path for path in site.rglob("*") if path.is_file() and not any(map(path.match, local))]
        script = (prefix / "bin" / "kda-aot").read_text().replace(str(prefix), "")
        return {path.relative_to(site): path.read_bytes() for path in paths} | {"script": script}

    assert contents(prefixes[form]) == contents(prefixes["wheel"])


def test_the_commands_and_the_readme_work_and_leave_the_install_unchanged(prefixes, tmp_path):
    prefix = prefixes["wheel"]
    command, package = prefix / "bin" / "kda-aot", site_packages(prefix) / "kda_aot"

    def times():
        """Of folders too, which shows a file that came and went."""
        return {path: path.lstat().st_mtime_ns for path in (prefix, *prefix.rglob("*"))}

    before = times()
    run(command, "build", "-", cwd=tmp_path, stdin=f"variants: {{variant: {DECODE.variant}, heads: 4}}")
    assert len(list((tmp_path / "cache" / "sm90").glob("*.cubin"))) == 1
    assert "ok; 1 binaries" in run(command, "verify", tmp_path / "cache", cwd=tmp_path)
    planned = run(command, "build", "--model", "kimi-k3", "--tp", "8", "--dry-run", cwd=tmp_path)
    assert " measured" in planned or " outdated" in planned  # either comes from the packaged records
    (example,) = blocks(ROOT / "README.md", "python")
    printed = run(prefix / "bin" / "python", "-c", f"{example}\nprint(kda_aot.__path__)", cwd=tmp_path)
    assert printed.splitlines()[-1] == str([str(package)])
    assert times() == before
