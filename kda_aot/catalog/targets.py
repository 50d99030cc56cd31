"""The GPU architectures that can be built for, and their limits."""

from typing import NamedTuple


class Target(NamedTuple):
    name: str
    backend: str  # "cuda" or "hip"
    shared_bytes: int  # the most that one block may use
    tensor_columns: int = 0  # of tensor memory, likewise

    @property
    def capability(self) -> int:
        """The CUDA compute capability times ten; 0 on AMD."""
        return int(self.name[2:]) if self.backend == "cuda" else 0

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
