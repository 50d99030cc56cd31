"""What an engine's plugin declares: its layers, each with groups of hooks."""

from collections.abc import Callable
from typing import Any, NamedTuple

Function = Callable[..., Any]


class Hook(NamedTuple):
    """One function or method of an engine, and ours. Their parameters are matched by name."""

    target: str  # "module:name" or "module:Class.method", where the engine defines it
    ours: Function
    op: str | None  # the catalog's op that does the work; None for a start-up hook, which always runs
    # Where to replace it, as "module" or "module:alias". By default everywhere; name places if other layers share it.
    at: tuple[str, ...] = ()
    also_at: tuple[str, ...] = ()  # places that only some releases have
    native: bool = False  # the engine's version is not Triton
    shared: bool = False  # other models reach it wherever it is replaced, so it waits until one of our layers is built
    # Ours takes the engine's version, then its leading arguments, and is neither counted nor given back.
    around: bool = False
    fallback: Function | None = None  # likewise, and runs in place of the engine's version when ours declines
    finish: Function | None = None  # likewise, and runs after ours to do what that leaves to the engine
    optional: tuple[str, ...] = ()  # parameters of ours that the engine's version need not name
    reads: tuple[str, ...] = ()  # names that ours relies on, in the target's file or as "module:name"
    declares: tuple[str, ...] = ()  # flags of the method's class that are true while ours serves

    @property
    def module(self) -> str:
        return self.target.partition(":")[0]

    @property
    def path(self) -> str:
        return self.target.partition(":")[2]

    @property
    def name(self) -> str:
        return f"{self.module}.{self.path}"

    def places(self, optional: bool = True) -> list[tuple[str, str]]:
        """Each as a module and a path in it."""
        named = (place.partition(":") for place in (self.at or (self.module,)) + self.also_at * optional)
        return [(module, alias or self.path) for module, _, alias in named]


class Group(NamedTuple):
    """Hooks that go in together or not at all. Of a layer's groups with one name, the first that fits is used."""

    name: str
    hooks: tuple[Hook, ...]
    needs: str | None = None  # an earlier group, without which it stays out
    minor: bool = False  # it only saves time at start-up, so it is neither required nor logged
    releases: tuple[str, ...] = ()  # the only ones it fits, if it relies on more than the source check can see
    recent: bool = False  # older releases lack the feature, so it is no misfit where its hooks' modules are absent
    slower: bool = False  # no faster than the engine's at some size, so it goes in only if its op is set to on


class Layer(NamedTuple):
    """A kind of linear-attention layer."""

    name: str
    constructor: str  # as a hook's target. Its first call tells a worker which model it has
    groups: tuple[Group, ...]


class Table(NamedTuple):
    package: str
    releases: tuple[str, ...]  # those on which every group fits
    layers: tuple[Layer, ...]
    groups: tuple[Group, ...] = ()  # of start-up hooks, for any model

    def hooks(self) -> list[Hook]:
        """For every release."""
        groups = (*(group for layer in self.layers for group in layer.groups), *self.groups)
        return list(dict.fromkeys(hook for group in groups for hook in group.hooks))


def group(name: str, *hooks: Hook, **options: Any) -> Group:
    return Group(name, hooks, **options)


def without_warm_up(of: str, target: str, op: str) -> Group:
    """Skips the engine's function that warms up the kernel which the group `of` replaces."""
    return group(f"no warm-up of {of}", Hook(target, skip_warm_up, op, around=True), needs=of, minor=True)


def skip_warm_up(*args: Any, **kwargs: Any) -> None:
    """Stands for a warm-up whose kernel will not be launched."""
