"""Whether an engine still is what the hooks expect, read from its source so that nothing is imported."""

import ast
import inspect
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from inspect import Parameter
from pathlib import Path

from ._hooks import Hook


def find_moves(hooks: Sequence[Hook]) -> list[str]:
    """Each difference, in words."""
    try:
        return list(dict.fromkeys(move for hook in hooks for move in _moves(hook)))
    finally:
        parse_module.cache_clear()
        _mentions.cache_clear()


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


def our_signature(hook: Hook) -> inspect.Signature:
    """As the engine calls it."""
    parameters = list(inspect.signature(hook.ours).parameters.values())
    takes_original = hook.around and parameters[0].kind is not Parameter.VAR_POSITIONAL
    return inspect.Signature(parameters[takes_original:])


@cache
def _mentions(module: str) -> frozenset[str]:
    """The names, attributes and functions in a module's source."""
    tree = parse_module(module)
    nodes = ast.walk(tree) if tree else ()
    return frozenset(getattr(node, field, "") for node in nodes for field in ("id", "attr", "name"))


def _moves(hook: Hook) -> Iterator[str]:
    scope: ast.AST | None = parse_module(hook.module)
    for name in hook.path.split("."):
        scope = next((node for node in getattr(scope, "body", ()) if getattr(node, "name", None) == name), None)
    if not isinstance(scope, ast.FunctionDef):
        yield f"{hook.name} is gone"
        return
    for difference in _differences(scope.args, our_signature(hook)):
        yield f"{hook.name} {difference}"
    used = [(hook.module, name) for name in hook.reads] + (hook.places() if hook.at else [])
    yield from (f"{module} no longer has {name}" for module, name in used if name not in _mentions(module))


def _differences(theirs: ast.arguments, ours: inspect.Signature) -> Iterator[str]:
    kinds = {parameter.kind for parameter in ours.parameters.values()}
    in_order = [name for name, each in ours.parameters.items() if each.kind is Parameter.POSITIONAL_OR_KEYWORD]
    positional = [argument.arg for argument in (*theirs.posonlyargs, *theirs.args)]
    if any(mine != name for mine, name in zip(in_order, positional, strict=False)) or len(in_order) > len(positional):
        yield f"takes ({', '.join(positional)}), not ({', '.join(in_order)})"
        return
    if Parameter.VAR_POSITIONAL in kinds:
        return
    defaults = dict(zip(reversed(positional), reversed(theirs.defaults), strict=False))
    keywords = {argument.arg: default for argument, default in zip(theirs.kwonlyargs, theirs.kw_defaults, strict=True)}
    # Our **kwargs would swallow a new option, and so ignore it.
    for name, default in (dict.fromkeys(positional) | defaults | keywords).items():
        if name not in ours.parameters:
            yield f"has the new parameter {name}"
        elif isinstance(default, ast.Constant | ast.UnaryOp) and ast.unparse(default) != repr(
            ours.parameters[name].default
        ):
            yield f"has a new default, {name}={ast.unparse(default)}"
