"""Deleting what a bundle no longer needs."""

import errno
import os
import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import ExitStack, suppress
from typing import NamedTuple

from ..bundle.capture_index import CAPTURE_INDEX_NAME, CAPTURE_MANIFEST_NAME, FILES_FOLDER, Captured
from ..bundle.captures import has_captures, publish_captures, read_captures
from ..bundle.entries import staleness
from ..bundle.files import folder_lock
from ..bundle.index import INDEX_NAME
from ..bundle.layout import has_own_kernels
from ..bundle.manifest import MANIFEST_NAME, Manifest, publish, read_manifest
from ..catalog.targets import KNOWN_TARGETS
from .capture_diagnosis import installed_origin

# Only what a build or a capture writes, with the staged files of one that was killed.
_BUILD_FILES = re.compile(r"\w+-[0-9a-f]{16}\.(cubin|hsaco)|\..+\.(cubin|hsaco|yaml|json)\.new")
_CAPTURE_FILES = re.compile(r"[0-9a-f]{16}-.+\.(cubin|hsaco|json|so)|\..+\.new")
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)
_LISTS = (INDEX_NAME, MANIFEST_NAME, CAPTURE_INDEX_NAME, CAPTURE_MANIFEST_NAME)


class Pruned(NamedTuple):
    folder: str
    buckets: int
    files: int
    size: int
    captured: int  # entries that were dropped


def prune(
    folder: str, stale: bool = False, everything: bool = False, dry_run: bool = False, other_captures: bool = False
) -> Pruned:
    """The new index is published first if there is room. A server that then lacks an old binary reads the new."""
    with ExitStack() as stack:
        try:
            if not dry_run:
                stack.enter_context(folder_lock(folder))
        except OSError as error:
            if not (everything and error.errno in _DISK_FULL):  # with no room for a lock, nobody holds it
                raise
        manifest, buckets, paths = _sift_own(folder, stale, everything) if has_own_kernels(folder) else (None, 0, [])
        captures, captured, captured_paths = _sift_captures(folder, other_captures, everything)
        paths += captured_paths
        size = sum(os.lstat(path).st_size for path in paths)
        if not dry_run:
            _carry_out(folder, manifest, captures, paths, everything)
    return Pruned(folder, buckets, len(paths), size, captured)


def _carry_out(
    folder: str, manifest: Manifest | None, captures: Sequence[Captured], unused: Sequence[str], everything: bool
) -> None:
    try:
        _publish(folder, manifest, captures)
    except OSError as error:
        if error.errno not in _DISK_FULL:
            raise
        _delete(unused)
        if everything:  # what was freed may not be ours to use, and no list says as much as an empty one
            _delete(os.path.join(folder, name) for name in _LISTS)
        else:
            _publish(folder, manifest, captures)
    else:
        _delete(unused)


def _publish(folder: str, manifest: Manifest | None, captures: Sequence[Captured]) -> None:
    if manifest:
        publish(folder, manifest, [])
    if has_captures(folder):
        publish_captures(folder, captures, {})


def _delete(paths: Iterable[str]) -> None:
    for path in paths:
        with suppress(FileNotFoundError):  # publishing takes over a staged file
            os.unlink(path)


def _sift_own(folder: str, stale: bool, everything: bool) -> tuple[Manifest, int, list[str]]:
    """What stays, the number of buckets that go, and the files that are then unused."""
    dropped = set()
    if everything:  # the manifest is not read, so this also clears a broken one
        manifest = Manifest(KNOWN_TARGETS[os.path.basename(folder)], [], {}, {})
    else:
        manifest = read_manifest(folder)
        dropped = {entry.bucket for entry in manifest.entries if stale and staleness(entry, manifest.target)}
        manifest.entries = [entry for entry in manifest.entries if entry.bucket not in dropped]
        manifest.drop_unused_binaries()
    kept = {listing.stored.file for listing in manifest.binaries.values()}
    return manifest, len(dropped), _unused(folder, _BUILD_FILES, kept)


def _sift_captures(folder: str, others: bool, everything: bool) -> tuple[list[Captured], int, list[str]]:
    """The entries that stay, the number that go, and the files that are then unused."""
    entries = [] if everything else read_captures(folder)  # so that a broken manifest can be cleared too
    here = installed_origin()
    kept = [entry for entry in entries if not (others and entry.origin.differences(here))]
    used = {os.path.basename(file.place) for entry in kept for file in entry.files}
    return kept, len(entries) - len(kept), _unused(os.path.join(folder, FILES_FOLDER), _CAPTURE_FILES, used)


def _unused(folder: str, ours: re.Pattern[str], used: Collection[str]) -> list[str]:
    with suppress(FileNotFoundError):
        return [os.path.join(folder, name) for name in os.listdir(folder) if ours.fullmatch(name) and name not in used]
    return []
