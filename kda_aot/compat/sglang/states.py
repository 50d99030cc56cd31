"""SGLang's state copies, for its prefix cache and for accepted drafts. An index out of range skips its row."""

from collections.abc import Sequence

from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...ops.copy_rows import copy_rows
from .._arguments import first_rows

_TRACK_NONE, _TRACK_FINAL_STATE, _TRACK_CHUNK_STATE = range(3)


def track_mamba_states_if_needed(
    conv_states: Tensor,
    ssm_states: Tensor,
    cache_indices: Tensor,
    mamba_track_mask: Tensor,
    mamba_track_indices: Tensor,
    batch_size: int,
    check_freed_slots: bool = False,
) -> None:
    """Copy both states of each masked sequence to its tracking slot. Freed slots are always skipped."""
    _track((conv_states, ssm_states), cache_indices, mamba_track_mask, mamba_track_indices, batch_size, layered=False)


def track_mamba_states_all_layers(
    conv_states_pool: Tensor,
    ssm_states_pool: Tensor,
    cache_indices: Tensor,
    mamba_track_mask: Tensor,
    mamba_track_indices: Tensor,
    batch_size: int,
    check_freed_slots: bool = False,
) -> None:
    """`track_mamba_states_if_needed` for pools of [layers, slots, ...]."""
    pools = conv_states_pool, ssm_states_pool
    _track(pools, cache_indices, mamba_track_mask, mamba_track_indices, batch_size, layered=True)


def fused_mamba_state_scatter_with_mask(
    dst: Tensor, src: Tensor, dst_indices_raw: Tensor, step_indices_raw: Tensor, src_indices_raw: Tensor | None = None
) -> None:
    """`dst[:, dst_indices_raw[n]] = src[:, src_indices_raw[n], step_indices_raw[n]]`. The default source is row n."""
    steps = require_tensor("step_indices_raw", step_indices_raw)
    copy_rows(src, dst, dst_indices_raw, source_rows=src_indices_raw, steps=steps, layered=True)


fused_conv_window_scatter_with_mask = fused_mamba_state_scatter_with_mask


def fused_conv_window_scatter_multi(
    pairs: Sequence[tuple[Tensor, Tensor]],
    dst_indices_raw: Tensor,
    step_indices_raw: Tensor,
    dst_indices2_raw: Tensor | None = None,
    step_indices2_raw: Tensor | None = None,
) -> None:
    """`fused_conv_window_scatter_with_mask` for each (dst, src), with one set of indices or two."""
    for dst, src in pairs:
        fused_conv_window_scatter_with_mask(dst, src, dst_indices_raw, step_indices_raw)
        if step_indices2_raw is not None:
            slots = require_tensor("dst_indices2_raw", dst_indices2_raw)
            fused_conv_window_scatter_with_mask(dst, src, slots, step_indices2_raw)


def kda_track_conv_window(
    conv_pool: Tensor, x: Tensor, track_mode: Tensor, track_conv_start: Tensor, track_dst: Tensor, num_tokens: Tensor
) -> None:
    """Give each tracked slot of [slots, taps, channels] the rows of x from `track_conv_start` on."""
    rows, taps = len(require_tensor("track_mode", track_mode)), require_tensor("conv_pool", conv_pool).shape[-2]
    if len(require_tensor("x", x)) >= taps:
        copy_rows(
            x.unfold(0, taps, 1).mT, conv_pool, first_rows(track_dst, rows),
            source_rows=first_rows(track_conv_start, rows), flags=track_mode != _TRACK_NONE,
        )  # fmt: skip


def kda_track_ssm_state(
    ssm_pool: Tensor, h_track: Tensor, track_mode: Tensor, track_dst: Tensor, cache_indices: Tensor
) -> None:
    """Give each tracked slot its sequence's final state, or its row of `h_track`, as the mode says."""
    rows = len(require_tensor("track_mode", track_mode))
    targets, slots = first_rows(track_dst, rows), first_rows(cache_indices, rows)
    copy_rows(ssm_pool, ssm_pool, targets, source_rows=slots, flags=track_mode == _TRACK_FINAL_STATE)
    copy_rows(h_track, ssm_pool, targets, flags=track_mode == _TRACK_CHUNK_STATE)


def _track(pools: Sequence[Tensor], slots: Tensor, mask: Tensor, targets: Tensor, rows: int, layered: bool) -> None:
    slots, mask, targets = (first_rows(table, rows) for table in (slots, mask, targets))
    for pool in pools:
        copy_rows(pool, pool, targets, source_rows=slots, flags=mask, layered=layered)
