from functools import partial

import torch
from torch import Tensor

from ...catalog.entries import Bucket, Workload
from ...ops.replay import commit_windows
from ..case import Case, total_bytes

_CHANNELS, _HISTORY, _DRAFTS, _BLOCK = 1160, 3, 4, 8
# A sequence's slot, its tokens before the draft and those accepted; then its target, checkpoint and checkpoint's step.
_ROWS = ((1, 2, 3, 1, 0, 0), (0, 2, 3, 0, 0, 0), (3, 6, 4, 4, 3, 1), (5, 7, 1, 5, 5, 0), (7, 3, 0, 0, 0, 0))


def make_case(bucket: Bucket, workload: Workload | None) -> Case:
    """One launch serves every layer and is never tuned, so the probe is its only case."""
    slots, computed, accepted, *routes = torch.tensor(_ROWS, dtype=torch.int32).T
    conv = torch.randn(9, _HISTORY + _DRAFTS - 1, _CHANNELS, dtype=torch.bfloat16).mT
    plan, starts = slots.new_ones(4, len(_ROWS)), torch.arange(len(_ROWS) + 1) * _DRAFTS
    blocks = {"block_table": torch.stack([slots, slots + 1], 1), "computed": computed, "block_size": _BLOCK}

    def expected() -> list[Tensor]:
        wanted = conv.clone()
        for slot, _, count, target, checkpoint, step in _ROWS:
            for sink, first in (checkpoint, step), (target, count - 1):
                if sink:
                    wanted[sink, :, :_HISTORY] = conv[slot, :, first : first + _HISTORY]
        return [wanted, torch.stack([accepted * (slots > 0), *routes])]

    call = partial(commit_windows, conv, plan, accepted, slots, starts, _DRAFTS, **blocks)
    return Case(call, [conv, plan], expected, [0.0, 0.0], total_bytes(conv))
