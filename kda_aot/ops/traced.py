"""The ops as `torch.compile` sees them: one operator that says what it writes. Imported only while tracing."""

import ast
from collections.abc import Collection, Mapping
from functools import cache
from importlib import import_module
from typing import Any

import torch
from torch import Tensor

from .dispatch import DISPATCHERS, Dispatcher
from .prepared import Tensors

# The names under which any op takes a tensor that it always writes.
_OUTPUTS = (
    "out", "residual_out", "final_state", "conv_state", "draft_states", "checkpoints.states", "history", "workspace",
    "windows", "sink",
)  # fmt: skip


def record_call(dispatcher: Dispatcher, tensors: Tensors, settings: tuple[Any, ...]) -> None:
    given = {name: tensor for name, tensor in zip(dispatcher.tensor_names, tensors, strict=True) if tensor is not None}
    options = dict(zip(dispatcher.setting_names, settings, strict=True))
    written = [name for name in given if _is_written(name, given, options) and name not in dispatcher.read_only]
    read = [name for name in given if name not in written]
    _run(
        [given[name] for name in read],
        [given[name] for name in written],
        dispatcher.name,
        " ".join(read),
        " ".join(written),
        "".join([f"{_constant(setting)!r}," for setting in settings]),
    )


def _is_written(name: str, given: Collection[str], settings: Mapping[str, Any]) -> bool:
    """It must be exact: the compiler may copy back what is declared written, and cannot if that is broadcast."""
    if name == "state":
        return "final_state" not in given and settings.get("commit", True)
    if name == "parents":
        return "links[0]" in given
    return name in _OUTPUTS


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
    DISPATCHERS[op].run([given.get(name) for name in DISPATCHERS[op].tensor_names], _parse(settings))


@cache
def _parse(settings: str) -> tuple[Any, ...]:
    return tuple(ast.literal_eval(f"({settings.replace('inf,', '1e999,')})"))
