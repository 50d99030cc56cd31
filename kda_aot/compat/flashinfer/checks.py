"""An op checks its own arguments. Where a call takes several ops, these check the later ones' before the first runs."""

from collections.abc import Sequence

import torch
from torch import Tensor

from ...dispatch.tensors import require_tensor
from ...refusals import RefusedOption, RefusedValue
from .._arguments import FLOATS

Inputs = tuple[Tensor, Tensor, Tensor, Tensor, Tensor]  # q, k, v, the gate and beta
_FP8 = (torch.float8_e4m3fn, torch.float8_e5m2)


def require_floats(name: str, given: Tensor | None, beside: Tensor, *shape: int | None) -> Tensor:
    """On the device of `beside`. None in `shape` stands for any size."""
    tensor = _require_beside(name, given, beside)
    if not _fits(tensor, shape):
        raise RefusedValue(f"{name} must have shape [{_sizes(shape, ', ')}], not {list(tensor.shape)}")
    if tensor.dtype not in FLOATS:
        raise RefusedValue(f"{name} must have dtype bfloat16, float16 or float32, not {tensor.dtype}")
    return tensor


def require_indices(name: str, given: Tensor | None, beside: Tensor, *shape: int | None) -> Tensor:
    tensor = _require_beside(name, given, beside)
    if not _fits(tensor, shape):
        entries = "" if None in shape else f" of {_sizes(shape, ' by ')} entries"
        raise RefusedValue(f"{name} must be {len(shape)}D{entries}, not {list(tensor.shape)}")
    if tensor.dtype not in (torch.int32, torch.int64):
        raise RefusedValue(f"{name} must be int32 or int64, not {tensor.dtype}")
    return tensor


def require_room(name: str, log: Tensor, tokens: int) -> None:
    """`log` is [slots, heads, L, ...]. The ring's ops would leave the later tokens out of it in silence."""
    if log.shape[2] < tokens:
        raise RefusedValue(f"{name} has room for {log.shape[2]} tokens, but a draft has {tokens}")


def refuse_fp8(**states: Tensor | None) -> None:
    for name, state in states.items():
        if isinstance(state, Tensor) and state.dtype in _FP8:
            raise RefusedOption(f"kda-aot does not implement an fp8 {name}")


def _require_beside(name: str, given: Tensor | None, beside: Tensor) -> Tensor:
    tensor = require_tensor(name, given)
    if tensor.device != beside.device:
        raise RefusedValue(f"{name} is on {tensor.device}, but the tokens are on {beside.device}")
    return tensor


def _fits(tensor: Tensor, shape: Sequence[int | None]) -> bool:
    return tensor.ndim == len(shape) and all(
        size is None or size == found for size, found in zip(shape, tensor.shape, strict=True)
    )


def _sizes(shape: Sequence[int | None], separator: str) -> str:
    return separator.join("any" if size is None else str(size) for size in shape)
