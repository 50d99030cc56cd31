"""The GPU architectures that can be built for, and their limits."""

import os
from typing import NamedTuple

RETARGET_VARIABLE = "KDA_AOT_RETARGET"


class Target(NamedTuple):
    name: str
    backend: str  # "cuda" or "hip"
    shared_bytes: int  # the most that one block may use
    tensor_columns: int = 0  # of tensor memory, likewise
    assembled_for: str = ""  # only where another architecture stands in, and runs this one's PTX

    @property
    def capability(self) -> int:
        """The CUDA compute capability times ten, as the kernels see it; 0 on AMD."""
        return int(self.name[2:].partition("-")[0]) if self.backend == "cuda" else 0

    @property
    def hardware(self) -> "Target":
        """The architecture that its binaries load on."""
        return TARGETS[self.assembled_for] if self.assembled_for else self

    @property
    def warp_size(self) -> int:
        return 64 if self.name.startswith("gfx9") else 32

    @property
    def suffix(self) -> str:
        return ".cubin" if self.backend == "cuda" else ".hsaco"

    @property
    def converts_fp8(self) -> bool:
        """Whether the kernels leave rounding to e4m3 to the GPU's own instruction."""
        return self.capability >= 90

    @property
    def dependent_launch(self) -> bool:
        """Whether a kernel may start while its predecessor in the stream drains."""
        return self.capability >= 90


_KIB = 1024
TARGETS = {
    target.name: target
    for target in (
        Target("sm80", "cuda", 163 * _KIB),
        Target("sm86", "cuda", 99 * _KIB),
        Target("sm87", "cuda", 163 * _KIB),
        Target("sm89", "cuda", 99 * _KIB),
        Target("sm90", "cuda", 227 * _KIB),
        Target("sm100", "cuda", 227 * _KIB, 512),
        Target("sm103", "cuda", 227 * _KIB, 512),
        Target("sm110", "cuda", 227 * _KIB, 512),
        Target("sm120", "cuda", 99 * _KIB),
        Target("sm121", "cuda", 99 * _KIB),
        Target("gfx90a", "hip", 64 * _KIB),
        Target("gfx942", "hip", 64 * _KIB),
        Target("gfx950", "hip", 160 * _KIB),
        Target("gfx1100", "hip", 64 * _KIB),
        Target("gfx1151", "hip", 64 * _KIB),
        Target("gfx1201", "hip", 64 * _KIB),
    )
}
# For testing a target without its GPU. Each has a name of its own, and so its own source hashes, folders and records.
# From sm100 on, the PTX has instructions that sm90 lacks.
RETARGETED = {
    name: TARGETS[name]._replace(name=f"{name}-on-sm90", assembled_for="sm90") for name in ("sm80", "sm86", "sm89")
}
KNOWN_TARGETS = TARGETS | {target.name: target for target in RETARGETED.values()}


class RetargetError(ValueError):
    """The switch names no target that this GPU can stand in for."""


def retargeting() -> Target | None:
    """What the switch asks for, if it is set."""
    text = os.environ.get(RETARGET_VARIABLE, "")
    if (name := text.strip().lower()) and name not in RETARGETED:
        raise RetargetError(f"{RETARGET_VARIABLE} must be one of {', '.join(RETARGETED)}, not {text!r}")
    return RETARGETED.get(name)


def treated_as(architecture: str) -> str:
    """The name of the target that serves a GPU of this architecture."""
    if (target := retargeting()) and target.assembled_for != architecture:
        raise RetargetError(f"{RETARGET_VARIABLE} needs an {target.assembled_for} GPU, but this one is {architecture}")
    return target.name if target else architecture


def describe_retargeting(target: Target) -> str:
    """For whatever reports a result from it."""
    code, gpu = f"sm{target.capability}", target.assembled_for
    return f"kda-aot ran its {code} PTX, assembled for an {gpu} GPU. This is no measurement of an {code} GPU."
