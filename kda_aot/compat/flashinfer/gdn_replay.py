"""The commit of FlashInfer's ReplaySSM for Gated DeltaNet."""

from torch import Tensor

from ...refusals import RefusedValue
from .._replay import rerun_tokens, token_log


def gated_delta_rule_replayssm_commit(
    checkpoint_state: Tensor,
    rawv_cache: Tensor,
    rawk_cache: Tensor,
    g_cache: Tensor,
    beta_cache: Tensor,
    state_indices: Tensor,
    accept_lens: Tensor,
    accept_paths: Tensor | None = None,
    *,
    track_state_indices: Tensor | None = None,
    track_steps: Tensor | None = None,
    use_qk_l2norm: bool = True,
    null_block_id: int = -1,
    backend: str = "auto",
) -> None:
    """Rerun, in every layer, the accepted tokens that `gated_delta_rule_mtp` logged. In a tree, a path lists them."""
    if (track_state_indices is None) != (track_steps is None):
        raise RefusedValue("track_state_indices and track_steps go together")
    log, tracking = token_log(rawv_cache, rawk_cache, g_cache, beta_cache), (track_state_indices, track_steps)
    rerun_tokens(
        checkpoint_state, log, state_indices, accept_lens, tracking, use_qk_l2norm, null_block_id, accept_paths
    )
