"""A digest of a kernel's code, with all that it imports, that ignores comments, docstrings and formatting."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from typing import Any

from .folders import data_folder
from .syntax import Code, KernelSourceError, describe_code

KERNELS = "kda_aot.kernels"
# Raise it when `syntax` describes the same file in another way, so that no stored description is believed.
_SCHEME = b"1"

# By the checksum of a module's name and bytes. Parsing is slow, so an index brings these along.
_known: dict[str, Code] = {}


def remember(described: Mapping[str, Sequence[Any]]) -> None:
    """Take in what `describe_files` gave in an earlier process."""
    _known.update((checksum, Code(digest, tuple(imports))) for checksum, (digest, imports) in described.items())


def describe_files(modules: Iterable[str]) -> dict[str, Code]:
    """All that `code_digest` parses for these modules."""
    return dict(sorted(_read(name) for module in set(modules) for name in _closure(module)))


@cache
def code_digest(module: str) -> str:
    return hashlib.sha256("".join(_read(name)[1].digest for name in sorted(_closure(module))).encode()).hexdigest()


def _closure(module: str) -> set[str]:
    found, pending = set(), [module]
    while pending:
        name = pending.pop()
        if name.endswith(".*"):
            pending += _modules_below(name[:-2])
        elif name not in found and name != "kda_aot":
            found.add(name)
            # Importing a module runs its package too.
            pending += filter(None, (name.rpartition(".")[0], *_read(name)[1].imports))
    return found


@cache
def _read(module: str) -> tuple[str, Code]:
    stem = _stem(module)
    is_package = os.path.isdir(stem)
    path = os.path.join(stem, "__init__.py") if is_package else f"{stem}.py"
    try:
        with open(path, "rb", buffering=0) as file:
            text = file.read()
    except FileNotFoundError:
        if not is_package:
            raise KernelSourceError(f"the kernel module {module} has no source at {path}") from None
        text = b""  # a namespace package
    checksum = hashlib.sha256(b"\0".join((_SCHEME, module.encode(), text))).hexdigest()[:32]
    if checksum not in _known:
        package = module if is_package else module.rpartition(".")[0]
        _known[checksum] = describe_code(text, path, package, lambda name, bound: _follow(module, name, bound))
    return checksum, _known[checksum]


def _follow(importer: str, name: str, bound: str | None) -> list[str] | None:
    """The modules that `from name import bound` reaches, or `import name` with no `bound`. None if they are foreign."""
    root = _root(name)
    if root == "kda_aot" and bound == "kernels":
        return [f"{KERNELS}.*"]
    if root not in (KERNELS, _root(importer)):
        return None
    # A name that stands for a package gives access to every module in it, imported or not.
    reached = root if bound is None else name if bound == "*" else f"{name}.{bound}"
    if os.path.isdir(_stem(reached)):
        return [name, f"{reached}.*"]
    return [name, reached] if os.path.isfile(f"{_stem(reached)}.py") else [name]


def _modules_below(package: str) -> Iterator[str]:
    for folder, _, names in os.walk(stem := _stem(package)):
        prefix = package + folder.removeprefix(stem).replace(os.sep, ".")
        for name in names:
            if name.endswith(".py") and name[:-3].isidentifier():
                yield prefix if name == "__init__.py" else f"{prefix}.{name[:-3]}"


def _root(module: str) -> str:
    return KERNELS if f"{module}.".startswith(f"{KERNELS}.") else module.partition(".")[0]


def _stem(module: str) -> str:
    """The path of a module without its suffix, or of a package. Nothing is imported to find it."""
    root = _root(module)
    return os.path.join(_root_stem(root), *module.removeprefix(root).split(".")[1:])


@cache
def _root_stem(root: str) -> str:
    if root == KERNELS:
        return data_folder("kernels")
    if (spec := find_spec(root)) is None:
        raise KernelSourceError(f"the kernel module {root} cannot be found")
    return next(iter(spec.submodule_search_locations or ()), str(spec.origin).removesuffix(".py"))
