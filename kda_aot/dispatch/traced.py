"""The ops as `torch.compile` sees them: one operator that says what it writes. Imported only while tracing."""

import ast
from functools import cache
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from .declaration import RUNNERS, Declaration
from .tensors import Tensors


def record_call(declaration: Declaration, tensors: Tensors, settings: tuple[Any, ...]) -> None:
    given = declaration.given(tensors)
    written = declaration.written(given, settings)
    read = [name for name in given if name not in written]
    _run(
        [given[name] for name in read],
        [given[name] for name in written],
        declaration.name,
        " ".join(read),
        " ".join(written),
        "".join([f"{_constant(setting)!r}," for setting in settings]),
    )


def _constant(setting: Any) -> Any:
    """A number that the tracer has made symbolic is pinned to its value."""
    if isinstance(setting, int | float) and not isinstance(setting, bool):
        return torch.fx.experimental.symbolic_shapes.guard_scalar(setting)
    return setting


@torch.library.custom_op("kda_aot::run", mutates_args=("written",))
def _run(
    read: list[Tensor], written: list[Tensor], op: str, read_names: str, written_names: str, settings: str
) -> None:
    import_module(op.partition(" ")[0])  # a compiled graph may be loaded into a process that never traced it
    given = dict(zip(read_names.split() + written_names.split(), read + written, strict=True))
    declaration, run = RUNNERS[op]
    run([given.get(name) for name in declaration.operands], _parse(settings))


@cache
def _parse(settings: str) -> tuple[Any, ...]:
    return tuple(ast.literal_eval(f"({settings.replace('inf,', '1e999,')})"))
