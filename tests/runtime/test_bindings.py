import ctypes
import struct
from collections import namedtuple
from concurrent.futures import ThreadPoolExecutor

import pytest

from kda_aot.catalog.arguments import F32, I32, I64, Param
from kda_aot.catalog.binaries import Binary
from kda_aot.catalog.specs import KernelSpec
from kda_aot.catalog.targets import TARGETS
from kda_aot.runtime.drivers.device import DriverError

from .fake_driver import STREAM

Table = namedtuple("Table", "pointer stride size")
ARGUMENTS = {"count": I32, "table": Table(Param("*i32"), Param("i32", fixed=1), I32), "stride": I64, "scale": F32}
SPEC = KernelSpec("sample", "none", TARGETS["sm80"], ARGUMENTS, {}, {})
BINARY = Binary(b"\x7fELF and so on", "sample", threads=128, shared_bytes=1024, scratch_bytes=0)
TABLE, SCRATCH = 0x7B00_0000_0020, 0x7A00_0000_0100


def packed(table, scratch=0):
    return struct.pack("<i4xQi4xqf4xQQ", -7, table, 5, 2**40, 0.5, scratch, 0)


@pytest.fixture(params=["cuda", "hip"])
def open_device(request, driver):
    return getattr(driver, request.param)


def bound(device, spec=SPEC, binary=BINARY):
    """A launch that takes the table's address."""
    launch = device.load(spec, binary).bind((-7, None, 5, 2**40, 0.5, 0))
    return lambda table: launch(70_000, (table,))


def test_identity(driver):
    driver["capability"], driver["shared_limit"] = 121, 99_000
    cuda, hip = driver.cuda(), driver.hip()
    assert (cuda.architecture, cuda.shared_bytes, cuda.driver_version) == ("sm121", 99_000, 13000)
    assert (hip.architecture, hip.shared_bytes) == ("gfx942", 99_000)


def test_launch_shape_and_parameter_bytes(driver, open_device):
    open_device().load(SPEC, BINARY).bind((None, None, 5, None, 0.5, None))(70_000, (-7, TABLE, 2**40, SCRATCH))
    last = driver.last
    assert (last.name, list(last.grid), list(last.block), last.shared) == (b"sample", [70_000, 1, 1], [128, 1, 1], 1024)
    assert last.packed == packed(TABLE, SCRATCH)


def test_each_launch_takes_its_own_pointers_and_the_current_stream(driver, open_device):
    launch = bound(open_device())
    launch(TABLE)
    assert driver.last.stream == STREAM
    driver.stream = 0
    launch(4096)
    assert (driver.last.stream, driver.last.packed) == (0, packed(4096))


def test_two_bindings_of_one_function_do_not_mix(driver, open_device):
    function = open_device().load(SPEC, BINARY)
    first, second = function.bind((-7, None, 5, 2**40, 0.5, 0)), function.bind((0, 0, 0, 0, 0.0, 0))
    second(2, ())
    assert driver.last.packed == bytes(len(packed(0)))
    first(1, (TABLE,))
    assert driver.last.packed == packed(TABLE)


def test_cuda_switches_to_the_tensors_device_and_back(driver):
    first, second, current = driver.cuda(0), driver.cuda(1), ctypes.c_void_p()
    with first.made_current():
        bound(second)(TABLE)
        assert (driver.last.device, driver.last.stream) == (1, STREAM + 1)
        driver.library.cuCtxGetCurrent(ctypes.byref(current))
        assert current.value == first.context.value
        bound(first)(TABLE)
        assert driver.last.device == 0


def test_hip_switches_to_the_tensors_device_and_back(driver):
    launch, current = bound(driver.hip(1)), ctypes.c_int(-1)
    launch(TABLE)
    assert (driver.last.device, driver.last.stream) == (1, STREAM + 1)
    driver["launch_status"] = 719
    with pytest.raises(DriverError):
        launch(TABLE)
    driver.library.hipGetDevice(ctypes.byref(current))
    assert current.value == 0


def test_new_threads_launch_with_their_own_parameters(driver, open_device):
    launch = bound(open_device(1))

    def run(thread):
        for pointer in range(thread << 32, (thread << 32) + 300):
            launch(pointer)
            assert (driver.last.device, driver.last.packed) == (1, packed(pointer))

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(run, range(6)))
    assert driver["launches"] == 1800


def test_cuda_opts_in_to_large_shared_memory(driver):
    bound(driver.cuda(), binary=BINARY._replace(shared_bytes=100_000))(TABLE)
    assert driver.last.shared == 100_000
    with pytest.raises(DriverError, match="cuFuncSetAttribute"):
        bound(driver.cuda(), binary=BINARY._replace(shared_bytes=200_000))


@pytest.mark.parametrize("waits", [False, True])
def test_only_a_kernel_that_waits_is_launched_early(driver, waits):
    bound(driver.cuda(), SPEC._replace(constants={"DEPENDENT_LAUNCH": waits}))(TABLE)
    assert driver.last.dependent == waits


def test_errors_name_the_call_the_device_and_the_cause(driver, open_device):
    with pytest.raises(DriverError, match=r"cuda:5.*error 101"):
        open_device(5)
    with pytest.raises(DriverError, match=r"ModuleLoadData failed on cuda:1: the fake driver says no .*error 200"):
        open_device(1).load(SPEC, BINARY._replace(code=b"not a binary"))
    launch = bound(open_device())
    driver["launch_status"] = 701
    with pytest.raises(DriverError, match=r"(?i)launch.*error 701"):
        launch(TABLE)
