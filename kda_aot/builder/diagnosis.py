"""What a server started here would find: GPUs, bundles and the fallback."""

import os
import platform
from typing import Any, NamedTuple, cast

import torch

from .. import __version__
from ..bundle.files import can_write
from ..bundle.layout import architecture_folders, has_own_kernels
from ..bundle.places import bundle_folders, named_folders, user_cache
from ..catalog.targets import KNOWN_TARGETS, TARGETS, RetargetError
from ..compiler.installed import missing_triton, triton_faults, triton_version
from ..models.preload import load_all
from ..plugins.survey import bad_settings, installed_engines
from ..runtime.drivers.device import Device, DriverError
from ..runtime.drivers.opening import describe_gpu, open_device
from ..runtime.library import Bundles, Library, describe_driver
from ..runtime.loader import fallback_mode
from .capture_diagnosis import diagnose_captures


class _AbsentGpu(NamedTuple):
    """Lets the loader check all of a bundle that does not depend on a driver."""

    architecture: str
    shared_bytes: int
    driver_version: int = 10**9

    def load(self, spec: object, binary: object) -> object:
        return binary


def diagnose() -> dict[str, Any]:
    """`problems` holds what would keep a server from running on bundles alone, or break its Triton."""
    problems: list[str] = []
    gpus, devices = _gpus(problems)
    bundles = [report for folder in bundle_folders() for report in _bundles(folder, devices, problems)]
    captures = diagnose_captures([KNOWN_TARGETS[name].hardware.name for name in devices], problems)
    # Where there are none of our own kernels, a capture is all that was meant to be served.
    served = {bundle["architecture"] for bundle in bundles or captures if bundle["usable"]}
    problems += (f"no bundle is usable on {name}" for name in devices if name not in served)
    try:
        mode = fallback_mode()
    except ValueError as error:
        mode = None
        problems.append(str(error))
    versions = {"kda-aot": __version__, "python": platform.python_version(), "torch": str(torch.__version__)}
    return {
        "versions": versions | {"triton": triton_version()},
        "gpus": gpus,
        "searched": bundle_folders(),
        "bundles": bundles,
        "captures": captures,
        "fallback": {
            "mode": mode,
            "cache": user_cache(),
            "cache_writable": can_write(user_cache()),
            "obstacle": missing_triton(),
        },
        "engines": installed_engines(),
        "problems": list(dict.fromkeys(problems + triton_faults() + bad_settings())),
    }


def visible_gpus() -> list[tuple[str, str]]:
    """The name and architecture of each. This makes no context."""
    return list(map(describe_gpu, range(torch.cuda.device_count()))) if torch.cuda.is_available() else []


def _gpus(problems: list[str]) -> tuple[list[dict[str, Any]], dict[str, Device]]:
    """Only the first GPU of each architecture is opened, since a context takes memory from a running server."""
    gpus: list[dict[str, Any]] = []
    devices: dict[str, Device] = {}
    try:
        visible = visible_gpus()
    except RetargetError as error:
        visible = []
        problems.append(str(error))
    for index, (name, architecture) in enumerate(visible):
        if architecture not in KNOWN_TARGETS:
            problems.append(f"GPU {index} is {architecture}, but kda-aot supports only {', '.join(TARGETS)}")
        elif architecture not in devices:
            try:
                devices[architecture] = open_device(index)
            except (DriverError, OSError) as error:
                problems.append(f"GPU {index} cannot be opened: {error}")
        driver = describe_driver(devices[architecture]) if architecture in devices else None
        gpus.append({"index": index, "name": name, "architecture": architecture, "driver": driver})
    return gpus, devices


def _bundles(folder: str, devices: dict[str, Device], problems: list[str]) -> list[dict[str, Any]]:
    try:
        paths = architecture_folders(folder)
    except OSError:
        paths = []
    if paths == [folder]:
        problems.append(f"{folder} is one architecture's folder; the loader needs the folder above it")
        return []
    if not paths and folder in map(os.path.abspath, named_folders()):
        problems.append(f"{folder} is in KDA_AOT_PATH, but holds no bundle")
    return [_bundle(path, devices) for path in paths if has_own_kernels(path)]


def _bundle(path: str, devices: dict[str, Device]) -> dict[str, Any]:
    folder, architecture = os.path.split(path)
    variants, loadable, reasons = 0, 0, [f"{architecture} is no architecture that this release knows"]
    if target := KNOWN_TARGETS.get(architecture):
        device = devices.get(architecture) or cast(Device, _AbsentGpu(architecture, target.shared_bytes))
        library = Library(device, Bundles(target, [folder]))
        report = load_all(library)
        variants = sum(len(index.variants()) for index in library.bundles.indexes)
        loadable, reasons = report.variants, list(report.problems)
        if architecture not in devices:
            reasons.append(f"it is for {architecture}, but the GPUs here are {', '.join(devices) or 'none'}")
        if not variants and not report.problems:
            reasons.append("it is empty" if library.bundles.indexes else "it has no index.json")
    return {
        "folder": path,
        "architecture": architecture,
        "usable": bool(loadable) and architecture in devices,
        "variants": variants,
        "sound_variants": loadable,
        "reasons": reasons,
    }
