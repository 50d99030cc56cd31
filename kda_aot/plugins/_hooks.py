"""What an engine's plugin declares: a table of hooks."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from ._routing import Function


class Hook(NamedTuple):
    """One function or method of an engine, and ours. The signature of ours is the one that the engine must have."""

    target: str  # "module:name" or "module:Class.method", where the engine defines it
    ours: Function
    op: str | None  # the catalog's op that does the work; None for start-up hooks that serve every op
    # Where to replace it, as "module" or "module:alias". By default everywhere; name places if other layers share it.
    at: tuple[str, ...] = ()
    native: bool = False  # the engine's version is not Triton
    around: bool = False  # ours takes the engine's version first, and is neither counted nor given back
    fallback: Function | None = None  # likewise, and runs in place of the engine's version when ours declines
    reads: tuple[str, ...] = ()  # attributes that ours relies on, which the target's file must mention
    attributes: Mapping[str, Any] = MappingProxyType({})  # set on the method's class, or else on the replacement

    @property
    def module(self) -> str:
        return self.target.partition(":")[0]

    @property
    def path(self) -> str:
        return self.target.partition(":")[2]

    @property
    def name(self) -> str:
        return f"{self.module}.{self.path}"

    def places(self) -> list[tuple[str, str]]:
        """Each as a module and a path in it."""
        named = (place.partition(":") for place in self.at or (self.module,))
        return [(module, alias or self.path) for module, _, alias in named]


def skip_warm_up(*args: Any, **kwargs: Any) -> None:
    """Stands for a warm-up whose kernel will not be launched."""
