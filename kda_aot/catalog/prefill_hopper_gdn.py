"""The fused Hopper prefill for a gate per head."""

from .split import FusedPrefill, fused_kernel

_KERNEL = fused_kernel("hopper_gdn", "kda_aot.kernels.hopper.gdn.kernel")
_CONFIGS = [{"PREFETCH": chunks} for chunks in (0, 2)]
ALGORITHM = FusedPrefill("hopper_gdn", _KERNEL, _CONFIGS, per_head=True, tile_nanoseconds=2600)
