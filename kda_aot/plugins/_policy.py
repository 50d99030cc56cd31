"""Which of an engine's kernels we take the place of."""

import os
from collections.abc import Iterable
from functools import cache

import torch

from ..bundle.index import Index
from ..catalog.registry import OP_NAMES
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


def measured_ops(indexes: Iterable[Index]) -> frozenset[str]:
    """The ops that have a plan chosen by measurement in one of these bundles."""
    return frozenset(
        variant.op
        for index in indexes
        for variant in index.variants()
        if any(row.measured_on for row in index.rows(variant))
    )


@cache
def _measured_on_this_gpu() -> frozenset[str]:
    if not torch.cuda.is_available():
        return frozenset()
    library = BUNDLE_LAUNCHER.library(torch.device("cuda", torch.cuda.current_device()))
    return measured_ops(index for index in library.bundles.indexes if not index.held)
