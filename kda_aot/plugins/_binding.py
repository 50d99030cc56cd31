"""Calling ours with the arguments of an engine's function, matched by name."""

import inspect
import operator
from inspect import Parameter
from itertools import takewhile
from typing import Any

from ..refusals import RefusedOption
from ._hooks import Function

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def bind_by_name(ours: Function, original: Function) -> Function:
    """Ours itself, unless the engine has other parameters, in another order or with other defaults."""
    theirs, mine = _named_parameters(original), _named_parameters(ours)
    order, my_order = ([name for name, each in named.items() if each.kind in _POSITIONAL] for named in (theirs, mine))
    new = {name: each.default for name, each in theirs.items() if name not in mine}
    defaults = {
        name: each.default
        for name, each in theirs.items()
        if name in mine and each.default is not Parameter.empty and not _same(each.default, mine[name].default)
    }
    if not new and not defaults and order == my_order[: len(order)]:
        return ours
    takes_any = len(mine) < len(inspect.signature(ours).parameters)
    # So many leading arguments may stay positional. The rest are named, which is slower.
    agreed = 0 if defaults else len(list(takewhile(bool, map(operator.eq, order, my_order))))

    def bound(*args: Any, **kwargs: Any) -> Any:
        if len(args) > agreed:
            if len(args) > len(order):
                raise RefusedOption(f"kda-aot does not implement more than {len(order)} positional arguments")
            args, kwargs = args[:agreed], dict(zip(order[agreed:], args[agreed:], strict=False), **kwargs)
        for name in kwargs.keys() - mine:
            if not (_same(kwargs.pop(name), new[name]) if name in new else takes_any):
                raise RefusedOption(f"kda-aot does not implement {name}")
        return ours(*args, **(defaults | kwargs if defaults else kwargs))

    return bound


def _named_parameters(function: Function) -> dict[str, Parameter]:
    parameters = inspect.signature(function).parameters
    return {name: each for name, each in parameters.items() if each.kind in (*_POSITIONAL, Parameter.KEYWORD_ONLY)}


def _same(value: Any, default: Any) -> bool:
    """A tensor is never compared."""
    return value is default or (isinstance(value, int | float | str | tuple) and value == default)
