"""capture.json, the only description of captured Triton kernels that serving reads. Standard library only."""

import hashlib
import os
import sysconfig
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from .index import BundleError, plain_file_name, read_content

CAPTURE_INDEX_NAME = "capture.json"
CAPTURE_MANIFEST_NAME = "capture.yaml"
FILES_FOLDER = "captured"
UNKNOWN = "unknown"
KERNEL, MODULE, TUNING = "kernel", "module", "autotuning result"
BINARY_SUFFIXES = (".cubin", ".hsaco")


class Origin(NamedTuple):
    """Where a capture was made. Triton's keys cover all three, so it is found only where they are the same."""

    triton: str
    python: str  # the ABI, such as cpython-312
    platform: str  # such as x86_64-linux-gnu

    def __str__(self) -> str:
        return f"Triton {self.triton}, {self.python}, {self.platform}"

    def differences(self, here: "Origin") -> list[str]:
        return [
            f"it is for {what} {made}, but this is {found}"
            for what, made, found in zip(("Triton", "Python", "the platform"), self, here, strict=True)
            if made not in (found, UNKNOWN)
        ]


def origin_of(triton: str | None, module_suffix: str | None = None) -> Origin:
    """`module_suffix` is like .cpython-312-x86_64-linux-gnu.so. The default is this Python's."""
    suffix = sysconfig.get_config_var("EXT_SUFFIX") if module_suffix is None else module_suffix
    parts = suffix.removesuffix(".so").lstrip(".").split("-", 2)
    python, platform = ("-".join(parts[:2]), parts[2]) if len(parts) == 3 else (UNKNOWN, UNKNOWN)
    return Origin((triton or UNKNOWN).partition("+")[0], python, platform)


def kind_of(name: str) -> str | None:
    """What Triton wants when it asks its cache for this name. None for what no launch needs."""
    for suffix, kind in ((".autotune.json", TUNING), (".json", KERNEL), (".so", MODULE)):
        if name.endswith(suffix):
            return kind
    return None


class CapturedFile(NamedTuple):
    name: str  # in Triton's cache
    size: int
    sha256: str

    @property
    def place(self) -> str:
        """Inside the architecture's folder. Named by content, so a file that a server may yet read never changes."""
        return f"{FILES_FOLDER}/{plain_file_name(f'{self.sha256[:16]}-{self.name}', CAPTURE_INDEX_NAME)}"

    def read(self, folder: str) -> bytes:
        path = os.path.join(folder, self.place)
        try:
            with open(path, "rb") as file:
                data = file.read(self.size + 1)
        except OSError as error:
            raise BundleError(f"{path} cannot be read: {error.strerror}") from None
        if hashlib.sha256(data).hexdigest() != self.sha256:
            raise BundleError(f"{path} does not match its SHA-256 checksum")
        return data


class Captured(NamedTuple):
    """The answer to one question that Triton asks its cache: a key and a name."""

    origin: Origin
    key: str
    name: str
    files: tuple[CapturedFile, ...]  # a kernel has its binary and its metadata; the others have one file


def by_origin(entries: Iterable[Captured]) -> dict[Origin, list[Captured]]:
    return {origin: list(group) for origin, group in groupby(sorted(entries), lambda entry: entry.origin)}


def capture_content(architecture: str, entries: Iterable[Captured]) -> dict[str, Any]:
    captures = [[origin, [entry[1:] for entry in group]] for origin, group in by_origin(entries).items()]
    return {"target": architecture, "captures": captures}


def read_capture_index(folder: str, architecture: str) -> list[Captured] | None:
    """None if the folder has no such index."""
    path = os.path.join(folder, CAPTURE_INDEX_NAME)
    content = read_content(path, architecture)
    try:
        return None if content is None else _decode(content)
    except (LookupError, TypeError, ValueError) as error:
        raise BundleError(f"{path} is not an index of captures: {error!r}") from None


def _decode(content: Mapping[str, Any]) -> list[Captured]:
    return [
        Captured(Origin._make(origin), key, name, tuple(map(CapturedFile._make, files)))
        for origin, entries in content["captures"]
        for key, name, files in entries
    ]
