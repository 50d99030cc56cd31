"""An op checks its own arguments. Where a call takes several ops, these check the later ones' before the first runs."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...refusals import RefusedOption, RefusedValue

_FLOATS = (torch.bfloat16, torch.float16, torch.float32)
_INTEGERS = (torch.int32, torch.int64)
_FP8 = (torch.float8_e4m3fn, torch.float8_e5m2)


def require_floats(name: str, tensor: Tensor | None, beside: Tensor, *shape: int | None) -> Tensor:
    """On the device of `beside`. None in `shape` stands for any size."""
    return _require(name, tensor, beside, shape, _FLOATS)


def require_indices(name: str, tensor: Tensor | None, beside: Tensor, *shape: int | None) -> Tensor:
    return _require(name, tensor, beside, shape, _INTEGERS)


def refuse_fp8(**states: Tensor | None) -> None:
    for name, state in states.items():
        if isinstance(state, Tensor) and state.dtype in _FP8:
            raise RefusedOption(f"kda-aot does not implement an fp8 {name}")


def _require(
    name: str, given: Tensor | None, beside: Tensor, shape: Sequence[int | None], dtypes: Sequence[torch.dtype]
) -> Tensor:
    tensor = require_tensor(name, given)
    if tensor.ndim != len(shape) or any(
        size is not None and size != found for size, found in zip(shape, tensor.shape, strict=True)
    ):
        sizes = ", ".join("any" if size is None else str(size) for size in shape)
        raise RefusedValue(f"{name} must have shape [{sizes}], not {list(tensor.shape)}")
    if tensor.dtype not in dtypes:
        raise RefusedValue(f"{name} must have dtype {' or '.join(map(str, dtypes))}, not {tensor.dtype}")
    if tensor.device != beside.device:
        raise RefusedValue(f"{name} is on {tensor.device}, but the tokens are on {beside.device}")
    return tensor
