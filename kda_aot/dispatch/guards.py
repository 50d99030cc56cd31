"""The quick test that tensors have the dtypes, devices, sizes and strides that a prepared call assumes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import torch
from torch import Tensor

# For each tensor, a number or None for each axis. None allows any.
Expected = list[list[int | None]]


def tensor_guard(tensors: Sequence[Tensor], sizes: Expected, strides: Expected) -> Callable[..., bool]:
    """torch.compile's own test is six times as fast as reading them. It is private, so it may be missing or changed."""
    with suppress(AttributeError, TypeError, RuntimeError):
        guards: Any = torch._C._dynamo.guards
        check: Callable[..., bool] = guards.TensorGuards(
            *tensors, dynamic_dims_sizes=sizes, dynamic_dims_strides=strides
        ).check
        if check(*tensors):
            return check
    kinds = list(map(_kind, tensors))
    numbers = [[*shape, *steps] for shape, steps in zip(sizes, strides, strict=True)]

    def read_and_check(*others: Any) -> bool:
        return list(map(_kind, others)) == kinds and all(
            wanted is None or wanted == found
            for tensor, expected in zip(others, numbers, strict=True)
            for wanted, found in zip(expected, (*tensor.shape, *tensor.stride()), strict=True)
        )

    return read_and_check


def _kind(tensor: object) -> object:
    return isinstance(tensor, Tensor) and (tensor.dtype, tensor.device, tensor.layout, tensor.ndim)
