"""Logging verification on Hopper, with one warp for many rows of a state."""

from collections.abc import Sequence

from .entries import Bucket, Config, Kernel, Plan, Workload
from .ring import is_streamed, step_constants
from .ring_verify import RingVerify, kernel_arguments
from .targets import Target


def _config(block_v: int, prefetch: int, stages: int = 3, fold_stages: int = 2) -> Config:
    tiles = {"BLOCK_V": block_v, "STRIP": 16, "TOKENS": 4, "PREFETCH": prefetch}
    return tiles | {"STAGES": stages, "FOLD_STAGES": fold_stages, "num_warps": 1}


def _fills_the_gpu(bucket: Bucket, workload: Workload) -> bool:
    """With fewer states, one warp for each takes longer than the portable kernel's four."""
    return bucket.heads * workload.sequences >= 768


class Streamed(RingVerify):
    def applies(self, bucket: Bucket, target: Target) -> bool:
        return is_streamed(bucket, target)

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        if bucket.variant.get("state") == "fp32":
            return [_config(128, 16), _config(64, 16), _config(128, 32, fold_stages=3)]
        wide, narrow = _config(128, 32, 4, 3), _config(64, 32, fold_stages=3)
        return [narrow, wide] if bucket.variant.get("v") % 128 else [wide, narrow]  # a partly filled wide tile spills

    def defaults(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        return super().defaults(bucket, workload, target) if _fills_the_gpu(bucket, workload) else []

    def candidates(self, bucket: Bucket, workload: Workload, target: Target) -> Sequence[Plan]:
        return super().candidates(bucket, workload, target) if _fills_the_gpu(bucket, workload) else []


ALGORITHM = Streamed(
    Kernel("ring_verify_streamed", "kda_aot.kernels.ring.verify_streamed", kernel_arguments, step_constants)
)
