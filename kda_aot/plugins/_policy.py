"""Which of an engine's kernels we take the place of."""

import os
from functools import cache

import torch

from ..bundle.entries import MEASURED, NEAREST
from ..bundle.index import BundleError
from ..catalog.registry import OP_NAMES
from ..runtime.library import LOGGER
from ..runtime.loader import BUNDLE_LAUNCHER

OPS_VARIABLE = "KDA_AOT_PLUGIN_OPS"
_SETTINGS = {"on": True, "off": False}


def read_overrides() -> dict[str, bool]:
    """From the likes of `prefill=on,norm=off`."""
    overrides = {}
    for item in filter(None, map(str.strip, os.environ.get(OPS_VARIABLE, "").split(","))):
        op, _, setting = item.partition("=")
        if op not in OP_NAMES or setting not in _SETTINGS:
            raise ValueError(f"{OPS_VARIABLE} has {item!r}; write OP=on or OP=off, with one of {', '.join(OP_NAMES)}")
        overrides[op] = _SETTINGS[setting]
    return overrides


@cache
def displaces_native(op: str) -> bool:
    """It looks at the current GPU, so it must wait until the engine has chosen one."""
    overrides = read_overrides()
    return overrides[op] if op in overrides else op in _measured_on_this_gpu()


def measured_ops(folders: list[str]) -> frozenset[str]:
    """The ops that have a plan chosen by measurement in one of these architecture folders."""
    from ..bundle.manifest import read_manifest

    measured: set[str] = set()
    for folder in folders:
        try:
            entries = read_manifest(folder).entries
            measured |= {entry.bucket.variant.op for entry in entries if entry.origin in (MEASURED, NEAREST)}
        except BundleError as error:
            LOGGER.warning("taking a bundle's plans as not measured: %s", error)
    return frozenset(measured)


@cache
def _measured_on_this_gpu() -> frozenset[str]:
    if not torch.cuda.is_available():
        return frozenset()
    library = BUNDLE_LAUNCHER.library(torch.device("cuda", torch.cuda.current_device()))
    return measured_ops([index.folder for index in library.bundles.indexes if not index.held])
