"""The fused Hopper prefill for a gate per channel."""

from .split import FusedPrefill, fused_kernel

_KERNEL = fused_kernel("hopper_prefill", "kda_aot.kernels.hopper.kda.kernel")
ALGORITHM = FusedPrefill("hopper", _KERNEL, [{}], per_head=False, tile_nanoseconds=4100)
