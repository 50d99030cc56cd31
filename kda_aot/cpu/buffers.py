"""Temporary tensors that one call uses again and again. Fresh pages would cost more than the maths on them."""

import math

import torch
from torch import Tensor


class Buffers:
    def __init__(self) -> None:
        self._held: dict[str, Tensor] = {}

    def take(self, name: str, *shape: int) -> Tensor:
        """Dense, unfilled fp32, which lasts until the name is taken again."""
        size = math.prod(shape)
        if name not in self._held or len(self._held[name]) < size:
            self._held[name] = torch.empty(size, dtype=torch.float32, device="cpu")
        return self._held[name][:size].view(shape)

    def copy(self, name: str, x: Tensor) -> Tensor:
        return self.take(name, *x.shape).copy_(x)
