"""Reading the keys of a config, so that each mistake names its file and key."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, TypeVar

from . import spellings

REQUIRED: Any = object()
T = TypeVar("T")


class ConfigError(ValueError):
    """A request to build is wrong. The message names the file and the key, or the option."""


class Section:
    """One mapping of a config. Without `keys` it is another program's, and may hold any."""

    def __init__(self, content: object, where: str, keys: Sequence[str] = ()) -> None:
        if not isinstance(content, dict):
            raise ConfigError(f"{where} must be a mapping" + (f" with keys from {', '.join(keys)}" if keys else ""))
        for key in content if keys else ():
            if key not in keys:
                advice = spellings.suggestion(str(key).lower(), keys) or f"; the keys are {', '.join(keys)}"
                raise ConfigError(f"{where}: unknown key {key!r}{advice}")
        self.where, self._content = where, content

    def has(self, key: str) -> bool:
        return self._content.get(key) is not None

    def given(self) -> list[str]:
        """The keys that are not null."""
        return [str(key) for key in self._content if self.has(key)]

    def is_null(self, key: str) -> bool:
        return key in self._content and not self.has(key)

    def get(self, key: str, read: Callable[[Any], T], default: T = REQUIRED) -> T:
        if not self.has(key):
            if default is REQUIRED:
                raise ConfigError(f"{self.where}: {key} is missing")
            return default
        try:
            return read(self._content[key])
        except ValueError as error:
            raise ConfigError(f"{self.where}: {key}: {error}") from None

    def several(self, key: str, read: Callable[[Any], T], default: tuple[T, ...]) -> tuple[T, ...]:
        """One value stands for a list of it."""
        values = self.get(key, lambda found: tuple(dict.fromkeys(map(read, _as_list(found)))), default)
        if default and not values:
            raise ConfigError(f"{self.where}: {key} is empty")
        return values

    def size(self, key: str, allowed: Sequence[int], default: Any = REQUIRED) -> Any:
        return self.get(key, lambda value: spellings.size(value, allowed), default)

    def inner(self, key: str) -> "Section":
        return Section(self._content[key] if self.has(key) else {}, f"{self.where}: {key}")

    def places(self, paths: Sequence[str]) -> list[tuple["Section", str]]:
        """Each dotted path as the section that would hold it, and its last key."""
        parts = (path.split(".") for path in paths)
        return [(reduce(Section.inner, outer, self), key) for *outer, key in parts]

    def sections(self, key: str, keys: Sequence[str]) -> list["Section"]:
        listed: list[Any] = self.get(key, _as_list, [])
        return [Section(content, f"{self.where}: {key}[{number}]", keys) for number, content in enumerate(listed)]

    def head_counts(self, values: str = "heads", keys: str = "key_heads", grouped: bool = False) -> tuple[int, int]:
        """Unless the model is known to be `grouped`, its key heads may be left out."""
        heads = self.get(values, spellings.count)
        key_heads = self.get(keys, spellings.count, REQUIRED if grouped else heads)
        try:
            spellings.require_divisor(key_heads, heads, "heads")
        except ValueError as error:
            raise ConfigError(f"{self.where}: {keys}: {error}") from None
        return heads, key_heads


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
