from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

import torch
from torch import Tensor

from ... import reference
from ...catalog.entries import Bucket, Workload
from ...catalog.layers import HEAD_CHANNELS
from ...ops.conv import causal_conv
from ...options import Batch
from ..case import ROUNDING_TOLERANCE, SOMETIMES, TORCH_DTYPES, Case, in_turn, misaligned, total_bytes
from ..inputs import lengths_of, starts_of

_PROBE_LENGTHS, _PROBE_SLOTS, _PROBE_SPARE = (33, 0, 5, 150, 1), (3, 1, -1, 0, 4), 3
_PROBE_CHANNELS = 136


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """A probe has states in both orders, as a plan may give them to different kernels."""
    case = partial(conv_case, causal_conv, bucket, aligned=bucket.variant.get("aligned"))
    if workload is not None:
        return case(lengths_of(workload), probe=False)
    return in_turn([case(_PROBE_LENGTHS, probe=True, by_columns=by_columns) for by_columns in (False, True)])


def conv_case(
    op: Callable[..., Tensor],
    bucket: Bucket,
    lengths: Sequence[int],
    probe: bool,
    aligned: bool,
    by_columns: bool = False,
) -> Case:
    """A probe has as many sequences as _PROBE_SLOTS. Steps of one token each are not packed, as in decode."""
    packed = op is causal_conv or set(lengths) != {1}
    width, dtype = bucket.variant.get("width"), bucket.variant.get("dtype")
    channels = _PROBE_CHANNELS if probe else bucket.heads * HEAD_CHANNELS
    slots = _PROBE_SLOTS if probe else range(len(lengths))
    x = torch.randn(sum(lengths) + (probe and packed) * _PROBE_SPARE, channels, dtype=TORCH_DTYPES[dtype])
    x = x if aligned else misaligned(x)
    weight, bias = torch.randn(channels, width), torch.randn(channels) if probe else None
    state, out = torch.randn(len(lengths), width - 1, channels, dtype=x.dtype).mT, torch.zeros_like(x)
    state = state.contiguous() if by_columns else state
    batch = Batch(cu_seqlens=starts_of(lengths) if packed else None, slots=torch.tensor(slots, dtype=torch.int32))

    def expected() -> list[Tensor]:
        wanted, kept = out.to(torch.float64), state.to(torch.float64)
        for slot, length, end in zip(slots, lengths, accumulate(lengths), strict=True):
            if slot >= 0:
                tokens = slice(end - length, end)
                wanted[tokens], kept[slot] = reference.causal_conv(x[tokens], weight, bias, state[slot], silu=True)
        return [wanted, kept]

    return Case(
        lambda: op(x, weight, bias, state, batch=batch, silu=True, out=out),
        [out, state],
        expected,
        [ROUNDING_TOLERANCE[dtype], 0.0],
        total_bytes(x, out, weight, state, state),
        cached=SOMETIMES,
    )
