import shutil
import subprocess
from pathlib import Path

import pytest

from tests.bundle.support import DECODE, build, isolated  # noqa: F401

from .fake_driver import FakeDriver


@pytest.fixture(scope="session")
def driver_library(tmp_path_factory):
    library = tmp_path_factory.mktemp("driver") / "fake.so"
    flags = "-shared", "-fPIC", "-Wl,-Bsymbolic"  # each copy uses its own variables, even beside a global one
    subprocess.run(["cc", *flags, "-o", library, Path(__file__).with_name("fake_driver.c")], check=True)
    return library


@pytest.fixture
def driver(driver_library, tmp_path):
    """A copy of the library has state of its own."""
    return FakeDriver(shutil.copy(driver_library, tmp_path / "fake.so"))


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """The folder of a bundle's files. The fallback is off."""
    monkeypatch.setenv("KDA_AOT_PATH", str(tmp_path / "bundle"))
    monkeypatch.setenv("KDA_AOT_FALLBACK", "error")
    build(tmp_path / "bundle", [DECODE])
    return tmp_path / "bundle" / "sm80"
