"""What build, verify, doctor, pack and prune do with a bundle's captures."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..bundle.capture_index import (
    CAPTURE_INDEX_NAME,
    CAPTURE_MANIFEST_NAME,
    FILES_FOLDER,
    Captured,
    Origin,
    by_origin,
    origin_of,
    read_capture_index,
)
from ..bundle.capture_settings import FALLBACK_VARIABLE, triton_fallback_mode
from ..bundle.captures import (
    Contents,
    architecture_of,
    capture_files,
    has_captures,
    read_captures,
    read_sound,
    summarize,
)
from ..bundle.index import BundleError
from ..bundle.manifest import bundles_in
from ..bundle.places import bundle_folders
from ..catalog.targets import TARGETS
from ..compiler.installed import triton_version

# Only what a capture writes, and the staged files of one that was killed.
_OURS = re.compile(r"[0-9a-f]{16}-.+\.(cubin|hsaco|json|so)|\..+\.new")


def _here() -> Origin:
    return origin_of(triton_version() or "none")


def capture_faults(folder: str) -> Iterator[str]:
    if not has_captures(folder):
        return
    path = os.path.join(folder, CAPTURE_INDEX_NAME)
    try:
        entries = read_captures(folder)
        yield from dict.fromkeys(read_sound(folder, entries)[1])
        if (indexed := read_capture_index(folder, architecture_of(folder))) is None:
            yield f"{path} is missing"
        elif sorted(indexed) != sorted(entries):
            yield f"{path} does not agree with {CAPTURE_MANIFEST_NAME}"
    except BundleError as error:
        yield str(error)


def count_captured(folder: str) -> int:
    """The kernels, modules and autotuning results that a server would find listed."""
    try:
        return len(read_capture_index(folder, architecture_of(folder)) or ())
    except BundleError:
        return 0


def diagnose_captures(gpus: Sequence[str], problems: list[str]) -> list[dict[str, Any]]:
    """`gpus` are architectures. A capture that cannot be used is a problem only where a miss is an error."""
    folders = [os.path.join(bundle, architecture) for bundle in bundle_folders() for architecture in TARGETS]
    reports = [report for folder in filter(has_captures, folders) for report in _reports(folder, gpus)]
    served = {report["architecture"] for report in reports if report["usable"]}
    try:
        if triton_fallback_mode() == "error":
            unserved = (name for name in gpus if name not in served)
            problems += (f"{FALLBACK_VARIABLE}=error, but no capture is usable on {name}" for name in unserved)
    except ValueError as error:
        problems.append(str(error))
    return reports


def _reports(folder: str, gpus: Sequence[str]) -> list[dict[str, Any]]:
    """For each origin, what a server would make of it. Like a server, this reads only the index."""
    architecture = architecture_of(folder)
    try:
        if (entries := read_capture_index(folder, architecture)) is None:
            raise BundleError(f"it has no {CAPTURE_INDEX_NAME}")
    except BundleError as error:
        return [_report(folder, origin_of(None, ""), summarize([]), False, [str(error)])]
    reports = []
    for origin, group in by_origin(entries).items():
        reasons, (sound, faults) = origin.differences(_here()), read_sound(folder, group)
        if architecture not in gpus:
            reasons.append(f"it is for {architecture}, but the GPUs here are {', '.join(gpus) or 'none'}")
        reports.append(_report(folder, origin, summarize(group), bool(sound) and not reasons, reasons + faults))
    return reports


def _report(folder: str, origin: Origin, counts: dict[str, int], usable: bool, reasons: list[str]) -> dict[str, Any]:
    place = {"folder": folder, "architecture": architecture_of(folder)}
    return {**place, **origin._asdict(), **counts, "usable": usable, "reasons": reasons}


def packed_captures(folder: str) -> dict[str, bytes]:
    """By place in the architecture's folder."""
    entries = read_captures(folder)
    contents = {entry: [file.read(folder) for file in entry.files] for entry in entries}
    return capture_files(architecture_of(folder), entries, contents) if entries else {}


def carried_captures(
    bundles: Sequence[str], architectures: Sequence[str]
) -> tuple[list[tuple[str, Contents]], list[str]]:
    """What `build --like` copies, by architecture, and why it leaves the rest. A capture cannot be compiled again."""
    carried, left_out = [], []
    for folder in filter(has_captures, (path for bundle in bundles for path in bundles_in(bundle))):
        if architectures and architecture_of(folder) not in architectures:
            left_out.append(f"the captures in {folder}, which serve only {architecture_of(folder)}")
            continue
        sound, faults = read_sound(folder, read_captures(folder))
        left_out += (f"{fault}; capture it again" for fault in faults)
        if sound:
            carried.append((architecture_of(folder), sound))
    return carried, left_out


def sift_captures(folder: str, others: bool, everything: bool) -> tuple[list[Captured], int, list[str]]:
    """The entries that `prune` keeps, the number that it drops, and the files that are then unused."""
    entries = [] if everything else read_captures(folder)  # so that a broken manifest can be cleared too
    here = _here()
    kept = [entry for entry in entries if not (others and entry.origin.differences(here))]
    used = {os.path.basename(file.place) for entry in kept for file in entry.files}
    names: list[str] = []
    with suppress(FileNotFoundError):
        names = os.listdir(os.path.join(folder, FILES_FOLDER))
    unused = [os.path.join(folder, FILES_FOLDER, name) for name in names if _OURS.fullmatch(name) and name not in used]
    return kept, len(entries) - len(kept), unused
