"""What takes the place of SGLang's prefill. Where it would keep every chunk's state, we write only the tracked one."""

from functools import wraps
from typing import Any

from torch import Tensor

from ...compat import sglang as dialect
from ...kernels.prefill.constants import HISTORY_PERIOD
from ...refusals import refuse
from .._policy import displaces_native
from .._routing import Function

_KDA_KERNEL = dialect.TritonKDAKernel()


@wraps(dialect.TritonKDAKernel.extend)
def kda_extend(self: Any, *args: Any, return_intermediate_states: bool = False, **kwargs: Any) -> Any:
    # The back end reads the intermediate states only for rows that it tracks without `track_state`.
    rows = kwargs.get("track_ssm_h_src")
    unread = kwargs.get("track_state") is not None or (rows is not None and not rows.numel())
    result = _KDA_KERNEL.extend(*args, return_intermediate_states=return_intermediate_states and not unread, **kwargs)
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
    **kwargs: Any,
) -> tuple[Any, None, None]:
    """The hook declares `supports_track_state_snapshot`, so the back end passes `track_state` when it tracks."""
    refuse(**{"inplace_update=False": not inplace_update})
    out = dialect.chunk_kda(
        q, k, v, g, beta, initial_state=ssm_states, initial_state_indices=cache_indices, use_qk_l2norm_in_kernel=True,
        cu_seqlens=query_start_loc, track_state=kwargs.get("track_state"),
        track_chunk_idx=kwargs.get("track_chunk_idx"),
    )  # fmt: skip
    return out, None, None


def their_gdn_extend(original: Function, *args: Any, **kwargs: Any) -> Any:
    """SGLang's own kernel knows nothing of `track_state`, so it is filled from that kernel's intermediate states."""
    result = original(*args, **kwargs)
    if (tracked := kwargs.get("track_state")) is not None:
        chunks = (kwargs["query_start_loc"].diff() + HISTORY_PERIOD - 1) // HISTORY_PERIOD
        history = result[2][0]
        rows = chunks.cumsum(0) - chunks + kwargs["track_chunk_idx"][: len(chunks)]
        tracked[: len(chunks)] = history[rows.clamp(0, len(history) - 1)]
    return result


def gdn_prefill_default(original: Function, model_runner: Any) -> str | None:
    """None keeps the Triton back end, which is hooked. A back end that the user names never comes here."""
    return None if displaces_native("prefill") else original(model_runner)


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
    **kwargs: Any,
) -> Tensor:
    """The dialect's convolution, in the argument order of the wrapper that the GDN back end calls."""
    return dialect.causal_conv1d_fn(
        x, weight, bias, conv_states, query_start_loc, None, cache_indices, has_initial_state, activation, pad_slot_id
    )
