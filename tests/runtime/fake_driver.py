"""The real bindings on top of fake_driver.c."""

import ctypes
from contextlib import contextmanager
from ctypes import byref, c_char, c_int, c_ubyte, c_uint, c_uint64, c_void_p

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
        ("context", c_int),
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
        self.library.create_context.restype = c_void_p
        self.stream = STREAM

    def __getitem__(self, name):
        return c_int.in_dll(self.library, name).value

    def __setitem__(self, name, value):
        c_int.in_dll(self.library, name).value = value

    @property
    def last(self):
        """The calling thread's last launch."""
        return Launch.from_buffer_copy(self.library.last_launch().contents)

    def create_context(self, device=0, green=False):
        """The handle also serves as a stream that was created in it."""
        return self.library.create_context(device, green)

    def destroy_context(self, context):
        self.library.destroy_context(c_void_p(context))

    def id_of(self, context):
        unique = c_uint64()
        assert self.library.cuCtxGetId(c_void_p(context), byref(unique)) == 0
        return unique.value

    @contextmanager
    def current(self, context):
        """It checks that the block leaves the thread's stack of contexts as it was."""
        self.library.cuCtxPushCurrent_v2(c_void_p(context))
        try:
            yield
        finally:
            self.library.cuCtxPopCurrent_v2(byref(popped := c_void_p()))
            assert popped.value == context

    def cuda(self, index=0):
        return CudaDevice(self.library, index, lambda index: self.stream + index)

    def hip(self, index=0):
        return HipDevice(self.library, index, "gfx942:sramecc+:xnack-", lambda index: self.stream + index)

    def launcher(self, backend="cuda"):
        launcher = BundleLauncher(getattr(self, backend))
        launcher.takes_cpu_tensors = True  # no kernel runs, so any address will do
        return launcher
