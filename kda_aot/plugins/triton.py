"""A Triton cache manager that serves the kernels, modules and autotuning results captured in bundles."""

import functools
import hashlib
import logging
import os
import pkgutil
import platform
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import triton
from triton.runtime import build
from triton.runtime.cache import CacheManager, FileCacheManager

from ..bundle.capture_index import KERNEL, MODULE, TUNING, kind_of, origin_of
from ..bundle.capture_settings import (
    FALLBACK_VARIABLE,
    MANAGER_VARIABLE,
    SPOOL_VARIABLE,
    put_manager_first,
    triton_fallback_mode,
)
from ..bundle.capture_shelf import Shelf
from ..bundle.index import BundleError
from ..bundle.places import bundle_folders
from ..bundle.spool import spool_files

__all__ = ["Cache", "Stats", "enable", "stats"]

_LOGGER = logging.getLogger("kda_aot")
_HERE = origin_of(triton.__version__)
_counts: Counter[str] = Counter()
_logged: set[str] = set()
_displaced: type | None = None  # the manager that `enable` found in place


class Stats(NamedTuple):
    """Triton's requests for kernels, modules and autotuning results since the process began."""

    hits: int  # answered from a capture
    misses: int  # left to Triton's usual cache or its compiler, or refused
    damaged: int  # captured entries that were passed over, as a file failed its checksum


def stats() -> Stats:
    return Stats._make(_counts[field] for field in Stats._fields)


def enable() -> None:
    """Serve captures in this process and in those that it starts. It touches no GPU, and may be called again.

    With no capture to serve or to make, and misses allowed, Triton is left as it is.
    """
    global _displaced
    if triton_fallback_mode() == "jit" and not _may_serve() and not os.environ.get(SPOOL_VARIABLE):
        return
    found = triton.knobs.cache.manager_class
    if found is None or not issubclass(found, Cache):
        _displaced = found
        put_manager_first(os.environ)
        triton.knobs.cache.manager_class = Cache
    os.environ.setdefault("TRITON_CACHE_AUTOTUNING", "1")  # or Triton would not ask for the results


class Cache(CacheManager):  # type: ignore[misc]
    """Answers from the captures, and leaves all else to the manager that Triton would have used."""

    def __init__(self, key: str, override: bool = False, dump: bool = False) -> None:
        self.key = key
        # Triton passes these only when they are set, so a user's manager need not take them.
        self._debugging = {name: True for name, value in (("override", override), ("dump", dump)) if value}
        self._made: Any = None
        # Triton asks for its driver module first, so this is in time for every launcher.
        build.platform_key = _platform_key

    def get_file(self, filename: str) -> str | None:
        if self._debugging or kind_of(filename) not in (MODULE, TUNING):
            return self._usual().get_file(filename)
        if paths := self._captured(filename):
            return paths[filename]
        # A capture tunes again, since a warm cache's result would hide the candidates from it.
        hidden = kind_of(filename) == TUNING and os.environ.get(SPOOL_VARIABLE)
        path = None if hidden else self._usual().get_file(filename)
        self._note_miss(filename, {filename: path} if path else {})
        return path

    def get_group(self, filename: str) -> dict[str, str] | None:
        if self._debugging or kind_of(filename) != KERNEL:
            return self._usual().get_group(filename)
        if paths := self._captured(filename):
            return paths
        group = self._usual().get_group(filename)
        self._note_miss(filename, group or {})
        return group

    def put(self, data: Any, filename: str, binary: bool = True) -> str:
        path = self._usual().put(data, filename, binary)
        if kind_of(filename) in (MODULE, TUNING):
            self._record(filename, {filename: path})
        return path

    def put_group(self, filename: str, group: dict[str, str]) -> Any:
        self._record(filename, group)
        return self._usual().put_group(filename, group)

    def __getattr__(self, name: str) -> Any:
        """Some programs use what only Triton's own manager has, such as `cache_dir`."""
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._usual(), name)

    def _usual(self) -> Any:
        """Made only when needed, as Triton's own creates a folder."""
        if self._made is None:
            self._made = (_displaced or _named_manager())(self.key, **self._debugging)
        return self._made

    def _captured(self, name: str) -> dict[str, str] | None:
        """None on a miss that is allowed."""
        may_miss = triton_fallback_mode() == "jit"
        for found in _shelf().find(dict.fromkeys((self.key, self._portable_key(name))), name):
            if not isinstance(found, BundleError):
                _counts["hits"] += 1
                self._record(name, found)
                return found
            _counts["damaged"] += 1
            _log_once(logging.WARNING, f"not using a captured file: {found}")
        _counts["misses"] += 1
        if not may_miss:
            reasons = "".join(f"; {reason}" for reason in _unusable(_shelf()))
            raise RuntimeError(
                f"{FALLBACK_VARIABLE}=error, and {self._describe_miss(name)}{reasons}. "
                "To add it, run this program under `kda-aot capture`"
            )
        return None

    def _note_miss(self, name: str, cached: Mapping[str, str]) -> None:
        if name in cached:
            self._record(name, cached)
        if os.environ.get(SPOOL_VARIABLE) or not _shelf().origins:
            _LOGGER.debug("%s", self._describe_miss(name))
        elif name in cached:
            _log_once(logging.INFO, f"{self._describe_miss(name)}; Triton's own cache has it")
        else:
            _log_once(logging.WARNING, f"{self._describe_miss(name)}; Triton makes it now")

    def _describe_miss(self, name: str) -> str:
        return f"no capture has the Triton {kind_of(name)} {name.partition('.')[0]} ({self.key})"

    def _record(self, name: str, paths: Mapping[str, str]) -> None:
        if (spool := os.environ.get(SPOOL_VARIABLE)) and not self._debugging:
            try:
                spool_files(spool, _HERE, self._portable_key(name), paths)
            except OSError as error:
                _LOGGER.warning("%s was not captured: %s", name, error)

    def _portable_key(self, name: str) -> str:
        return _driver_module_key() if name.startswith("cuda_utils.") else self.key


def _platform_key() -> str:
    """Triton's own, which is part of a launcher's key, ends in "ELF" only where the `file` program is installed."""
    return f"{platform.machine()},{platform.system()},64bit,ELF"


@functools.cache
def _driver_module_key() -> str:
    """Triton 3.8's key for its driver module covers the folders of Triton and libcuda, which change no code."""
    source = Path(triton.__file__).parent / "backends" / "nvidia" / "driver.c"
    return hashlib.sha256(str(_HERE).encode() + source.read_bytes()).hexdigest()


def _named_manager() -> Any:
    if not (name := os.environ.get(MANAGER_VARIABLE)):
        return FileCacheManager
    try:
        manager = pkgutil.resolve_name(name)
    except (AttributeError, ImportError, ValueError) as error:
        raise ValueError(f"{MANAGER_VARIABLE} must be MODULE:CLASS, but {name!r} is not found: {error}") from None
    if not isinstance(manager, type) or not issubclass(manager, CacheManager) or issubclass(manager, Cache):
        raise ValueError(f"{MANAGER_VARIABLE} must name a Triton cache manager other than ours, not {name!r}")
    return manager


@functools.cache
def _shelf() -> Shelf:
    shelf = Shelf(bundle_folders)
    expected = shelf.origins and not os.environ.get(SPOOL_VARIABLE)  # a new capture may well be the first for here
    for reason in _unusable(shelf) if expected else shelf.problems:
        _LOGGER.warning("ignoring a capture: %s", reason)
    return shelf


def _may_serve() -> bool:
    shelf = _shelf()
    shelf.retry()
    return bool(shelf.origins or shelf.unread)


def _unusable(shelf: Shelf) -> list[str]:
    """Captures for other environments are worth a word only where none is for this one."""
    if not shelf.origins:
        return shelf.problems or [f"there is no capture in {', '.join(bundle_folders())}"]
    others = [f"{folder}: {why}" for folder, origin in shelf.origins for why in origin.differences(_HERE)[:1]]
    return shelf.problems + (others if len(others) == len(shelf.origins) else [])


def _log_once(level: int, message: str) -> None:
    if message not in _logged:
        _logged.add(message)
        _LOGGER.log(level, "%s", message)
