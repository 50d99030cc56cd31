"""Loading and launching cubins through the CUDA driver API."""

import ctypes
import struct
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_uint64, c_void_p
from typing import Any

from ...catalog.binaries import Binary
from ...catalog.specs import KernelSpec
from .device import DriverError, Launch
from .parameters import ParameterBuffer, packer, parameter_codes

_CAPABILITY_MAJOR, _CAPABILITY_MINOR, _MAX_SHARED_OPT_IN = 75, 76, 97  # CUdevice_attribute
_MAX_DYNAMIC_SHARED = 8  # CUfunction_attribute
_SHARED_WITHOUT_OPT_IN = 48 * 1024
_END_OF_EXTRA = 0
_DEFAULT_STREAMS = 0, 1, 2  # null, legacy and per-thread: each means a stream of whichever context is current
_WRONG_CONTEXT = 201, 400  # an invalid context or handle: the stream and the function may not belong together
_LAUNCH_CONFIG = "IIIIIIIQQII"  # grid, block, shared bytes, stream, attributes, their count, and padding
# One CUlaunchAttribute: programmatic stream serialisation (6), on.
_DEPENDENT_LAUNCH = ctypes.create_string_buffer(struct.pack("@I4xi60x", 6, 1))


class _LaunchBuffers(ParameterBuffer):
    """`data` starts with the launch's config, so that both are packed at once."""

    def __init__(self, size: int) -> None:
        super().__init__(_END_OF_EXTRA, size, struct.calcsize(_LAUNCH_CONFIG))
        context = (c_uint64 * 1)()
        self.all = self.data, self.extra, context  # each attribute of a thread's own is slow to read


class CudaDevice:
    def __init__(self, library: ctypes.CDLL, index: int, current_stream: Callable[[int], int]) -> None:
        self.library, self.index, self.current_stream = library, index, current_stream
        self._handle, self.context, version = c_int(), c_void_p(), c_int()
        self.call("cuInit", 0)
        self.call("cuDriverGetVersion", byref(version))
        self.call("cuDeviceGet", byref(self._handle), index)
        # The primary context is the one that torch uses, unless a program makes another current.
        self.call("cuDevicePrimaryCtxRetain", byref(self.context), self._handle)
        self.driver_version = version.value
        self.architecture = f"sm{self._attribute(_CAPABILITY_MAJOR)}{self._attribute(_CAPABILITY_MINOR)}"
        self.shared_bytes = self._attribute(_MAX_SHARED_OPT_IN)

    def load(self, spec: KernelSpec, binary: Binary) -> "CudaFunction":
        with self.made_current():
            return CudaFunction(self, self.load_here(binary), spec, binary)

    def load_here(self, binary: Binary) -> c_void_p:
        """The function's handle in the current context."""
        module, function = c_void_p(), c_void_p()
        self.call("cuModuleLoadData", byref(module), binary.code)
        try:
            self.call("cuModuleGetFunction", byref(function), module, binary.symbol.encode())
            if binary.shared_bytes > _SHARED_WITHOUT_OPT_IN:
                self.call("cuFuncSetAttribute", function, _MAX_DYNAMIC_SHARED, binary.shared_bytes)
        except DriverError:
            self.library.cuModuleUnload(module)  # or each new try would leak one
            raise
        return function

    @contextmanager
    def made_current(self, context: int | None = None) -> Iterator[None]:
        """By default the primary context."""
        self.call("cuCtxPushCurrent_v2", c_void_p(context) if context else self.context)
        try:
            yield
        finally:
            self.call("cuCtxPopCurrent_v2", byref(c_void_p()))

    def is_current(self) -> bool:
        """Whether the current context, primary or not, is on this device."""
        device = c_int()
        return not self.library.cuCtxGetDevice(byref(device)) and device.value == self._handle.value

    def context_of(self, stream: int) -> int | None:
        """Of a stream that was created. None for a default stream, or if the driver does not say."""
        context = c_void_p()
        if stream not in _DEFAULT_STREAMS and not self.library.cuStreamGetCtx(c_void_p(stream), byref(context)):
            return context.value
        return None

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
        self._device, self._handle, self._binary = device, handle, binary
        self._other_handles: dict[int, c_void_p] = {}  # by context id: a new context may get the address of a dead one
        self._codes = parameter_codes(spec)
        self._buffer = _LaunchBuffers(struct.calcsize(self._codes))

    def bind(self, arguments: Sequence[float | None]) -> Launch:
        device, handle, buffer = self._device, self._handle, self._buffer
        index, context = device.index, device.context.value
        attributes = ctypes.addressof(_DEPENDENT_LAUNCH), int(self.spec.dependent_launch)
        config = None, 1, 1, self._binary.threads, 1, 1, self._binary.shared_bytes, None, *attributes, 0
        pack_into, arrange, constants = packer(_LAUNCH_CONFIG + self._codes, (*config, *arguments))
        current_stream, get_context = device.current_stream, device.library.cuCtxGetCurrent
        launch_kernel = device.library.cuLaunchKernelEx

        def launch(blocks: int, values: Sequence[int]) -> None:
            data, extra, current = buffer.all
            stream = current_stream(index)
            pack_into(data, 0, *arrange((blocks, stream, *values, *constants)))
            get_context(current)
            if current[0] == context:
                status = launch_kernel(data, handle, None, extra)
            elif current[0] and device.is_current() and device.context_of(stream) in (None, current[0]):
                # Such as a green context. Torch's work is on its stream, and the primary's stream 0 is another.
                status = launch_kernel(data, self._handle_here(), None, extra)
            else:  # a new thread, or another device is current, or the stream is not the current context's
                with device.made_current():
                    status = launch_kernel(data, handle, None, extra)
            if status:
                self._recover(status, stream)

        return launch

    def _handle_here(self) -> c_void_p:
        """In the current context, which is not the primary one. A module belongs to the context that loaded it."""
        unique = c_uint64()
        self._device.call("cuCtxGetId", None, byref(unique))
        if unique.value not in self._other_handles:
            self._other_handles[unique.value] = self._device.load_here(self._binary)
        return self._other_handles[unique.value]

    def _recover(self, status: int, stream: int) -> None:
        """Launch in the stream's own context, or raise. To ask for that context first would cost every launch."""
        device = self._device
        if status in _WRONG_CONTEXT and (owner := device.context_of(stream)) not in (None, device.context.value):
            with device.made_current(owner):
                if device.is_current():
                    data, extra, _ = self._buffer.all
                    status = device.library.cuLaunchKernelEx(data, self._handle_here(), None, extra)
        if status:
            raise device.error(f"launching {self.spec.kernel}", status)
