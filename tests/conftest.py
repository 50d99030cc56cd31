from contextlib import ExitStack

import pytest
import torch

from kda_aot.catalog.registry import algorithms_of
from kda_aot.runtime.launcher import using

from .support.interpreter import InterpreterLauncher
from .support.pinned import PinnedLauncher

ALGORITHMS = tuple(algorithms_of("prefill"))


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


@pytest.fixture
def pin_prefill(request):
    """Call it with an algorithm's name to send the test's prefills through that one, on the GPU."""
    with ExitStack() as stack:
        stack.enter_context(torch.device("cuda"))
        folder = request.config.cache.mkdir("binaries")
        yield lambda algorithm: stack.enter_context(using(PinnedLauncher(algorithm, folder)))


@pytest.fixture(params=["interpreter", "cpu", *(pytest.param(name, marks=pytest.mark.gpu) for name in ALGORITHMS)])
def prefill_backend(request):
    """As `backend`, with each of the GPU's algorithms."""
    if request.param == "interpreter":
        request.getfixturevalue("interpreted")
    elif request.param != "cpu":
        request.getfixturevalue("pin_prefill")(request.param)
    return request.param
