"""The causal depthwise convolution, for prefill and for decode."""

from torch import Tensor

from ..dispatch.batch import DEFAULT_BATCH, split_batch
from ..dispatch.jobs.conv import CONV, CONV_UPDATE
from ..dispatch.jobs.conv_drafts import split_links
from ..dispatch.tensors import dense_like, require_tensor, start_together
from ..options import Batch


def causal_conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None = None,
    state: Tensor | None = None,
    *,
    batch: Batch = DEFAULT_BATCH,
    silu: bool = False,
    out: Tensor | None = None,
) -> Tensor:
    """Convolve each channel of whole prompts with its own filter, in fp32, and return the output.

    Args:
        x: [batch, tokens, C], or [tokens, C]: one sequence, or those of `batch.cu_seqlens`. It is rounded to the
            dtype of `state` first.
        weight: [C, W], W from 2 to 7. The last tap meets the current token.
        bias: [C].
        state: [slots, C, W - 1 or more]. Its first W - 1 columns hold the inputs before x, oldest first, and are
            updated in place. None starts from zero.
        silu: Apply SiLU to the result.
        out: Receives the output, shaped like x, with which it shares no memory. The rows of padded sequences are
            left as they are; in a new output they are zero.
    """
    allocated = out is None
    if out is None:
        out = dense_like("x", x)
    elif start_together(require_tensor("out", out), require_tensor("x", x)):
        raise ValueError("out must not be x, whose tokens are read in parallel; causal_conv_update works in place")
    batch_tensors, batch_settings = split_batch(batch)
    CONV.run((x, weight, bias, state, out, *batch_tensors), (silu, allocated, *batch_settings))
    return out


def causal_conv_update(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    state: Tensor,
    *,
    batch: Batch = DEFAULT_BATCH,
    silu: bool = False,
    windows: Tensor | None = None,
    rows: Tensor | None = None,
    parents: Tensor | None = None,
    links: tuple[Tensor, Tensor] | None = None,
    out: Tensor | None = None,
) -> Tensor:
    """`causal_conv` for a token or a few of each sequence. `out` may be x.

    Without `batch.cu_seqlens`, x of [sequences, C] has one token for each sequence.

    With `batch.accepted`, x holds drafts. The history starts at column `accepted[n] - 1` of the state, clamped to
    lie inside it. The new state is the last W - 2 columns of that history, then as many of the inputs as fit.

    Args:
        windows: [rows, steps, C, W - 1] in the dtype of `state`: `windows[rows[n], t]` receives the history after
            token t of sequence n. Copy the accepted token's over `state`, which has taken in every token.
        rows, parents: As in `verify`. A tree has at most 128 tokens.
        links: The tree as int32 or int64 [sequences, steps] of each token's first child and of its next sibling,
            both later tokens or -1. `parents` is then written, ready for `verify`.
    """
    allocated = out is None
    if out is None:
        out = dense_like("x", x)
    batch_tensors, batch_settings = split_batch(batch)
    tensors = (x, weight, bias, state, out, *batch_tensors, windows, rows, parents, *split_links(links))
    CONV_UPDATE.run(tensors, (silu, allocated, *batch_settings))
    return out
