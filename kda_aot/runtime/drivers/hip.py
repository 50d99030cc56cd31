"""Loading and launching hsaco files through the HIP module API."""

import ctypes
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_void_p
from typing import Any

from ...catalog.binaries import Binary
from ...catalog.specs import KernelSpec
from .device import DriverError, Launch
from .parameters import ParameterBuffer, packer, parameter_codes

_MAX_SHARED_PER_BLOCK = 74  # hipDeviceAttribute_t
_END_OF_EXTRA = 3


def open_library(torch_extension: str) -> ctypes.CDLL:
    """The very HIP runtime that torch calls: another copy would know nothing of torch's streams and memory.

    Several may be mapped, so look where the dynamic linker did: among global symbols, then torch's dependencies.
    """
    for scope in (None, torch_extension):
        if hasattr(library := ctypes.CDLL(scope), "hipDriverGetVersion"):
            return library
    raise DriverError("torch is built for ROCm, but has not loaded libamdhip64.so")


class HipDevice:
    def __init__(self, library: ctypes.CDLL, index: int, name: str, current_stream: Callable[[int], int]) -> None:
        self.library, self.index, self.current_stream = library, index, current_stream
        library.hipGetErrorString.restype = c_char_p
        version, shared = c_int(), c_int()
        self.call("hipDriverGetVersion", byref(version))
        self.call("hipDeviceGetAttribute", byref(shared), _MAX_SHARED_PER_BLOCK, index)
        self.driver_version, self.shared_bytes = version.value, shared.value
        # Features follow a colon, as in gfx942:sramecc+:xnack-. The binaries suit any of them.
        self.architecture = name.partition(":")[0]

    def load(self, spec: KernelSpec, binary: Binary) -> "HipFunction":
        module, function = c_void_p(), c_void_p()
        with self.made_current():
            self.call("hipModuleLoadData", byref(module), binary.code)
            try:
                self.call("hipModuleGetFunction", byref(function), module, binary.symbol.encode())
            except DriverError:
                self.library.hipModuleUnload(module)  # or each new try would leak one
                raise
        return HipFunction(self, function, spec, binary)

    @contextmanager
    def made_current(self) -> Iterator[None]:
        previous = c_int()
        self.call("hipGetDevice", byref(previous))
        if previous.value == self.index:
            yield
            return
        self.call("hipSetDevice", self.index)
        try:
            yield
        finally:
            self.call("hipSetDevice", previous)

    def call(self, name: str, *arguments: Any) -> None:
        if status := getattr(self.library, name)(*arguments):
            reason = self.library.hipGetErrorString(status).decode()
            raise DriverError(f"{name} failed on cuda:{self.index}: {reason} (HIP error {status})", status)


class HipFunction:
    def __init__(self, device: HipDevice, handle: c_void_p, spec: KernelSpec, binary: Binary) -> None:
        self.spec, self.scratch_bytes = spec, binary.scratch_bytes
        self._device, self._handle = device, handle
        self._binary = binary  # HIP may go on reading the image after the load
        self._codes = parameter_codes(spec)
        self._buffer = ParameterBuffer(_END_OF_EXTRA, struct.calcsize(self._codes))

    def bind(self, arguments: Sequence[float | None]) -> Launch:
        device, buffer = self._device, self._buffer
        pack_into, arrange, constants = packer(self._codes, arguments)
        shape = 1, 1, self._binary.threads, 1, 1, self._binary.shared_bytes

        def launch(blocks: int, values: Sequence[int]) -> None:
            pack_into(buffer.data, 0, *arrange((*values, *constants)))
            stream = c_void_p(device.current_stream(device.index))
            with device.made_current():
                device.call("hipModuleLaunchKernel", self._handle, blocks, *shape, stream, None, buffer.extra)

        return launch
