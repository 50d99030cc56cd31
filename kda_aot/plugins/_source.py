"""Whether an engine still has what a hook expects, read from its source so that nothing is imported."""

import ast
import inspect
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from inspect import Parameter
from pathlib import Path

from ._hooks import Hook

_VARIADIC = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def differences(hook: Hook) -> Iterator[str]:
    """Each reason why the hook does not fit, in words."""
    if (function := definition(hook.target)) is None:
        yield f"{hook.name} is gone"
        return
    for difference in (_leading_differences if hook.around else _named_differences)(function, hook):
        yield f"{hook.name} {difference}"
    reads = [(module or hook.module, name) for module, _, name in (read.rpartition(":") for read in hook.reads)]
    for module, name in reads + (hook.places(optional=False) if hook.at else []):
        if name not in _mentions(module):
            yield f"{module} does not have {name}"


def definition(target: str) -> ast.FunctionDef | None:
    module, _, path = target.partition(":")
    scope: ast.AST | None = parse_module(module)
    for name in path.split("."):
        # The last one, as overloads come before their function.
        scope = next((node for node in getattr(scope, "body", [])[::-1] if getattr(node, "name", None) == name), None)
    return scope if isinstance(scope, ast.FunctionDef) else None


@cache
def parse_module(module: str) -> ast.Module | None:
    package, *parts = module.split(".")
    spec = find_spec(package)
    for folder in (spec and spec.submodule_search_locations) or ():
        stem = Path(folder, *parts)
        for path in (stem.with_suffix(".py"), stem / "__init__.py"):
            if path.is_file():
                return ast.parse(path.read_bytes())
    return None


def forget_sources() -> None:
    parse_module.cache_clear()
    _mentions.cache_clear()


@cache
def _mentions(module: str) -> frozenset[str]:
    """The names, attributes, functions and keywords in a module's source."""
    tree = parse_module(module)
    nodes = ast.walk(tree) if tree else ()
    return frozenset(getattr(node, field, "") for node in nodes for field in ("id", "attr", "name", "arg"))


def _leading_differences(function: ast.FunctionDef, hook: Hook) -> Iterator[str]:
    """An `around` hook passes on whatever follows the arguments that it names."""
    parameters = inspect.signature(hook.ours).parameters.values()
    ours = [each.name for each in parameters if each.kind is Parameter.POSITIONAL_OR_KEYWORD][1:]
    theirs = [argument.arg for argument in (*function.args.posonlyargs, *function.args.args)][: len(ours)]
    if theirs != ours:
        yield f"starts with ({', '.join(theirs)}), not ({', '.join(ours)})"


def _named_differences(function: ast.FunctionDef, hook: Hook) -> Iterator[str]:
    """A new parameter with a default is none: a call that sets it goes back."""
    parameters, arguments = inspect.signature(hook.ours).parameters.values(), function.args
    ours = [each.name for each in parameters if each.kind not in _VARIADIC]
    positional = [argument.arg for argument in (*arguments.posonlyargs, *arguments.args)]
    keywords = dict(zip((argument.arg for argument in arguments.kwonlyargs), arguments.kw_defaults, strict=True))
    required = positional[: len(positional) - len(arguments.defaults)]
    required += (name for name, default in keywords.items() if default is None)
    yield from (f"requires the new parameter {name}" for name in required if name not in ours)
    # The engine may have fixed a parameter that it dropped at another value than our default.
    yield from (f"has no parameter {name}" for name in ours if name not in (*positional, *keywords, *hook.optional))
    if any(each.kind is Parameter.VAR_KEYWORD for each in parameters):  # which would swallow a new option
        yield from (f"reads the new keyword {name}" for name in _keywords_read(function) if name not in ours)


def _keywords_read(function: ast.FunctionDef) -> list[str]:
    """The keys in the likes of `kwargs["key"]` and `kwargs.get("key")`."""
    keys: list[str] = []
    for node in ast.walk(function) if function.args.kwarg else ():
        match node:
            case ast.Subscript(ast.Name(name), ast.Constant(str(key))) | ast.Call(
                ast.Attribute(ast.Name(name), "get" | "pop"), [ast.Constant(str(key)), *_]
            ) if function.args.kwarg and name == function.args.kwarg.arg:
                keys.append(key)
    return list(dict.fromkeys(keys))
