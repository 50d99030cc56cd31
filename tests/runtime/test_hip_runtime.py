"""Which HIP runtime is opened, as the real dynamic linker binds a stand-in for torch."""

import shutil
import subprocess

import pytest
import torch

from kda_aot.runtime.drivers.device import DriverError
from kda_aot.runtime.drivers.hip import open_library
from tests.support.warm import printed_by

EXTENSION = "int hipDriverGetVersion(int *); int version(void) { int v; return hipDriverGetVersion(&v), v; }"
SCRIPT = """
import ctypes, os, sys, types, torch
from kda_aot.runtime.drivers.opening import open_device
folder, loaded = sys.argv[1], {}
for step in sys.argv[2:]:
    name, _, scope = step.partition(":")
    loaded[name] = ctypes.CDLL(f"{folder}/{name}.so", os.RTLD_GLOBAL if scope else os.RTLD_LOCAL)
ctypes.c_int.in_dll(loaded["other/libamdhip64"], "hip_version").value = 6
ctypes.c_int.in_dll(loaded["torch"], "hip_version").value = 7
torch.version.hip, torch._C.__file__ = "7.0", f"{folder}/torch.so"
torch.cuda.get_device_properties = lambda index: types.SimpleNamespace(gcnArchName="gfx942")
print(loaded["torch"].version(), open_device(0).driver_version)
"""


@pytest.mark.parametrize(
    ("order", "version"),
    [
        ("torch other/libamdhip64", "7"),
        ("other/libamdhip64 torch", "7"),
        ("own/libamdhip64:global torch other/libamdhip64:global", "7"),
        ("other/libamdhip64:global torch", "6"),  # as with LD_PRELOAD
    ],
)
def test_of_two_runtimes_it_opens_the_one_that_torch_calls(driver_library, tmp_path, order, version):
    for name in ("other", "own"):
        (tmp_path / name).mkdir()
        runtime = shutil.copy(driver_library, tmp_path / name / "libamdhip64.so")
    (tmp_path / "torch.c").write_text(EXTENSION)
    subprocess.run(["cc", "-shared", "-fPIC", "-o", "torch.so", "torch.c", runtime], cwd=tmp_path, check=True)
    assert printed_by(SCRIPT, tmp_path, *order.split()).split() == [version, version]


@pytest.mark.skipif(bool(torch.version.hip), reason="torch has a HIP runtime")
def test_no_runtime_is_an_error():
    with pytest.raises(DriverError, match="has not loaded libamdhip64"):
        open_library(torch._C.__file__)
