"""Reading and writing YAML. A document is only ever data, and its cost is bounded before it is built."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import yaml

from .index import MAX_BYTES, BundleError

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeDumper, SafeLoader
else:
    from yaml import CSafeDumper as SafeDumper
    from yaml import CSafeLoader as SafeLoader

_MAX_DEPTH = 32


class Limits(NamedTuple):
    size: int  # in bytes
    values: int  # with every alias expanded


GENERATED_LIMITS = Limits(MAX_BYTES, 4_000_000)


class DocumentError(BundleError):
    """A file is unreadable, or not the YAML that was expected."""


class OneLine(dict[str, Any]):
    """A mapping that is written on one line."""


class _Loader(SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise ValueError(f"line {key.start_mark.line + 1} repeats the key {key.value!r}")
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _Dumper(SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(OneLine, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True))


def read_yaml(path: str, limits: Limits = GENERATED_LIMITS) -> Any:
    try:
        with open(path, "rb") as file:
            data = file.read(limits.size + 1)
    except OSError as error:
        raise DocumentError(f"{path} cannot be read: {error.strerror}") from None
    return parse_yaml(data, path, limits)


def parse_yaml(data: bytes, name: str, limits: Limits) -> Any:
    if len(data) > limits.size:
        raise DocumentError(f"{name} is larger than the limit of {limits.size} bytes")
    try:
        _check_extent(data, limits.values)
        return yaml.load(data, _Loader)
    except ValueError as error:
        raise DocumentError(f"{name} cannot be read as YAML: {error}") from None
    except yaml.YAMLError as error:
        reason = " ".join(str(error).replace('in "<byte string>", ', "at ").split())
        raise DocumentError(f"{name} cannot be read as YAML: {reason}{_invisible_cause(data)}") from None


def _invisible_cause(data: bytes) -> str:
    for character, name in ((b"\t", "a tab"), ("\N{NO-BREAK SPACE}".encode(), "a no-break space")):
        if (position := data.find(character)) >= 0:
            line = data.count(b"\n", 0, position) + 1
            return f"; line {line} has {name}, where YAML wants plain spaces"
    return ""


def encode_yaml(document: Mapping[str, Any], comment: str) -> bytes:
    return f"# {comment}\n{yaml.dump(document, Dumper=_Dumper, sort_keys=False, width=1 << 20)}".encode()


def field(mapping: object, key: str, kind: Any, where: str) -> Any:
    """`mapping[key]`, which must be of `kind`. An absent key reads as None."""
    if not isinstance(mapping, dict):
        raise DocumentError(f"{where} must be a mapping, not {type(mapping).__name__}")
    value = mapping.get(key)
    if not isinstance(value, kind):
        found = "missing" if key not in mapping else f"of type {type(value).__name__}"
        raise DocumentError(f"{where}: {key} must be of type {getattr(kind, '__name__', kind)}, but is {found}")
    return value


def _check_extent(data: bytes, max_values: int) -> None:
    """Walk the flat events first: deep nesting overflows the C loader's stack, and aliases multiply."""
    too_many = ValueError(f"it expands to more than the limit of {max_values} values")
    if sum(map(data.count, (b",", b": ", b"- "))) > max_values:  # spares the walk, which would take seconds
        raise too_many
    values = 0
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(data, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            values += 1
            sizes[event.anchor] = 1
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise ValueError(f"the alias *{event.anchor} names nothing that ends before it")
            values += sizes[event.anchor]
        if len(unclosed) > _MAX_DEPTH:
            raise ValueError(f"it nests deeper than the limit of {_MAX_DEPTH} levels")
        if values > max_values:
            raise too_many
