"""Which captures a server started here would find, and whether it could use them."""

import os
from collections.abc import Sequence
from typing import Any

from ..bundle.capture_index import CAPTURE_INDEX_NAME, Origin, by_origin, origin_of, read_capture_index
from ..bundle.capture_settings import FALLBACK_VARIABLE, triton_fallback_mode
from ..bundle.captures import architecture_of, has_captures, read_sound, summarize
from ..bundle.index import BundleError
from ..bundle.places import bundle_folders
from ..catalog.targets import TARGETS
from ..compiler.installed import triton_version


def installed_origin() -> Origin:
    return origin_of(triton_version() or "none")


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
        reasons, (sound, faults) = origin.differences(installed_origin()), read_sound(folder, group)
        if architecture not in gpus:
            reasons.append(f"it is for {architecture}, but the GPUs here are {', '.join(gpus) or 'none'}")
        reports.append(_report(folder, origin, summarize(group), bool(sound) and not reasons, reasons + faults))
    return reports


def _report(folder: str, origin: Origin, counts: dict[str, int], usable: bool, reasons: list[str]) -> dict[str, Any]:
    place = {"folder": folder, "architecture": architecture_of(folder)}
    return {**place, **origin._asdict(), **counts, "usable": usable, "reasons": reasons}
