"""What takes the place of SGLang's prefill. Where it would keep every chunk's state, we write only the tracked one."""

from collections.abc import Sequence
from typing import Any

from torch import Tensor

from ...compat import sglang as dialect
from ...kernels.prefill.constants import HISTORY_PERIOD
from ...refusals import RefusedOption
from .._hooks import Function

# What the back ends pass through the `**kwargs` of `extend`, and its Triton kernels read.
TRACKING, CHUNK_TABLES = ("track_state", "track_chunk_idx"), ("chunk_indices", "chunk_offsets")


def kda_extend(
    self: Any,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    *,
    ssm_states: Tensor,
    cache_indices: Tensor,
    query_start_loc: Tensor,
    A_log: Tensor | None = None,
    dt_bias: Tensor | None = None,
    lower_bound: float | None = None,
    beta_is_raw: bool = False,
    return_intermediate_states: bool = False,
    track_state: Tensor | None = None,
    track_chunk_idx: Tensor | None = None,
    chunk_indices: Tensor | None = None,
    chunk_offsets: Tensor | None = None,
    **kwargs: Any,
) -> Any:
    # The back end reads the intermediate states only for rows that it tracks without `track_state`.
    rows = kwargs.get("track_ssm_h_src")
    unread = track_state is not None or (rows is not None and not rows.numel())
    result = dialect.chunk_kda(
        q, k, v, g, beta, initial_state=ssm_states, initial_state_indices=cache_indices, use_qk_l2norm_in_kernel=True,
        cu_seqlens=query_start_loc, A_log=A_log, dt_bias=dt_bias, lower_bound=lower_bound, beta_is_raw=beta_is_raw,
        output_intermediate_states=return_intermediate_states and not unread, track_state=track_state,
        track_chunk_idx=track_chunk_idx, chunk_indices=chunk_indices,
        extend_seq_lens_cpu=kwargs.get("extend_seq_lens_cpu"),
    )  # fmt: skip
    return (result, None) if return_intermediate_states and unread else result


def gdn_extend(
    self: Any,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    *,
    ssm_states: Tensor,
    cache_indices: Tensor,
    query_start_loc: Tensor,
    inplace_update: bool = True,
    use_qk_l2norm_in_kernel: bool = True,
    track_state: Tensor | None = None,
    track_chunk_idx: Tensor | None = None,
    chunk_indices: Tensor | None = None,
    chunk_offsets: Tensor | None = None,
    **kwargs: Any,
) -> tuple[Any, None, None]:
    """It returns no intermediate states, so its group makes the back end pass `track_state` whenever it tracks."""
    if not inplace_update:
        raise RefusedOption("kda-aot does not implement inplace_update=False")
    if not _is_triton(self):
        raise RefusedOption(f"kda-aot does not keep the intermediate states that {type(self).__name__} may read")
    out = dialect.chunk_kda(
        q, k, v, g, beta, initial_state=ssm_states, initial_state_indices=cache_indices, cu_seqlens=query_start_loc,
        use_qk_l2norm_in_kernel=use_qk_l2norm_in_kernel, track_state=track_state, track_chunk_idx=track_chunk_idx,
    )  # fmt: skip
    return out, None, None


def always_snapshot(original: Function, kernel: Any, *args: Any, **kwargs: Any) -> bool:
    """SGLang 1.0 asks for `track_state` only in its deterministic mode."""
    return _is_triton(kernel) or original(kernel, *args, **kwargs)


def gdn_extend_before_snapshots(
    self: Any,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    g: Tensor,
    beta: Tensor,
    *,
    ssm_states: Tensor,
    cache_indices: Tensor,
    query_start_loc: Tensor,
    inplace_update: bool = True,
    **kwargs: Any,
) -> tuple[Any, None, None]:
    """For SGLang 0.5. It names no `track_state`, so that it fits no release whose own kernel reads one."""
    return gdn_extend(
        self, q, k, v, g, beta, ssm_states=ssm_states, cache_indices=cache_indices, query_start_loc=query_start_loc,
        inplace_update=inplace_update, track_state=kwargs.get("track_state"),
        track_chunk_idx=kwargs.get("track_chunk_idx"),
    )  # fmt: skip


def their_gdn_extend(original: Function, *args: Any, **kwargs: Any) -> Any:
    """SGLang 0.5's kernel knows nothing of `track_state`, so it is filled from that kernel's intermediate states."""
    result = original(*args, **kwargs)
    if (tracked := kwargs.get("track_state")) is not None:
        chunks = (kwargs["query_start_loc"].diff() + HISTORY_PERIOD - 1) // HISTORY_PERIOD
        history = result[2][0]
        rows = chunks.cumsum(0) - chunks + kwargs["track_chunk_idx"][: len(chunks)]
        tracked[: len(chunks)] = history[rows.clamp(0, len(history) - 1)]
    return result


def gdn_causal_conv1d_fn(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    query_start_loc: Any = None,
    cache_indices: Tensor | None = None,
    has_initial_state: Tensor | None = None,
    conv_states: Tensor | None = None,
    activation: bool | str | None = "silu",
    pad_slot_id: int = -1,
    *,
    seq_lens_cpu: Sequence[int] | None = None,
    block_table: Tensor | None = None,
) -> Tensor:
    """The dialect's convolution, in the argument order of the wrapper that the GDN back end calls."""
    return dialect.causal_conv1d_fn(
        x, weight, bias, conv_states, query_start_loc, None, cache_indices, has_initial_state, activation, pad_slot_id
    )


def _is_triton(kernel: Any) -> bool:
    """Its subclasses call its `extend` for their own ends."""
    return type(kernel).__name__ == "TritonGDNKernel"
