"""What a binding offers: a device, the kernels that are loaded on it, and why a load failed."""

from collections.abc import Callable, Sequence
from typing import Protocol

from ...catalog.binaries import Binary
from ...catalog.specs import KernelSpec

# Takes the count of blocks and the values that `bind` left open, and launches on the current stream.
Launch = Callable[[int, Sequence[int]], None]

# What a load answers to a bad image, symbol or size, or to code for another GPU or driver. HIP has CUDA's numbers.
_FAULTS_OF_A_BINARY = frozenset({1, 98, 200, 209, 218, 221, 222, 223, 224, 225, 300, 302, 303, 500, 801})


class DriverError(RuntimeError):
    """The GPU driver refused a call."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status

    @property
    def blames_binary(self) -> bool:
        """Of a failed load. Otherwise the process was at fault: short of memory, say, or after a kernel's crash."""
        return self.status in _FAULTS_OF_A_BINARY


class Function(Protocol):
    """A loaded kernel."""

    spec: KernelSpec
    scratch_bytes: int  # of global memory, per block

    def bind(self, arguments: Sequence[float | None]) -> Launch:
        """Takes the spec's parameters, then the address of that memory. None stands for one that each launch gives."""


class Device(Protocol):
    """One GPU, through its vendor's driver. Modules are never unloaded: a captured graph may still need them."""

    architecture: str  # as `Target.name`, though it may be none that can be built for
    driver_version: int  # 13000 for CUDA 13.0
    shared_bytes: int  # the most that one block may use

    def load(self, spec: KernelSpec, binary: Binary) -> Function: ...
