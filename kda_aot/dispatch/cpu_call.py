"""A checked call on the CPU back end, which serves again for tensors of the same layouts."""

from typing import Any

from torch import Tensor

from ..cpu.modes import run_plainly
from .declaration import RUNNERS, Declaration
from .operand import Operand
from .overlap import Overlaps
from .tensors import Tensors


class CpuCall:
    def __init__(self, declaration: Declaration, tensors: Tensors, settings: tuple[Any, ...]) -> None:
        self._operands = operands = declaration.describe(tensors)
        self._declaration, self._job = declaration, declaration.check(operands, settings)
        operands.pop("workspace", None)  # only kernels use it
        self._overlaps = Overlaps(declaration, operands, settings)
        self._extents = [operands[name].extent for name in self._overlaps.names]

    def run(self, tensors: Tensors, settings: tuple[Any, ...]) -> None:
        starts = [tensors[place].data_ptr() for place in self._overlaps.places]  # type: ignore[union-attr]
        ends = [start and start + extent for start, extent in zip(starts, self._extents, strict=True)]  # 0: no memory
        if (separated := self._overlaps.separate(tensors, starts, ends)) is not tensors:
            return RUNNERS[self._declaration.name][1](separated, settings)
        given = self._declaration.given(tensors)

        def view(operand: Operand | None) -> Tensor | None:
            if operand is None:
                return None
            tensor = given[operand.name]
            if operand is self._operands[operand.name]:
                return tensor
            offset = tensor.storage_offset() + operand.offset // operand.item_bytes
            # Torch takes a zero stride for overlap, even on an axis of size 1.
            strides = [stride if size > 1 else 1 for size, stride in zip(operand.shape, operand.strides, strict=True)]
            return tensor.as_strided(operand.shape, strides, offset)

        run_plainly(lambda: self._job.on_cpu(view), given.values())
