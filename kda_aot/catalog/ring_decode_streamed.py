"""Ring decode on Hopper, with a flush in one pass over the state."""

from .entries import Bucket, Config, Kernel, Workload
from .ring import is_streamed, step_constants
from .ring_decode import RingDecode, kernel_arguments
from .targets import Target


def _config(block_v: int, strip: int, prefetch: int, stages: int = 3, fold_stages: int = 2) -> Config:
    tiles = {"BLOCK_V": block_v, "STRIP": strip, "PREFETCH": prefetch}
    return tiles | {"STAGES": stages, "FOLD_STAGES": fold_stages, "num_warps": 1}


class Streamed(RingDecode):
    def applies(self, bucket: Bucket, target: Target) -> bool:
        return is_streamed(bucket, target)

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        states = bucket.heads * workload.sequences
        if bucket.variant.get("state") == "fp32":
            if states <= 256:
                return [_config(32, 16, 16), _config(64, 16, 16, fold_stages=3), _config(16, 16, 16, 1, 1)]
            return [_config(64, 16, 16, fold_stages=3), _config(64, 16, 16), _config(32, 16, 16)]
        if states <= 64:
            return [_config(32, 32, 32, stages=1), _config(16, 16, 16, 1, 1)]
        deep = _config(64, 32, 32, fold_stages=3)
        return [_config(64, 32, 32), {**deep, "maxnreg": 168}, {**deep, "BLOCK_V": 128}]


ALGORITHM = Streamed(
    Kernel("ring_decode_streamed", "kda_aot.kernels.ring.decode_streamed", kernel_arguments, step_constants)
)
