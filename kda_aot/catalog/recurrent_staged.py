"""The recurrence of drafts on Hopper, with a window of tokens staged in shared memory."""

from ..kernels.common.constants import ADMIT_AT_END, ADMIT_WITH_INPUTS
from .algorithm import Grid, Problem, SingleKernel
from .delta_rule import PER_HEAD, gate_constants, state_constants
from .entries import Bucket, Config, Kernel, Value, Variant, Workload, launch_constants
from .recurrent import grid_of_tiles, is_staged, kernel_arguments
from .targets import Target

# Below so many states, latency decides. Only the fewest leave room for the next kernel's blocks.
_FEW_STATES, _SPARSE_STATES = 128, 16


def _constants(variant: Variant, target: Target) -> dict[str, Value]:
    return launch_constants(variant, target) | gate_constants(variant) | state_constants(target)


def _config(block_v: int, lanes: int = 8, prefetch: int = 0, admit: int = ADMIT_WITH_INPUTS) -> Config:
    return {"BLOCK_V": block_v, "LANES": lanes, "PREFETCH": prefetch, "DEPENDENT_LAUNCH": admit, "num_warps": 4}


class Staged(SingleKernel):
    def applies(self, bucket: Bucket, target: Target) -> bool:
        return is_staged(bucket.variant, target)

    def configs(self, bucket: Bucket, workload: Workload, target: Target) -> list[Config]:
        if workload.sequences * bucket.heads <= _SPARSE_STATES:
            # 16 rows with an early admission tie in the tuner, but are a sixth slower where `accepted` picks the slot.
            return [_config(32, prefetch=1), _config(32), _config(16, admit=ADMIT_AT_END)]
        if workload.sequences * bucket.heads < _FEW_STATES:
            # Up to 32 states, an early admission wins in the tuner, but loses to vLLM where `accepted` picks the slot.
            return [_config(32, admit=ADMIT_AT_END), _config(16, admit=ADMIT_AT_END)]
        # The tuner's drafts keep their states, and wait on memory whatever the tile. Those that keep none take the
        # same plan and are bound by arithmetic, which smaller tiles would nearly double.
        if bucket.variant.get("state") == "fp32":
            return [_config(64), _config(64, admit=ADMIT_AT_END)]
        registers = 128 if bucket.variant.get("g") == PER_HEAD else 168  # four blocks to a multiprocessor, or three
        return [
            {**_config(64, lanes=4, admit=when), "maxnreg": registers} for when in (ADMIT_WITH_INPUTS, ADMIT_AT_END)
        ]

    def grid(self, config: Config, problem: Problem) -> Grid:
        return grid_of_tiles(config, problem)


# Loop strength reduction would keep the addresses of a next window, which few drafts have, in registers.
ALGORITHM = Staged(
    Kernel("staged_recurrent", "kda_aot.kernels.decode.staged", kernel_arguments, _constants, llvm_flags="disable-lsr")
)
