"""The causal depthwise convolution, in fp32, a block of tokens at a time."""

import torch
import torch.nn.functional as F
from torch import Tensor

from ..options import Batch
from .conv_drafts import Ancestry, Drafts
from .sequences import Sequences, count_through, count_to, find_sequences, write_tokens, zero_padding

# Elements in a block of tokens: small enough for the cache.
_BLOCK_ELEMENTS = 1 << 18


class _Inputs:
    """A copy of every sequence's history and tokens, addressed by position. The history has the negative ones."""

    def __init__(self, x: Tensor, history: Tensor, starts: Tensor) -> None:
        self._columns, self._starts = history.shape[1], starts + history.shape[0] * history.shape[1]
        self._rows = torch.cat([history.flatten(0, 1), x.flatten(0, 1).to(history.dtype)])

    def at(self, sequences: Tensor, positions: Tensor) -> Tensor:
        origins = torch.where(positions < 0, (sequences + 1) * self._columns, self._starts[sequences])
        return self._rows.index_select(0, origins + positions)


def causal_conv(
    x: Tensor,
    weight: Tensor,
    bias: Tensor | None,
    state: Tensor | None,
    out: Tensor,
    *,
    batch: Batch,
    silu: bool,
    zero_padded: bool,
    drafts: Drafts | None = None,
) -> None:
    """x, out: [batch, tokens, channels]. `out` may be x, and may have another dtype."""
    sequences, (channels, width) = find_sequences(batch, x, state), weight.shape
    inputs = _Inputs(x, _history(x, state, sequences, batch.accepted, width - 1), sequences.starts)
    taps, ancestry = weight.float().T.contiguous(), drafts and Ancestry(drafts, sequences)
    owners, positions = count_through(sequences.lengths * sequences.computed)
    size = max(_BLOCK_ELEMENTS // max(channels, 1), 1)
    for n, t in zip(owners.split(size), positions.split(size), strict=True):
        y = taps.new_zeros(len(n), channels) if bias is None else bias.float().repeat(len(n), 1)
        lineage = ancestry.lineage(n, t, width) if ancestry else [t + back for back in range(1 - width, 1)]
        for tap, position in enumerate(lineage):
            tapped = inputs.at(n, position)
            y.addcmul_(tapped, taps[tap])
            if ancestry and tap:
                ancestry.keep(n, t, tap - 1, tapped)
        write_tokens(out, sequences.starts[n] + t, F.silu(y, inplace=True) if silu else y)
    if zero_padded:
        zero_padding(out, batch, sequences)
    if state is not None:
        _keep_inputs(state, inputs, sequences, width - 1, drafting=batch.accepted is not None)


def _history(x: Tensor, state: Tensor | None, sequences: Sequences, accepted: Tensor | None, columns: int) -> Tensor:
    """[sequences, columns, channels], in the state's dtype."""
    history = (x if state is None else state).new_zeros(len(sequences.numbers), columns, x.shape[2])
    if state is not None:
        resumed, places = sequences.select(sequences.resumes), count_to(columns)
        if accepted is not None:
            places = places + accepted[resumed.numbers, None].long().clamp(1, state.shape[2] - columns + 1) - 1
        history[resumed.numbers] = state.mT[resumed.slots[:, None], places]
    return history


def _keep_inputs(state: Tensor, inputs: _Inputs, sequences: Sequences, columns: int, drafting: bool) -> None:
    lengths = sequences.lengths
    # A draft keeps all that follows the oldest input of its history; anything else keeps its last inputs.
    firsts = (lengths.clamp(max=1) if drafting else lengths) - columns
    changed = sequences.live & ((lengths > 0) | ~sequences.resumes)
    n, column = count_through((lengths - firsts).clamp(max=state.shape[2]) * changed)
    state.mT[sequences.slots[n], column] = inputs.at(n, firsts[n] + column)
