import gc
import os
import tempfile
from contextlib import ExitStack

import pytest
import torch

from kda_aot.catalog.registry import algorithms_of
from kda_aot.catalog.targets import RETARGET_VARIABLE, RetargetError, describe_retargeting, retargeting
from kda_aot.compiler.pool import usable_cores
from kda_aot.runtime.launcher import using

from .support.interpreter import InterpreterLauncher, import_interpreter
from .support.pinned import PinnedLauncher

ALGORITHMS = tuple(algorithms_of("prefill"))
# Started first, so that no core is left idle at the end.
SLOWEST = ("test_every_kernel.py", "test_hosts.py", "test_torch_compile.py", "test_packaging.py", "test_loader.py")


def pytest_configure(config):
    """What this puts in the environment reaches xdist's workers, and the processes that tests start."""
    try:
        if retargeting() and not torch.cuda.is_available():  # every test would skip, which looks like a pass
            raise RetargetError(f"{RETARGET_VARIABLE} is set, but there is no GPU")
    except RetargetError as error:
        raise pytest.UsageError(str(error)) from None
    if "KDA_AOT_TEST_BINARIES" not in os.environ:
        folder = tempfile.TemporaryDirectory(prefix="kda-aot-tests-")
        os.environ["KDA_AOT_TEST_BINARIES"] = folder.name
        config.add_cleanup(folder.cleanup)
    if workers := config.getoption("numprocesses", None):
        # With more threads than cores, torch and BLAS spend their time spinning.
        workers = min(workers, config.getoption("maxprocesses") or workers)
        os.environ.setdefault("OMP_NUM_THREADS", str(max(usable_cores() // workers, 1)))
        config.option.loadscopereorder = False  # it would start with the files that have most tests
    gc.freeze()
    gc.set_threshold(700, 100, 100)  # the older generations are mostly modules


def pytest_terminal_summary(terminalreporter):
    if target := retargeting():
        terminalreporter.write_line(f"In the tests that need a GPU, {describe_retargeting(target)}")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: (*SLOWEST, item.path.name).index(item.path.name))
    if not torch.cuda.is_available():
        for item in items:
            if item.get_closest_marker("gpu"):
                item.add_marker(pytest.mark.skip(reason="needs a GPU"))


def pytest_collection_finish(session):
    """Torch's compiler imports Triton for compiling, after which a process cannot interpret. So this comes first."""
    if any("interpreted" in item.fixturenames or "interpreter" in item.name for item in session.items):
        import_interpreter()


@pytest.fixture(autouse=True)
def _seeded():
    torch.manual_seed(0)


@pytest.fixture(autouse=True)
def _retargeted_only_on_the_gpu(request):
    with pytest.MonkeyPatch.context() as patch:
        if not request.node.get_closest_marker("gpu"):
            patch.delenv(RETARGET_VARIABLE, raising=False)
        yield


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
