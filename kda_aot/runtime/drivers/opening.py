"""Opening a GPU with the binding of its vendor."""

import ctypes
from collections.abc import Callable
from functools import cache

import torch

from .device import Device


@cache
def open_device(index: int) -> Device:
    if torch.version.hip:
        from .hip import HipDevice, open_library

        library = open_library(torch._C.__file__)
        return HipDevice(library, index, torch.cuda.get_device_properties(index).gcnArchName, _stream_getter())
    from .cuda import CudaDevice

    return CudaDevice(ctypes.CDLL("libcuda.so.1"), index, _stream_getter())


def _stream_getter() -> Callable[[int], int]:
    # The public route builds a Stream object, which costs more than the rest of a launch.
    return getattr(torch._C, "_cuda_getCurrentRawStream", lambda index: torch.cuda.current_stream(index).cuda_stream)
