"""Putting a table of hooks into an engine: all of them, or none."""

import logging
import sys
from collections.abc import Sequence
from functools import partial, wraps
from types import ModuleType
from typing import Any

import torch

from ..models.preload import preload
from ._hooks import Hook
from ._imports import ImportWatcher
from ._policy import OPS_VARIABLE, displaces_native, read_overrides
from ._routing import Function, route
from ._signatures import find_moves


class Engine:
    def __init__(self, package: str, release: str, bypasses: Sequence[str]) -> None:
        self.package, self._release, self._bypasses = package, release, bypasses
        # Under the engine's logger, whose handlers are the ones that an operator sees.
        self.logger = logging.getLogger(f"{package}.kda_aot")
        self.hooks: list[Hook] = []
        self._is_prepared = False

    def install(self, hooks: Sequence[Hook]) -> None:
        if self.hooks:
            return
        overrides = read_overrides()
        if moves := find_moves(hooks):
            self.logger.warning(
                "kda-aot changes nothing, because this %s differs from %s, which it was written for: %s",
                self.package, self._release, "; ".join(moves),
            )  # fmt: skip
            return
        self.hooks = [hook for hook in hooks if hook.op is None or overrides.get(hook.op, True)]
        modules = {module for hook in self.hooks for module, _ in hook.places()}
        ImportWatcher(modules.__contains__, self._patch).start()

    def takes(self, op: str) -> bool:
        return any(hook.op == op for hook in self.hooks)

    def prepare(self) -> None:
        """Call it in a worker that has its GPU and a linear-attention layer, before any graph is captured."""
        if self._is_prepared:
            return
        self._is_prepared = True
        if torch.cuda.is_available():
            loaded = preload()
            self.logger.log(
                logging.INFO if loaded.binaries else logging.WARNING,
                "kda-aot loaded %d %s binaries in %.2f s from %s",
                loaded.binaries, loaded.architecture, loaded.seconds, ", ".join(loaded.bundles) or "no bundle",
            )  # fmt: skip
            for problem in loaded.problems:
                self.logger.warning("kda-aot: %s", problem)
        serving = [hook for hook in self.hooks if hook.op]
        kept = [hook for hook in serving if hook.native and not displaces_native(str(hook.op))]
        taken = dict.fromkeys(hook.path for hook in serving if hook not in kept)
        self.logger.info("kda-aot takes over: %s", ", ".join(taken))
        for hook in kept:
            self.logger.info(
                "kda-aot leaves %s to its native kernel, as no bundle has measured %s for this GPU; %s=%s=on overrides",
                hook.path, hook.op, OPS_VARIABLE, hook.op,
            )  # fmt: skip
        self.logger.info("kda-aot is bypassed by: %s", "; ".join(self._bypasses))

    def _patch(self, module: ModuleType) -> None:
        for hook in self.hooks:
            for place, path in hook.places():
                if place == module.__name__:
                    self._replace(hook, module, path)

    def _replace(self, hook: Hook, module: ModuleType, path: str) -> None:
        class_name, _, name = path.rpartition(".")
        owner = getattr(module, class_name) if class_name else module
        if (original := getattr(owner, name, None)) is None:
            return  # the module imports it only on other platforms
        replacement = self._replacement(hook, original)
        setattr(owner, name, replacement)
        for attribute, value in hook.attributes.items():
            setattr(owner if class_name else replacement, attribute, value)
        if not hook.at and not class_name:
            for other_name, other in list(sys.modules.items()):
                if other_name.startswith(f"{self.package}.") and getattr(other, "__dict__", {}).get(name) is original:
                    setattr(other, name, replacement)

    def _replacement(self, hook: Hook, original: Function) -> Function:
        if hook.around:
            return _around(hook.ours, original)
        displaces = partial(displaces_native, str(hook.op)) if hook.native else None
        theirs = _around(hook.fallback, original) if hook.fallback else original
        return route(hook.name, theirs, hook.ours, self.logger, displaces)


def _around(outer: Function, original: Function) -> Function:
    @wraps(original, updated=())
    def wrapped(*args: Any, **kwargs: Any) -> Any:
        return outer(original, *args, **kwargs)

    return wrapped
