"""The ops as `torch.compile` sees them: one operator that says what it writes. Imported only while tracing."""

import ast
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from .dispatch import DISPATCHERS
from .prepared import Tensors

# The names under which any op takes a tensor that it may write.
WRITTEN = (
    "out", "residual_out", "state", "final_state", "conv_state", "draft_states", "checkpoints.states", "history",
    "workspace", "windows", "parents", "sink",
)  # fmt: skip


def record_call(op: str, names: Sequence[str], tensors: Tensors, settings: tuple[Any, ...]) -> None:
    given = [(name, tensor) for name, tensor in zip(names, tensors, strict=True) if tensor is not None]
    _run(
        [tensor for name, tensor in given if name not in WRITTEN],
        [tensor for name, tensor in given if name in WRITTEN],
        op,
        " ".join([name for name, _ in given]),
        "".join([f"{_constant(setting)!r}," for setting in settings]),
    )


def _constant(setting: Any) -> Any:
    """A number that the tracer has made symbolic is pinned to its value."""
    if isinstance(setting, int | float) and not isinstance(setting, bool):
        return torch.fx.experimental.symbolic_shapes.guard_scalar(setting)
    return setting


@torch.library.custom_op("kda_aot::run", mutates_args=("written",))
def _run(read: list[Tensor], written: list[Tensor], op: str, given: str, settings: str) -> None:
    import_module(op.partition(" ")[0])  # a compiled graph may be loaded into a process that never traced it
    dispatcher, sources = DISPATCHERS[op], (iter(read), iter(written))
    tensors = {name: next(sources[name in WRITTEN]) for name in given.split()}
    dispatcher.run([tensors.get(name) for name in dispatcher.tensor_names], _parse(settings))


@cache
def _parse(settings: str) -> tuple[Any, ...]:
    return tuple(ast.literal_eval(f"({settings.replace('inf,', '1e999,')})"))
