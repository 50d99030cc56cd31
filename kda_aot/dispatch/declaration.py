"""An op's operands and settings. Validation and `torch.compile` both learn from here what a call writes."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from ..refusals import validating
from .call import Call, Job
from .operand import Operand
from .settings import plain
from .tensors import Tensors, require_tensor


class Use(NamedTuple):
    # Takes the names of the tensors that are given, and the settings. It must be exact: `torch.compile` may copy back
    # what is declared written, and cannot if that is broadcast.
    is_written: Callable[[Collection[str], Mapping[str, Any]], bool]
    may_overlap: bool = False  # the op's own checks say how its elements may share memory
    in_place_of: Collection[str] = ()  # the inputs whose very memory it may be, with no copy
    rows_from: Collection[str] | None = None  # of a pool: the tables that pick its rows, if one is given


READ, WRITTEN = Use(lambda given, settings: False), Use(lambda given, settings: True)
# A state that is updated in place, unless the call gives another place for the result.
STATE = Use(lambda given, settings: "final_state" not in given, rows_from=["slots"])


def replacing(*names: str) -> Use:
    return WRITTEN._replace(in_place_of=names)


def written_pool(*tables: str) -> Use:
    return WRITTEN._replace(rows_from=tables)


FINAL_STATE = written_pool()._replace(in_place_of=["state"])


def reading(*names: str) -> dict[str, Use]:
    return dict.fromkeys(names, READ)


class Declaration:
    """The first operand decides the device. One named "workspace" is used as scratch, if it is given."""

    def __init__(self, check: Callable[[Call], Job], operands: Mapping[str, Use], settings: Sequence[str]) -> None:
        self._check, self.operands, self.settings = check, operands, tuple(settings)
        self.name = " ".join([check.__module__, *operands, *settings])

    def given(self, tensors: Tensors) -> dict[str, Tensor]:
        return {name: tensor for name, tensor in zip(self.operands, tensors, strict=True) if tensor is not None}

    def written(self, given: Collection[str], settings: Sequence[Any]) -> list[str]:
        options = dict(zip(self.settings, settings, strict=True))
        return [name for name in given if self.operands[name].is_written(given, options)]

    @validating()
    def describe(self, tensors: Tensors) -> dict[str, Operand]:
        """Of those that are given, which must be strided tensors on one device."""
        leader, given = next(iter(self.operands)), self.given(tensors)
        device = require_tensor(leader, tensors[0]).device
        for name, tensor in given.items():
            if require_tensor(name, tensor).device != device:
                raise ValueError(f"{name} is on {tensor.device}, but {leader} is on {device}")
            if tensor.layout != torch.strided:
                raise ValueError(f"{name} must be a strided tensor, not {tensor.layout}")
        if device.type not in ("cuda", "cpu"):
            raise ValueError(f"{leader} must be on a GPU or the CPU, not on {device}")
        return {name: Operand.of(name, tensor) for name, tensor in given.items()}

    @validating()
    def check(self, operands: Mapping[str, Operand], settings: Sequence[Any]) -> Job:
        job = self._check(Call(operands, dict(zip(self.settings, map(plain, settings), strict=True))))
        for name in self.written(operands, settings):
            if not self.operands[name].may_overlap:
                operands[name].require_writable()
        return job


# How to run each op, by the name of its declaration, which is all that a compiled graph knows of it.
RUNNERS: dict[str, tuple[Declaration, Callable[[Tensors, tuple[Any, ...]], None]]] = {}
