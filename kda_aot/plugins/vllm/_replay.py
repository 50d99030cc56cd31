"""What takes the place of RecoverSSM's commit."""

from functools import wraps
from typing import Any

from ...compat.vllm_replay import kda_recoverssm_commit
from ...refusals import RefusedOption
from .._policy import current_gpu, displaces_native

# Of the commit's context.
READS = (
    "backend", "conv_states", "checkpoints", "correction_caches", "kg_caches", "conv_state_base_addrs",
    "state_base_addrs", "correction_cache_base_addrs", "kg_cache_base_addrs", "A_log", "dt_bias", "lower_bound",
    "spec_query_len",
)  # fmt: skip


@wraps(kda_recoverssm_commit)
def commit(self: Any, *args: Any, **kwargs: Any) -> None:
    """Whether vLLM's kernel is a native one is known only from the context."""
    if self.backend != "triton" and not displaces_native("ring_commit", current_gpu()):
        raise RefusedOption(f"its {self.backend} kernel stays, as kda-aot's commit was not measured on this GPU")
    kda_recoverssm_commit(self, *args, **kwargs)
