"""Which of an engine's kernels we take the place of. Ask only once the engine has chosen its GPU."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import torch

from ..bundle.index import BundleError, Index, read_index
from ..bundle.places import bundle_folders
from ..bundle.read_errors import raise_shortage
from ..catalog.registry import OP_NAMES
from ..catalog.targets import KNOWN_TARGETS
from ..runtime.drivers.opening import describe_gpu
from ..switches import parse_switch

OPS_VARIABLE = "KDA_AOT_PLUGIN_OPS"
# A hook that has moved to an op of its own still obeys the setting of its former op.
_FORMER_OPS = {"post_conv": "gate"}


class Gpu(NamedTuple):
    name: str
    architecture: str


def read_overrides() -> dict[str, bool]:
    """From the likes of `prefill=on,norm=off`."""
    overrides = {}
    for item in filter(None, map(str.strip, os.environ.get(OPS_VARIABLE, "").split(","))):
        op, _, text = item.partition("=")
        if op not in OP_NAMES or (setting := parse_switch(text)) is None:
            raise ValueError(f"{OPS_VARIABLE} has {item!r}; write OP=on or OP=off, with one of {', '.join(OP_NAMES)}")
        overrides[op] = setting
    return {op: overrides[former] for op, former in _FORMER_OPS.items() if former in overrides} | overrides


def current_gpu() -> Gpu | None:
    """None where the engine runs on the CPU. It makes no context."""
    if torch.cuda.is_available():
        return Gpu(*describe_gpu(torch.cuda.current_device()))
    other = torch.accelerator.current_accelerator(check_available=True)
    return Gpu("this accelerator", other.type) if other else None


def is_supported(gpu: Gpu | None) -> bool:
    return gpu is None or gpu.architecture in KNOWN_TARGETS


def displaces_native(op: str, gpu: Gpu | None) -> bool:
    overrides = read_overrides()
    return overrides[op] if op in overrides else gpu is not None and op in _measured_on(gpu, tuple(bundle_folders()))


def measured_ops(indexes: Iterable[Index], gpu_name: str) -> frozenset[str]:
    """The ops that have a plan chosen by a measurement on this model of GPU."""
    return frozenset(
        variant.op
        for index in indexes
        for variant in index.variants()
        if any(row.measured_on == gpu_name for row in index.rows(variant))
    )


@cache
def _measured_on(gpu: Gpu, folders: tuple[str, ...]) -> frozenset[str]:
    return measured_ops(_indexes(folders, gpu.architecture), gpu.name)


def _indexes(folders: Iterable[str], architecture: str) -> Iterator[Index]:
    for folder in folders:
        try:
            if index := read_index(os.path.join(folder, architecture), architecture):
                yield index
        except BundleError as error:
            raise_shortage(error)  # the loader reports any other fault
