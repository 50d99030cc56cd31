"""What the CUDA and HIP bindings share: a device's identity, and packing a launch's parameters."""

import ctypes
import struct
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Protocol

import torch

from ..catalog.binaries import Binary
from ..catalog.specs import KernelSpec
from .launcher import Address, Argument, Function

_CODES = {"i32": "i", "i64": "q", "fp32": "f"}
_MAX_PARAMETER_BYTES = 4096
_BUFFER_POINTER, _BUFFER_SIZE = 1, 2  # the tags of a launch's `extra` list, on both vendors


class DriverError(RuntimeError):
    """The GPU driver refused a call."""


class Device(Protocol):
    """One GPU, through its vendor's driver. Modules are never unloaded: a captured graph may still need them."""

    architecture: str  # as `Target.name`, though it may be none that can be built for
    driver_version: int  # 13000 for CUDA 13.0
    shared_bytes: int  # the most that one block may use

    def load(self, spec: KernelSpec, binary: Binary) -> Function: ...


@cache
def open_device(index: int) -> Device:
    if torch.version.hip:
        from .hip import HipDevice, open_library

        return HipDevice(open_library(), index, torch.cuda.get_device_properties(index).gcnArchName, _stream_getter())
    from .cuda import CudaDevice

    return CudaDevice(ctypes.CDLL("libcuda.so.1"), index, _stream_getter())


def _stream_getter() -> Callable[[int], int]:
    # The public route builds a Stream object, which costs more than the rest of a launch.
    return getattr(torch._C, "_cuda_getCurrentRawStream", lambda index: torch.cuda.current_stream(index).cuda_stream)


class ParameterBuffer(threading.local):
    """The calling thread's packed parameters. The driver copies them during the launch, so one buffer serves all."""

    def __init__(self, end_tag: int, size: int) -> None:
        self.data = (ctypes.c_uint64 * (size // 8))()
        self._size = ctypes.c_size_t(size)
        addresses = ctypes.addressof(self.data), ctypes.addressof(self._size)
        self.extra = (ctypes.c_void_p * 5)(_BUFFER_POINTER, addresses[0], _BUFFER_SIZE, addresses[1], end_tag)


def parameter_layout(spec: KernelSpec) -> struct.Struct:
    """Natural alignment, and Triton's global and profile scratch pointers last."""
    layout = struct.Struct("@" + "".join(_CODES.get(kind, "Q") for _, kind in spec.parameters) + "QQ")
    if layout.size > _MAX_PARAMETER_BYTES:
        raise ValueError(f"{spec.kernel} takes {layout.size} bytes of parameters, above {_MAX_PARAMETER_BYTES}")
    return layout


def packer(
    layout: struct.Struct, arguments: Sequence[Argument], scratch: Address | int
) -> Callable[[ParameterBuffer, Sequence[int]], None]:
    """A function that fills a buffer from the call's data pointers. All else is packed here, once."""
    values = [*arguments, scratch, 0]
    image = layout.pack(*(0 if isinstance(value, Address) else value for value in values))
    codes = layout.format[1:]
    patches = [
        (struct.calcsize("@" + codes[: position + 1]) // 8 - 1, *value)
        for position, value in enumerate(values)
        if isinstance(value, Address)
    ]
    copy_image = struct.Struct(f"{len(image)}s").pack_into

    def pack(buffer: ParameterBuffer, pointers: Sequence[int]) -> None:
        words = buffer.data
        copy_image(words, 0, image)
        for word, tensor, offset in patches:
            words[word] = pointers[tensor] + offset

    return pack
