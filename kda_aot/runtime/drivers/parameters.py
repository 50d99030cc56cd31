"""Packing a launch's parameters, which is the same for both vendors."""

import ctypes
import struct
import threading
from collections.abc import Callable, Sequence
from typing import Any

from ...catalog.specs import KernelSpec

_CODES = {"i32": "i", "i64": "q", "fp32": "f"}
_MAX_PARAMETER_BYTES = 4096
_BUFFER_POINTER, _BUFFER_SIZE = 1, 2  # the tags of a launch's `extra` list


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


def packer(layout: struct.Struct, arguments: Sequence[float | None]) -> Callable[[Any, Sequence[int]], None]:
    """A function that fills a buffer, given the arguments that are None here. The bytes between are packed once."""
    image = layout.pack(*(0 if value is None else value for value in arguments), 0)
    codes, end, copied = "=", 0, 0
    pieces: list[Any] = []
    for code, value in zip(layout.format[1:], arguments, strict=False):
        size = struct.calcsize(code)
        start = -(-end // size) * size
        end = start + size
        if value is None:
            codes += f"{start - copied}s{code}"
            pieces += image[copied:start], None
            copied = end
    pieces.append(image[copied:])
    pack_into = struct.Struct(f"{codes}{len(image) - copied}s").pack_into

    def pack(buffer: Any, values: Sequence[int]) -> None:
        filled = pieces.copy()
        filled[1::2] = values
        pack_into(buffer, 0, *filled)

    return pack
