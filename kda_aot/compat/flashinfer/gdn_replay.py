"""FlashInfer's ReplaySSM for Gated DeltaNet: a verification logs its tokens, and a commit reruns those accepted."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...ops.replay import verify_logging
from ...options import Batch, Rule
from ...refusals import RefusedValue
from .._arguments import state_shape, token_shape
from .._replay import VERIFY_LOG, rerun_tokens, token_log
from .checks import Inputs, require_floats, require_room

_COMMIT_LOG = "rawv_cache", "rawk_cache", "g_cache", "beta_cache"


def verify_into_log(
    inputs: Inputs,
    pool: Tensor,
    log: Sequence[Tensor | None],
    parents: Tensor | None,
    rule: Rule,
    batch: Batch,
    out: Tensor,
) -> None:
    """`log` is the four replayssm_* arguments of `gated_delta_rule_mtp`."""
    if any(part is None for part in log):
        raise RefusedValue("cache_replayssm needs replayssm_rawv, replayssm_rawk, replayssm_g and replayssm_beta")
    q, k, v, a, b = inputs
    (_, length, key_heads, keys), (slots, heads, values, _) = token_shape("q", q), state_shape("initial_state", pool)
    rawv = require_floats("replayssm_rawv", log[0], q, slots, heads, None, values)
    require_room("replayssm_rawv", rawv, length)
    room = rawv.shape[2]
    rawk = require_floats("replayssm_rawk", log[1], q, slots, key_heads, room, keys)
    if rawv.dtype != rawk.dtype:
        raise RefusedValue(f"replayssm_rawv is {rawv.dtype}, but replayssm_rawk is {rawk.dtype}")
    gates = require_floats("replayssm_g", log[2], q, slots, heads, room)
    betas = require_floats("replayssm_beta", log[3], q, slots, heads, room)
    if q.dtype == torch.float16 and rawk.dtype == torch.bfloat16:
        # As in FlashInfer, so that the outputs come from the very tokens that the commit will rerun.
        q, k, v, a, b = (require_tensor(name, x).bfloat16() for name, x in zip("qkvab", inputs, strict=True))
    ring, form = token_log(VERIFY_LOG, rawv, rawk, gates, betas)
    verify_logging(q, k, v, a, b, pool, ring, form, rule=rule, batch=batch, parents=parents, out=out)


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
    if null_block_id < -1:
        raise RefusedValue(f"null_block_id must be at least -1, not {null_block_id}")
    log = token_log(_COMMIT_LOG, rawv_cache, rawk_cache, g_cache, beta_cache)
    slots, tracking = require_tensor("state_indices", state_indices), (track_state_indices, track_steps)
    rerun_tokens(checkpoint_state, log, slots, accept_lens, tracking, use_qk_l2norm, null_block_id, accept_paths)
