"""Reading what a launch needs out of Triton's cache folders, or out of a spool."""

import hashlib
import json
import os
import re
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..bundle.capture_index import MODULE, TUNING, Captured, CapturedFile, Origin, kind_of, origin_of
from ..bundle.spool import spooled_origin
from ..catalog.targets import TARGETS

_KEY = re.compile(r"[A-Z2-7]{52}|[0-9a-f]{64}")
_NAME = re.compile(r"(?!__grp__)[\w.-]+")  # a group's file holds absolute paths


class Harvest(NamedTuple):
    entries: dict[str, dict[Captured, list[bytes]]]  # by architecture
    left_out: list[str]  # and why


class _Found(NamedTuple):
    path: Path
    files: dict[str, bytes]
    architecture: str | None = None  # only a kernel states these
    triton: str | None = None


def harvest(folders: Iterable[str]) -> Harvest:
    """Caches are found at any depth, since engines keep one for each model and rank."""
    result = Harvest({}, [])
    shared: dict[Captured, list[bytes]] = {}
    for cache, paths in _caches(folders):
        found = []
        for path in paths:
            try:
                found.append(_read(path))
            except (OSError, ValueError) as error:
                result.left_out.append(f"{path}: {error}")
        origin = spooled_origin(cache)
        for item in found:
            files = (
                CapturedFile(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in item.files.items()
            )
            entry = Captured(origin or _infer_origin(item, found), item.path.parent.name, item.path.name, tuple(files))
            into = result.entries.setdefault(item.architecture, {}) if item.architecture else shared
            into[entry] = list(item.files.values())
    # Modules and autotuning results name no GPU, and each architecture's folder must serve by itself.
    for entries in result.entries.values():
        entries |= shared
    return result


def _caches(folders: Iterable[str]) -> Iterator[tuple[Path, list[Path]]]:
    for folder in folders:
        for parent, children, _ in os.walk(folder):
            children.sort()
            paths = (path for key in filter(_KEY.fullmatch, children) for path in sorted(Path(parent, key).glob("*")))
            if wanted := [path for path in paths if _NAME.fullmatch(path.name) and kind_of(path.name)]:
                yield Path(parent), wanted


def _read(path: Path) -> _Found:
    data = path.read_bytes()
    if kind_of(path.name) == MODULE:
        return _Found(path, {path.name: _whole_elf(data, path)})
    try:
        document = json.loads(data)
        if kind_of(path.name) == TUNING and document["configs_timings"]:
            return _Found(path, {path.name: data})
        backend, arch = document["target"]["backend"], document["target"]["arch"]
    except (LookupError, TypeError, ValueError, RecursionError):
        raise ValueError(f"it is not a Triton {kind_of(path.name)}'s JSON") from None
    if (architecture := f"sm{arch}" if backend == "cuda" else str(arch)) not in TARGETS:
        raise ValueError(f"it is for {architecture}, which kda-aot does not support")
    binary = path.with_suffix(TARGETS[architecture].suffix)
    files = {binary.name: _whole_elf(binary.read_bytes(), binary), path.name: data}
    return _Found(path, files, architecture, str(document.get("triton_version") or ""))


def _whole_elf(data: bytes, path: Path) -> bytes:
    """A checksum would vouch for a file that was already cut short. An ELF file ends with one of its tables."""
    if len(data) >= 64 and data.startswith(b"\x7fELF\x02\x01"):
        segments_at, sections_at = struct.unpack_from("<QQ", data, 32)
        segment_size, segments, section_size, sections = struct.unpack_from("<4H", data, 54)
        if max(segments_at + segments * segment_size, sections_at + sections * section_size) <= len(data):
            return data
    raise ValueError(f"{path.name} is not a whole ELF file")


def _infer_origin(item: _Found, neighbours: list[_Found]) -> Origin:
    """In Triton's own cache, only kernels name a Triton and only modules a Python. Each vouches for the other."""
    versions = {found.triton for found in ([item] if item.triton else neighbours) if found.triton}
    modules = [item] if kind_of(item.path.name) == MODULE else neighbours
    suffixes = {found.path.name.partition(".")[2] for found in modules if kind_of(found.path.name) == MODULE}
    return origin_of(versions.pop() if len(versions) == 1 else None, suffixes.pop() if len(suffixes) == 1 else "")
