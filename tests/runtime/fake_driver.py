"""The real bindings on top of fake_driver.c."""

import ctypes
from ctypes import c_char, c_int, c_ubyte, c_uint, c_uint64

from kda_aot.runtime.drivers.cuda import CudaDevice
from kda_aot.runtime.drivers.hip import HipDevice
from kda_aot.runtime.loader import BundleLauncher

STREAM = 0x7F00_0000_1000  # too wide for a C int


class Launch(ctypes.Structure):
    _fields_ = (
        ("stream", c_uint64),
        ("size", c_uint64),
        ("grid", c_uint * 3),
        ("block", c_uint * 3),
        ("shared", c_uint),
        ("device", c_int),
        ("dependent", c_int),
        ("name", c_char * 64),
        ("parameters", c_ubyte * 4096),
    )

    @property
    def packed(self):
        return bytes(self.parameters)[: self.size]


class FakeDriver:
    def __init__(self, path):
        self.path, self.library = path, ctypes.CDLL(str(path))
        self.library.last_launch.restype = ctypes.POINTER(Launch)
        self.stream = STREAM

    def __getitem__(self, name):
        return c_int.in_dll(self.library, name).value

    def __setitem__(self, name, value):
        c_int.in_dll(self.library, name).value = value

    @property
    def last(self):
        """The calling thread's last launch."""
        return Launch.from_buffer_copy(self.library.last_launch().contents)

    def cuda(self, index=0):
        return CudaDevice(self.library, index, lambda index: self.stream + index)

    def hip(self, index=0):
        return HipDevice(self.library, index, "gfx942:sramecc+:xnack-", lambda index: self.stream + index)

    def launcher(self, backend="cuda"):
        launcher = BundleLauncher(getattr(self, backend))
        launcher.takes_cpu_tensors = True  # no kernel runs, so any address will do
        return launcher
