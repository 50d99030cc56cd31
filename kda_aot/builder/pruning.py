"""Deleting what a bundle no longer needs."""

import os
import re
from contextlib import nullcontext
from typing import NamedTuple

from ..bundle.entries import staleness
from ..bundle.files import folder_lock
from ..bundle.manifest import Manifest, has_own_kernels, publish, read_manifest
from ..catalog.targets import TARGETS
from .capture_upkeep import prune_captures

# Only what a build writes: binaries, and the staged files of one that was killed.
_OURS = re.compile(r"\w+-[0-9a-f]{16}\.(cubin|hsaco)|\..+\.(cubin|hsaco|yaml|json)\.new")


class Pruned(NamedTuple):
    folder: str
    buckets: int
    files: int
    size: int
    captured: int  # entries that were dropped


def prune(
    folder: str, stale: bool = False, everything: bool = False, dry_run: bool = False, other_captures: bool = False
) -> Pruned:
    """The new index is published first. A server that then lacks a binary of the old one reads the new."""
    with nullcontext() if dry_run else folder_lock(folder):
        buckets, paths = _prune_own(folder, stale, everything, dry_run) if has_own_kernels(folder) else (0, [])
        captured, captured_paths = prune_captures(folder, other_captures, everything, dry_run)
        paths += captured_paths
        size = sum(os.lstat(path).st_size for path in paths)
        for path in () if dry_run else paths:
            os.unlink(path)
    return Pruned(folder, buckets, len(paths), size, captured)


def _prune_own(folder: str, stale: bool, everything: bool, dry_run: bool) -> tuple[int, list[str]]:
    """Drops buckets, and returns their number with the files that are then unused."""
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
    return len(dropped), paths
