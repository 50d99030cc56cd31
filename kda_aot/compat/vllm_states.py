"""How vLLM's linear-attention layers write states to their cache."""

from torch import Tensor

from ..dispatch.tensors import require_tensor
from ..ops.copy_rows import copy_rows
from ..refusals import RefusedValue
from ._arguments import NULL_BLOCK, first_rows

__all__ = ["scatter_states", "store_cache_checkpoints"]


def scatter_states(state: Tensor, src: Tensor, indices: Tensor) -> None:
    """`state[indices] = src`, rounded to the pool's dtype. Slot 0 is ordinary."""
    if require_tensor("src", src).shape[:1] != require_tensor("indices", indices).shape:
        raise RefusedValue(f"indices must have one entry for each row of src, not shape {list(indices.shape)}")
    copy_rows(src, state, indices)


def store_cache_checkpoints(
    checkpoint_offsets: Tensor,
    state_indices: Tensor,
    *,
    raw_qkv: Tensor,
    conv_state: Tensor,
    cu_seqlens: Tensor,
    recurrent_checkpoint: Tensor | None = None,
    recurrent_state: Tensor | None = None,
    recurrent_rows: Tensor | None = None,
    state_len: int | None = None,
) -> None:
    """Give slot `state_indices[n]` the states of sequence n after `checkpoint_offsets[n]` tokens, unless either is 0.

    The convolution's state is the `state_len` rows of `raw_qkv` before that point. The recurrent one is row
    `recurrent_rows[n]`, or row n, of `recurrent_checkpoint`.
    """
    sequences = len(require_tensor("checkpoint_offsets", checkpoint_offsets))
    slots = first_rows(state_indices, sequences)
    columns = require_tensor("conv_state", conv_state).shape[-1] if state_len is None else state_len
    if recurrent_checkpoint is not None:
        copy_rows(
            recurrent_checkpoint, require_tensor("recurrent_state", recurrent_state), slots,
            source_rows=first_rows(recurrent_rows, sequences), flags=checkpoint_offsets > 0, pad_row=NULL_BLOCK,
        )  # fmt: skip
    if len(require_tensor("raw_qkv", raw_qkv)) >= columns:
        back = checkpoint_offsets - columns
        copy_rows(
            raw_qkv.unfold(0, columns, 1), conv_state[..., :columns], slots,
            source_rows=cu_seqlens[:sequences] + back, flags=back >= 0, pad_row=NULL_BLOCK,
        )  # fmt: skip
