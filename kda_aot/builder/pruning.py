"""Deleting what a bundle no longer needs."""

import os
import re
from typing import NamedTuple

from ..bundle.entries import staleness
from ..bundle.files import folder_lock
from ..bundle.manifest import Manifest, publish, read_manifest
from ..catalog.targets import TARGETS

# Only what a build writes: binaries, and the staged files of one that was killed.
_OURS = re.compile(r"\w+-[0-9a-f]{16}\.(cubin|hsaco)|\..+\.(cubin|hsaco|yaml|json)\.new")


class Pruned(NamedTuple):
    folder: str
    buckets: int
    files: int
    size: int


def prune(folder: str, stale: bool = False, everything: bool = False, dry_run: bool = False) -> Pruned:
    """The new index is published first. A server that then lacks a file of the old one reads the new."""
    if dry_run:
        return _prune(folder, stale, everything, dry_run)
    with folder_lock(folder):
        return _prune(folder, stale, everything, dry_run)


def _prune(folder: str, stale: bool, everything: bool, dry_run: bool) -> Pruned:
    dropped = set()
    if everything:  # the manifest is not read, so this also clears a broken one
        manifest = Manifest(TARGETS[os.path.basename(folder)], [], {}, {})
    else:
        manifest = read_manifest(folder)
        dropped = {entry.bucket for entry in manifest.entries if stale and staleness(entry, manifest.target)}
        manifest.entries = [entry for entry in manifest.entries if entry.bucket not in dropped]
        manifest.drop_unused_binaries()
    if not dry_run:
        publish(folder, manifest, [])
    kept = {listing.stored.file for listing in manifest.binaries.values()}
    paths = [os.path.join(folder, name) for name in os.listdir(folder) if _OURS.fullmatch(name) and name not in kept]
    size = sum(os.lstat(path).st_size for path in paths)
    for path in () if dry_run else paths:
        os.unlink(path)
    return Pruned(folder, len(dropped), len(paths), size)
