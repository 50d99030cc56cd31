import pytest
import torch

from kda_aot.runtime.launcher import using

from .support.interpreter import InterpreterLauncher


def pytest_collection_modifyitems(items):
    if not torch.cuda.is_available():
        for item in items:
            if item.get_closest_marker("gpu"):
                item.add_marker(pytest.mark.skip(reason="needs a GPU"))


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


@pytest.fixture
def interpreted():
    """Run CPU tensors through the real kernels, and insist that one ran."""
    launcher = InterpreterLauncher()
    with using(launcher):
        yield launcher
    assert launcher.launched, "no kernel ran"


@pytest.fixture(params=["interpreter", "cpu", pytest.param("gpu", marks=pytest.mark.gpu)])
def backend(request):
    """Run a test on each back end, with that one's device as torch's default."""
    if request.param == "interpreter":
        request.getfixturevalue("interpreted")
    with torch.device("cuda" if request.param == "gpu" else "cpu"):
        yield request.param
