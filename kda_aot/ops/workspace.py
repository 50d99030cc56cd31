"""How much scratch memory a prefill can take."""

import torch

from ..catalog import prefill_hopper as hopper
from ..catalog.prefill_portable import CHUNKS
from .dispatch import Scratch
from .prefill_grids import Size, hopper_scratch, most_segments, portable_scratch

_ITEM_BYTES = {torch.bfloat16: 2, torch.float16: 2, torch.float32: 4}


def prefill_workspace_bytes(
    tokens: int, heads: int, sequences: int = 1, *, head_size: int = 128, dtype: torch.dtype = torch.bfloat16
) -> int:
    """Enough `workspace` for any prefill of at most so many tokens, value heads and sequences, on any GPU.

    `head_size` is K. The result never falls when an argument rises.
    """
    for name, count in {"tokens": tokens, "heads": heads, "sequences": sequences, "head_size": head_size}.items():
        if not isinstance(count, int) or count < 0:
            raise ValueError(f"{name} must be an integer of at least 0, not {count!r}")
    if dtype not in _ITEM_BYTES:
        raise ValueError(f"dtype must be one of {', '.join(map(str, _ITEM_BYTES))}, not {dtype!r}")
    size = Size(tokens, sequences, heads, head_size, head_size, _ITEM_BYTES[dtype])
    needs = [Scratch(0) for _ in CHUNKS]
    for scratch, chunk in zip(needs, CHUNKS, strict=True):
        portable_scratch(scratch, size, chunk, has_checkpoints=True)
    if head_size >= hopper.HEAD_SIZE:
        needs.append(Scratch(0))
        hopper_scratch(needs[-1], size._replace(keys=hopper.HEAD_SIZE, values=hopper.HEAD_SIZE), most_segments(size))
    return max(scratch.size for scratch in needs)
