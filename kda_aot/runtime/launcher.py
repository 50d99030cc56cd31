"""The seam between the ops and whatever runs their kernels: bundles when serving, one plan when tuning."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

import torch

from ..catalog.entries import Bucket, Plan, Workload
from ..catalog.specs import KernelSpec


class Address(NamedTuple):
    """A pointer that is known only at launch: bytes into one of the call's tensors."""

    tensor: int
    offset: int = 0


Argument = int | float | Address
# Takes the data pointers of the call's tensors, and launches on the current stream.
Launch = Callable[[Sequence[int]], None]


class Function(Protocol):
    """A loaded kernel."""

    spec: KernelSpec
    scratch_bytes: int  # of global memory, per block

    def bind(self, blocks: int, arguments: Sequence[Argument], scratch: Address | int) -> Launch: ...


class Loaded(NamedTuple):
    plan: Plan
    functions: Sequence[Function]  # in launch order


class Launcher(Protocol):
    takes_cpu_tensors: bool  # otherwise they go to `kda_aot.cpu`

    def load(self, device: torch.device, bucket: Bucket, workload: Workload) -> Loaded: ...


# Calls that were validated and bound, by everything about them but their addresses. They belong to `current()`.
prepared_calls: dict[tuple[Any, ...], Any] = {}
_override: Launcher | None = None


def current() -> Launcher:
    if _override is not None:
        return _override
    from .loader import BUNDLE_LAUNCHER

    return BUNDLE_LAUNCHER


@contextmanager
def using(launcher: Launcher) -> Iterator[None]:
    """Send every op in this process through `launcher`."""
    global _override
    previous, _override = _override, launcher
    prepared_calls.clear()
    try:
        yield
    finally:
        _override = previous
        prepared_calls.clear()
