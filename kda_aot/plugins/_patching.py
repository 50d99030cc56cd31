"""Replacing the functions of an engine's module with hooks."""

import sys
from functools import wraps
from logging import Logger
from types import ModuleType
from typing import Any

from ._binding import bind_by_name
from ._hooks import Function, Hook
from ._routing import Gate, route, wrap


def patch(module: ModuleType, path: str, hook: Hook, gate: Gate, logger: Logger) -> None:
    class_name, _, name = path.rpartition(".")
    owner = getattr(module, class_name) if class_name else module
    if (original := getattr(owner, name, None)) is None:
        return  # the module imports it only on other platforms, or in other releases
    replacement = _replacement(hook, original, gate, logger)
    setattr(owner, name, replacement)
    for flag in hook.declares:
        setattr(owner, flag, _true_while_open(gate, getattr(owner, flag, False)))
    if not hook.at and not class_name:
        package = module.__name__.partition(".")[0]
        for other_name, other in list(sys.modules.items()):
            if other_name.startswith(f"{package}.") and getattr(other, "__dict__", {}).get(name) is original:
                setattr(other, name, replacement)


def _replacement(hook: Hook, original: Function, gate: Gate, logger: Logger) -> Function:
    if hook.around:
        return wrap(hook.ours, original, gate)
    theirs = wrap(hook.fallback, original, gate) if hook.fallback else original
    ours = bind_by_name(hook.ours, original)
    return route(hook.name, theirs, finished(ours, hook.finish, original) if hook.finish else ours, logger, gate)


def finished(ours: Function, finish: Function, original: Function) -> Function:
    @wraps(ours)
    def both(*args: Any, **kwargs: Any) -> Any:
        result = ours(*args, **kwargs)
        finish(original, *args, **kwargs)
        return result

    return both


def _true_while_open(gate: Gate, otherwise: bool) -> property:
    return property(lambda self: gate.is_open or otherwise)
