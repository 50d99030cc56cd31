"""Recognising a call that was validated before. This is most of an op's time on the host."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

import torch
from torch import Tensor

Tensors = Sequence[Tensor | None]
_data_pointer = Tensor.data_ptr


def signature(owner: object, tensors: Tensors, settings: tuple[Any, ...]) -> tuple[tuple[Any, ...], list[int]]:
    """All that validation may depend on, and the addresses of the tensors that are given."""
    key: list[Any] = [owner, settings]
    pointers = []
    for tensor in tensors:
        if tensor is None:
            key.append(None)
        else:
            pointer = tensor.data_ptr()
            key += tensor.shape, tensor.stride(), tensor.dtype, tensor.device, pointer & 15
            pointers.append(pointer)
    return tuple(key), pointers


class PreparedCall:
    """Every layer of a model makes the same call, so an op first tries its last one, with no signature built."""

    __slots__ = ("_given", "_misalignments", "_settings", "_still_matches", "_types", "launch")

    def __init__(self, launch: Callable[[Tensors, list[int]], None], settings: tuple[Any, ...]) -> None:
        self.launch, self._settings = launch, settings
        self._types: list[type] | None = None

    def expect_repeats(self, tensors: Tensors, pointers: list[int]) -> None:
        if self._types is None:
            self._given = itemgetter(*(position for position, tensor in enumerate(tensors) if tensor is not None))
            self._still_matches = _guard(self._given(tensors))
            self._misalignments = [pointer & 15 for pointer in pointers]
            self._types = list(map(type, tensors))  # last, for other threads

    def pointers_if_same(self, tensors: Tensors, settings: tuple[Any, ...]) -> list[int] | None:
        if list(map(type, tensors)) == self._types and self._still_matches(*(given := self._given(tensors))):
            pointers = list(map(_data_pointer, given))
            if [pointer & 15 for pointer in pointers] == self._misalignments and settings == self._settings:
                return pointers
        return None


def _guard(tensors: Sequence[Tensor]) -> Callable[..., bool]:
    """torch.compile's test of dtypes, devices, shapes and strides, which is six times as fast as reading them.

    It is private, so where it is missing or has changed, nothing matches and every call builds its signature.
    """
    try:
        guards: Any = torch._C._dynamo.guards
        sizes, strides = [list(tensor.shape) for tensor in tensors], [list(tensor.stride()) for tensor in tensors]
        check: Callable[..., bool] = guards.TensorGuards(
            *tensors, dynamic_dims_sizes=sizes, dynamic_dims_strides=strides
        ).check
        check(*tensors)
    except (AttributeError, TypeError, RuntimeError):
        return lambda *_: False
    return check
