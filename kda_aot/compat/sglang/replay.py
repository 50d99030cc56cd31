"""SGLang's ReplaySSM: ring decode, the commit of KDA's drafts, and Gated DeltaNet's circular verification."""

from functools import wraps
from typing import Any

import torch
from torch import Tensor

from ...dispatch.ring import LogForm
from ...dispatch.tensors import require_tensor
from ...ops.replay import commit_log, verify_logging
from ...options import Batch
from ...refusals import RefusedValue, refuse
from ...ring_options import Cursor, Ring
from .._arguments import first_rows, make_rule
from .._replay import decode_rows_on_ring, pad_slot_of, rerun_tokens, token_log

_COMMIT_LOG = "rawv_cache", "rawk_cache", "gk_cache", "beta_cache"


def fused_recurrent_linear_replayssm_decode(
    mixed_qkv: Tensor,
    a: Tensor,
    b: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    scale: float | None,
    initial_state: Tensor,
    d_cache: Tensor,
    k_cache: Tensor,
    g_cache: Tensor,
    out: Tensor,
    ssm_state_indices: Tensor,
    write_pos: Tensor,
    force_flush: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = False,
    is_kda: bool = False,
    block_v: int | None = None,
    num_warps: int = 1,
    num_stages: int = 3,
    nk: int = 2,
) -> tuple[Tensor, Tensor]:
    """One token for each row of [batch, q|k|v], on rings that start at 0. The last four only tune SGLang's kernel."""
    if require_tensor("a", a).ndim != 2 + bool(is_kda):
        raise RefusedValue(f"a must have shape [batch, value heads{', K' * bool(is_kda)}], not {list(a.shape)}")
    rule = make_rule(A_log, dt_bias, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale)
    return decode_rows_on_ring(
        out, mixed_qkv, a, b, initial_state, Ring(updates=d_cache, keys=k_cache, gates=g_cache), ssm_state_indices,
        write_pos, force_flush, rule, pad_slot=-1, fills=False,
    )  # fmt: skip


def commit_kda_replayssm_spec_all_layers(
    checkpoint_state: Tensor,
    rawv_cache: Tensor,
    rawk_cache: Tensor,
    gk_cache: Tensor,
    beta_cache: Tensor,
    ssm_state_indices: Tensor,
    accept_lens: Tensor,
    max_cache_len: int,
    num_k_heads: int,
    mamba_track_indices: Tensor | None = None,
    mamba_steps_to_track: Tensor | None = None,
    use_qk_l2norm_in_kernel: bool = True,
    null_block_id: int = 0,
    ring_indices: Tensor | None = None,
) -> None:
    """Rerun the accepted tokens that `cache_ring` logged. The tensors' shapes give the length and the key heads."""
    log = token_log(_COMMIT_LOG, rawv_cache, rawk_cache, gk_cache, beta_cache)
    rerun_tokens(
        checkpoint_state, log, require_tensor("ssm_state_indices", ssm_state_indices), accept_lens,
        (mamba_track_indices, mamba_steps_to_track), use_qk_l2norm_in_kernel, null_block_id, rows=ring_indices,
    )  # fmt: skip


commit_kda_replayssm_spec = commit_kda_replayssm_spec_all_layers  # the same, with no axis of layers


def gdn_replayssm_spec_decode(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    a: Tensor,
    b: Tensor,
    A_log: Tensor,
    dt_bias: Tensor,
    checkpoint_state: Tensor,
    d_cache: Tensor,
    k_cache: Tensor,
    g_cache: Tensor,
    rawv_cache: Tensor | None,
    rawk_cache: Tensor | None,
    beta_cache: Tensor | None,
    out: Tensor,
    query_start_loc: Tensor,
    ssm_state_indices: Tensor,
    replay_indices: Tensor,
    write_pos: Tensor,
    cache_base: Tensor,
    is_flush: Tensor,
    max_cache_len: int,
    max_spec_len: int,
    scale: float | None = None,
    use_qk_l2norm_in_kernel: bool = True,
    null_block_id: int = 0,
    block_v: int = 64,
    num_warps: int = 1,
    num_stages: int = 2,
    nk: int = 2,
    bs_min: int = 4,
    block_v_flush: int = 64,
    num_warps_flush: int = 1,
    num_stages_flush: int = 2,
    nk_flush: int = 2,
    launch_mode: str = "both",
    dot_precision: str = "tf32",
) -> Tensor:
    """Decode drafts from the pool and a request's pending records, and log them. The pool is only read.

    Any `rawv_cache` and `rawk_cache` receive what rounding the records lost. A row is computed whatever its `is_flush`.
    """
    refuse(**{f"launch_mode={launch_mode!r}": launch_mode != "verify"}, beta_cache=beta_cache)
    sequences = require_tensor("query_start_loc", query_start_loc).numel() - 1
    return verify_logging(
        q, k, v, a, b, checkpoint_state, Ring(updates=d_cache, keys=k_cache, gates=g_cache),
        LogForm(update_residuals=rawv_cache, key_residuals=rawk_cache, by_row=True),
        cursor=Cursor(count=write_pos, start=cache_base, rows=first_rows(replay_indices, sequences)),
        rule=make_rule(A_log, dt_bias, raw_gate=True, raw_beta=True, normalize=use_qk_l2norm_in_kernel, scale=scale),
        batch=Batch(
            cu_seqlens=query_start_loc, slots=first_rows(ssm_state_indices, sequences),
            pad_slot=pad_slot_of(null_block_id),
        ),
        out=out,
    )  # fmt: skip


def fold_circular_log(
    *,
    checkpoint_state: Tensor,
    d_cache: Tensor,
    k_cache: Tensor,
    g_cache: Tensor,
    d_residual_cache: Tensor | None,
    k_residual_cache: Tensor | None,
    state_batch_indices: Tensor,
    replay_indices: Tensor,
    write_pos: Tensor,
    cache_base: Tensor,
    is_flush: Tensor,
    accept_lens: Tensor,
    mamba_track_indices: Tensor | None = None,
    mamba_steps_to_track: Tensor | None = None,
    null_block_id: int = -1,
) -> None:
    """Fold the flagged requests' records into every layer, and keep the tracked states. No cursor moves."""
    sequences = require_tensor("state_batch_indices", state_batch_indices).numel()
    rows = first_rows(require_tensor("replay_indices", replay_indices), sequences)
    commit_log(
        checkpoint_state, Ring(updates=d_cache, keys=k_cache, gates=g_cache),
        LogForm(update_residuals=d_residual_cache, key_residuals=k_residual_cache, by_row=True),
        cursor=Cursor(
            count=write_pos, start=require_tensor("cache_base", cache_base), rows=rows,
            flush=require_tensor("is_flush", is_flush),
        ),
        slots=state_batch_indices, pad_slot=pad_slot_of(null_block_id), accepted=first_rows(accept_lens, sequences),
        checkpoints=(first_rows(mamba_track_indices, sequences), first_rows(mamba_steps_to_track, sequences)),
    )  # fmt: skip


@wraps(fold_circular_log, assigned=())  # for its signature
def commit_gdn_replayssm_circular(**arguments: Any) -> None:
    """Fold the flagged requests' records into every layer, keep the tracked states, and then move those cursors."""
    fold_circular_log(**arguments)
    _move_cursors(**arguments)


def _move_cursors(
    checkpoint_state: Tensor, d_cache: Tensor, state_batch_indices: Tensor, replay_indices: Tensor, write_pos: Tensor,
    cache_base: Tensor, is_flush: Tensor, null_block_id: int = -1, **_: Any,
) -> None:  # fmt: skip
    rows = replay_indices[: len(state_batch_indices)]
    live = (state_batch_indices > null_block_id) & (state_batch_indices < checkpoint_state.shape[-4])
    is_listed = (rows[:, None] == torch.arange(len(write_pos), device=rows.device)) & live[:, None]
    folded = is_listed.any(0) & (is_flush != 0)
    cache_base.copy_(((cache_base + write_pos) % d_cache.shape[-2]).where(folded, cache_base))
    write_pos.masked_fill_(folded, 0)
    is_flush.masked_fill_(folded, 0)
