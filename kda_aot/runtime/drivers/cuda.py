"""Loading and launching cubins through the CUDA driver API."""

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

_CAPABILITY_MAJOR, _CAPABILITY_MINOR, _MAX_SHARED_OPT_IN = 75, 76, 97  # CUdevice_attribute
_MAX_DYNAMIC_SHARED = 8  # CUfunction_attribute
_SHARED_WITHOUT_OPT_IN = 48 * 1024
_END_OF_EXTRA = 0
_LAUNCH_CONFIG = "IIIIIIIQQII"  # grid, block, shared bytes, stream, attributes, their count, and padding
# One CUlaunchAttribute: programmatic stream serialisation (6), on.
_DEPENDENT_LAUNCH = ctypes.create_string_buffer(struct.pack("@I4xi60x", 6, 1))


class _LaunchBuffers(ParameterBuffer):
    """`data` starts with the launch's config, so that both are packed at once."""

    def __init__(self, size: int) -> None:
        super().__init__(_END_OF_EXTRA, size, struct.calcsize(_LAUNCH_CONFIG))
        context = (ctypes.c_uint64 * 1)()
        self.all = self.data, self.extra, context  # each attribute of a thread's own is slow to read


class CudaDevice:
    def __init__(self, library: ctypes.CDLL, index: int, current_stream: Callable[[int], int]) -> None:
        self.library, self.index, self.current_stream = library, index, current_stream
        self._handle, self.context, version = c_int(), c_void_p(), c_int()
        self.call("cuInit", 0)
        self.call("cuDriverGetVersion", byref(version))
        self.call("cuDeviceGet", byref(self._handle), index)
        # The primary context is the one that torch uses.
        self.call("cuDevicePrimaryCtxRetain", byref(self.context), self._handle)
        self.driver_version = version.value
        self.architecture = f"sm{self._attribute(_CAPABILITY_MAJOR)}{self._attribute(_CAPABILITY_MINOR)}"
        self.shared_bytes = self._attribute(_MAX_SHARED_OPT_IN)

    def load(self, spec: KernelSpec, binary: Binary) -> "CudaFunction":
        module, function = c_void_p(), c_void_p()
        with self.made_current():
            self.call("cuModuleLoadData", byref(module), binary.code)
            try:
                self.call("cuModuleGetFunction", byref(function), module, binary.symbol.encode())
                if binary.shared_bytes > _SHARED_WITHOUT_OPT_IN:
                    self.call("cuFuncSetAttribute", function, _MAX_DYNAMIC_SHARED, binary.shared_bytes)
            except DriverError:
                self.library.cuModuleUnload(module)  # or each new try would leak one
                raise
        return CudaFunction(self, function, spec, binary)

    @contextmanager
    def made_current(self) -> Iterator[None]:
        self.call("cuCtxPushCurrent_v2", self.context)
        try:
            yield
        finally:
            self.call("cuCtxPopCurrent_v2", byref(c_void_p()))

    def call(self, name: str, *arguments: Any) -> None:
        if status := getattr(self.library, name)(*arguments):
            raise self.error(name, status)

    def error(self, action: str, status: int) -> DriverError:
        text = c_char_p()
        self.library.cuGetErrorString(status, byref(text))
        reason = (text.value or b"unknown error").decode()
        return DriverError(f"{action} failed on cuda:{self.index}: {reason} (CUDA error {status})", status)

    def _attribute(self, attribute: int) -> int:
        value = c_int()
        self.call("cuDeviceGetAttribute", byref(value), attribute, self._handle)
        return value.value


class CudaFunction:
    def __init__(self, device: CudaDevice, handle: c_void_p, spec: KernelSpec, binary: Binary) -> None:
        self.spec, self.scratch_bytes = spec, binary.scratch_bytes
        self._device, self._handle = device, handle
        self._threads, self._shared_bytes = binary.threads, binary.shared_bytes
        self._codes = parameter_codes(spec)
        self._buffer = _LaunchBuffers(struct.calcsize(self._codes))

    def bind(self, arguments: Sequence[float | None]) -> Launch:
        device, handle, buffer = self._device, self._handle, self._buffer
        index, context = device.index, device.context.value
        attributes = ctypes.addressof(_DEPENDENT_LAUNCH), int(self.spec.dependent_launch)
        config = None, 1, 1, self._threads, 1, 1, self._shared_bytes, None, *attributes, 0
        pack_into, arrange, constants = packer(_LAUNCH_CONFIG + self._codes, (*config, *arguments))
        current_stream, get_context = device.current_stream, device.library.cuCtxGetCurrent
        launch_kernel = device.library.cuLaunchKernelEx

        def launch(blocks: int, values: Sequence[int]) -> None:
            data, extra, current = buffer.all
            pack_into(data, 0, *arrange((blocks, current_stream(index), *values, *constants)))
            get_context(current)
            if current[0] == context:
                status = launch_kernel(data, handle, None, extra)
            else:  # a new thread, or another device is current
                with device.made_current():
                    status = launch_kernel(data, handle, None, extra)
            if status:
                raise device.error(f"launching {self.spec.kernel}", status)

        return launch
