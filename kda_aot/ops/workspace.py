"""How much scratch memory a prefill can take."""

import torch

from ..catalog.prefill import OP, Size
from ..catalog.registry import algorithms_of
from ..dispatch.settings import require_count

_ITEM_BYTES = {torch.bfloat16: 2, torch.float16: 2, torch.float32: 4}


def prefill_workspace_bytes(
    tokens: int, heads: int, sequences: int = 1, *, head_size: int = 128, dtype: torch.dtype = torch.bfloat16
) -> int:
    """Enough `workspace` for any prefill of at most so many tokens, value heads and sequences, on any GPU.

    `head_size` is K. The result never falls when an argument rises.
    """
    counts = map(require_count, ("tokens", "sequences", "heads", "head_size"), (tokens, sequences, heads, head_size))
    if dtype not in _ITEM_BYTES:
        raise ValueError(f"dtype must be one of {', '.join(map(str, _ITEM_BYTES))}, not {dtype!r}")
    limits = Size._make((*counts, _ITEM_BYTES[dtype]))
    return max(algorithm.most_scratch_bytes(limits) for algorithm in algorithms_of(OP.name).values())
