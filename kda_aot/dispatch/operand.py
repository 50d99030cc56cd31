"""All that validation and planning may know of a tensor: everything but its content. Its numbers may be symbols."""

import math
from collections.abc import Collection
from typing import NamedTuple

import torch

from ..catalog.arguments import ALIGNMENT, FLOAT_DTYPES

_DTYPE_NAMES = {torch.bfloat16: "bf16", torch.float16: "fp16", torch.float32: "fp32"}
INDEX_DTYPES = ("int32", "int64")


class Operand(NamedTuple):
    name: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    dtype: str
    item_bytes: int
    pointer: int  # of the tensor
    offset: int = 0  # in bytes, of this view of it

    @classmethod
    def of(cls, name: str, tensor: torch.Tensor) -> "Operand":
        shape = tuple(tensor.shape)
        # Torch gives an axis of size 1 an arbitrary stride, which must not affect alignment.
        strides = tuple(stride if size > 1 else 0 for size, stride in zip(shape, tensor.stride(), strict=True))
        dtype = _DTYPE_NAMES.get(tensor.dtype) or str(tensor.dtype).removeprefix("torch.")
        return cls(name, shape, strides, dtype, tensor.element_size(), tensor.data_ptr())

    @property
    def address(self) -> int:
        return self.pointer + self.offset

    @property
    def misalignment(self) -> int:
        return self.address % ALIGNMENT

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def elements(self) -> int:
        return math.prod(self.shape)

    @property
    def is_aligned(self) -> bool:
        """Whether every row along the last axis is dense and starts on 16 bytes."""
        starts = all(stride * self.item_bytes % ALIGNMENT == 0 for stride in self.strides[:-1])
        return (starts and self.strides[-1] == 1 and not self.misalignment) or self.elements == 0

    @property
    def is_contiguous(self) -> bool:
        steps = (math.prod(self.shape[axis + 1 :]) for axis in range(self.rank))
        return all(size == 1 or got == want for size, got, want in zip(self.shape, self.strides, steps, strict=True))

    @property
    def extent(self) -> int:
        """In bytes, from the start of its first element to the end of its last, if it has any."""
        reach = sum((size - 1) * stride for size, stride in zip(self.shape, self.strides, strict=True))
        return (reach + 1) * self.item_bytes

    def require_shape(self, *shape: int | None, meaning: str) -> "Operand":
        """None allows any size."""
        if self.rank != len(shape) or any(want not in (None, got) for want, got in zip(shape, self.shape, strict=True)):
            wanted = ", ".join("any" if size is None else str(size) for size in shape)
            raise ValueError(f"{self.name} must have shape {meaning} = [{wanted}], not {list(self.shape)}")
        return self

    def require_dtype(self, allowed: Collection[str] = FLOAT_DTYPES, why: str = "") -> "Operand":
        if self.dtype not in allowed:
            raise ValueError(f"{self.name} must be {' or '.join(allowed)}{why}, not {self.dtype}")
        return self

    def require_writable(self) -> "Operand":
        reach = 1
        for stride, size in sorted(zip(self.strides, self.shape, strict=True)):
            if size > 1 and stride < reach and self.elements:
                raise ValueError(
                    f"{self.name} is written to, but its elements overlap: "
                    f"shape {list(self.shape)}, strides {list(self.strides)}"
                )
            reach += stride * (size - 1)
        return self

    def require_near(self, axes: int) -> "Operand":
        """Kernels address the last `axes` axes with 32 bits."""
        if sum(size * stride for size, stride in zip(self.shape[-axes:], self.strides[-axes:], strict=True)) >= 2**31:
            raise ValueError(f"{self.name} has strides {list(self.strides)}, too far apart to address")
        return self

    def unsqueeze(self, axis: int) -> "Operand":
        shape, strides = self.shape, self.strides
        return self._replace(shape=(*shape[:axis], 1, *shape[axis:]), strides=(*strides[:axis], 0, *strides[axis:]))

    def squeeze(self) -> "Operand":
        axes = [axis for axis, size in enumerate(self.shape) if size != 1]
        return self._replace(shape=tuple(self.shape[a] for a in axes), strides=tuple(self.strides[a] for a in axes))

    def swap_axes(self, a: int, b: int) -> "Operand":
        shape, strides = list(self.shape), list(self.strides)
        shape[a], shape[b], strides[a], strides[b] = shape[b], shape[a], strides[b], strides[a]
        return self._replace(shape=tuple(shape), strides=tuple(strides))

    def narrow(self, axis: int, start: int, size: int) -> "Operand":
        shape = list(self.shape)
        shape[axis] = size
        return self._replace(shape=tuple(shape), offset=self.offset + start * self.strides[axis] * self.item_bytes)

    def split_last(self, groups: int) -> "Operand":
        """[..., groups * size] as [..., groups, size]."""
        size, stride = self.shape[-1] // groups, self.strides[-1]
        strides = size * stride if groups > 1 else 0, stride if size > 1 else 0
        return self._replace(shape=(*self.shape[:-1], groups, size), strides=(*self.strides[:-1], *strides))
