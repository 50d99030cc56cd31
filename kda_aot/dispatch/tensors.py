"""What an op does with its tensors before it dispatches."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.compiler import is_dynamo_compiling

from ..refusals import RefusedType

Tensors = Sequence[Tensor | None]


def require_tensor(name: str, value: object) -> Tensor:
    if not isinstance(value, Tensor):
        raise RefusedType(f"{name} must be a tensor, not {type(value).__name__}")
    return value


def start_together(a: Tensor, b: Tensor) -> bool:
    """Whether two tensors begin at one address, as far as can be told while `torch.compile` traces."""
    return a is b if is_dynamo_compiling() else a.data_ptr() == b.data_ptr() and a.numel() > 0


def dense_like(name: str, tensor: Tensor, dtype: torch.dtype | None = None) -> Tensor:
    """A new output, shaped like the argument called `name`."""
    return torch.empty_like(require_tensor(name, tensor), dtype=dtype, memory_format=torch.contiguous_format)
