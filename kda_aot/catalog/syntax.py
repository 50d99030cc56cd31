"""What one kernel file says and imports, described in the same way on every supported Python."""

import ast
import hashlib
import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

# Takes a module and a name in it, or None for the module itself. Gives the kernel modules that this reaches.
Follow = Callable[[str, str | None], list[str] | None]
# None of these can bring in code or settings that the digest would miss.
_LIBRARIES = ("triton", "__future__", "collections", "dataclasses", "enum", "functools", "itertools", "math", "typing")
_DYNAMIC_IMPORTS = ("__import__", "__builtins__", "eval", "exec", "open")


class KernelSourceError(RuntimeError):
    """A kernel's code cannot be identified, so no binary could be told to be current."""


class Code(NamedTuple):
    digest: str
    imports: tuple[str, ...]  # `package.*` stands for every module below it


def describe_code(text: bytes, path: str, package: str, follow: Follow) -> Code:
    try:
        tree = ast.parse(text, path)
    except (SyntaxError, ValueError) as error:
        raise KernelSourceError(f"{path} cannot be parsed: {error}") from None
    imports: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in _DYNAMIC_IMPORTS:
            raise KernelSourceError(f"{path}, line {node.lineno}: the source hash cannot follow {node.id}")
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        for module, name in _imported(node, package):
            if (reached := follow(module, name)) is None and module.partition(".")[0] not in _LIBRARIES:
                raise KernelSourceError(
                    f"{path}, line {node.lineno}: the source hash cannot follow the import of {module}; "
                    f"a kernel may import other kernel modules, and {', '.join(_LIBRARIES)}"
                )
            imports.update(reached or ())
    return Code(hashlib.sha256(json.dumps(_plain(tree)).encode()).hexdigest(), tuple(sorted(imports)))


def _imported(node: ast.Import | ast.ImportFrom, package: str) -> Iterator[tuple[str, str | None]]:
    for alias in node.names:
        if isinstance(node, ast.ImportFrom):
            base = package.rsplit(".", node.level - 1)[0] if node.level else None
            yield ".".join(filter(None, (base, node.module))), alias.name
        elif alias.asname and "." in alias.name:
            module, _, name = alias.name.rpartition(".")
            yield module, name
        else:
            yield alias.name, None


def _plain(node: Any) -> Any:
    """Fields that are empty are left out, since those are what a new Python adds."""
    if isinstance(node, ast.Constant):
        return [type(node.value).__name__, str(node.value)]
    if isinstance(node, ast.JoinedStr):  # Python 3.12 puts empty strings in a format spec
        return ["JoinedStr", *(_plain(part) for part in node.values if getattr(part, "value", None) != "")]
    if isinstance(node, list):
        return [_plain(item) for item in node if not _is_docstring(item)]
    if not isinstance(node, ast.AST):
        return node
    fields = ((name, _plain(value)) for name, value in ast.iter_fields(node) if name != "ctx")
    return [type(node).__name__, *(field for field in fields if field[1] not in (None, []))]


def _is_docstring(node: Any) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and isinstance(node.value.value, str)
