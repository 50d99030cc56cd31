"""Opening a GPU with the binding of its vendor."""

import ctypes
from collections.abc import Callable
from functools import cache

import torch

from ...catalog.targets import KNOWN_TARGETS, treated_as
from .device import Device


@cache
def open_device(index: int) -> Device:
    device = _bind(index)
    if (name := treated_as(device.architecture)) != device.architecture:
        device.architecture, device.shared_bytes = name, min(device.shared_bytes, KNOWN_TARGETS[name].shared_bytes)
    return device


def describe_gpu(index: int) -> tuple[str, str]:
    """Its name, and the architecture that `open_device` would give it. This makes no context."""
    gpu = torch.cuda.get_device_properties(index)
    return gpu.name, treated_as(gpu.gcnArchName.partition(":")[0] if torch.version.hip else f"sm{gpu.major}{gpu.minor}")


def _bind(index: int) -> Device:
    if torch.version.hip:
        from .hip import HipDevice, open_library

        library = open_library(torch._C.__file__)
        return HipDevice(library, index, torch.cuda.get_device_properties(index).gcnArchName, _stream_getter())
    from .cuda import CudaDevice

    return CudaDevice(ctypes.CDLL("libcuda.so.1"), index, _stream_getter())


def _stream_getter() -> Callable[[int], int]:
    # The public route builds a Stream object, which costs more than the rest of a launch.
    return getattr(torch._C, "_cuda_getCurrentRawStream", lambda index: torch.cuda.current_stream(index).cuda_stream)
