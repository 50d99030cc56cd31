"""Packing a launch's parameters, which is the same for both vendors."""

import ctypes
import struct
import threading
from collections.abc import Callable, Sequence
from itertools import count
from operator import itemgetter
from typing import Any

from ...catalog.specs import KernelSpec

_CODES = {"i32": "i", "i64": "q", "fp32": "f"}
_MAX_PARAMETER_BYTES = 4096
_BUFFER_POINTER, _BUFFER_SIZE = 1, 2  # the tags of a launch's `extra` list

# A launch inlines `pack_into(buffer, 0, *arrange((*values, *constants)))`, to spare a call.
Packer = tuple[Callable[..., None], Callable[[tuple[Any, ...]], Any], tuple[bytes, ...]]


class ParameterBuffer(threading.local):
    """The calling thread's packed parameters. The driver copies them during the launch, so one buffer serves all."""

    def __init__(self, end_tag: int, size: int, header_size: int = 0) -> None:
        self.data = (ctypes.c_uint64 * ((header_size + size) // 8))()
        self._size = ctypes.c_size_t(size)
        addresses = ctypes.addressof(self.data) + header_size, ctypes.addressof(self._size)
        self.extra = (ctypes.c_void_p * 5)(_BUFFER_POINTER, addresses[0], _BUFFER_SIZE, addresses[1], end_tag)


def parameter_codes(spec: KernelSpec) -> str:
    """For `struct`, with natural alignment. Triton's global and profile scratch pointers come last."""
    codes = "".join(_CODES.get(kind, "Q") for _, kind in spec.parameters) + "QQ"
    if (size := struct.calcsize(codes)) > _MAX_PARAMETER_BYTES:
        raise ValueError(f"{spec.kernel} takes {size} bytes of parameters, above {_MAX_PARAMETER_BYTES}")
    return codes


def packer(codes: str, arguments: Sequence[float | None]) -> Packer:
    """For the arguments that are None here. The bytes between them are packed once."""
    image = struct.pack(codes, *(0 if value is None else value for value in arguments), 0)
    given, constants = count(), list[bytes]()
    changing, end, copied = arguments.count(None), 0, 0
    fields: list[tuple[str, int]] = []  # each with its place among the given values and then the constants

    def copy_up_to(stop: int) -> None:
        if stop > copied:
            fields.append((f"{stop - copied}s", changing + len(constants)))
            constants.append(image[copied:stop])

    for code, value in zip(codes, arguments, strict=False):
        size = struct.calcsize(code)
        start = -(-end // size) * size
        end = start + size
        if value is None:
            copy_up_to(start)
            fields.append((code, next(given)))
            copied = end
    copy_up_to(len(image))
    formats, places = zip(*fields, ("0s", changing + len(constants)), strict=True)  # so that there are always several
    return struct.Struct("=" + "".join(formats)).pack_into, itemgetter(*places), (*constants, b"")
