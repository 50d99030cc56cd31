"""The life of a plugin in one of an engine's processes: hooks go in at registration, and settle as a layer is built."""

import logging
import os
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from ..catalog.targets import TARGETS
from ..dispatch import invariance, rounding
from ..models.preload import preload
from ..runtime.loader import fallback_mode
from . import _logs, _policy, _switch
from ._fitting import Fit, fit_table
from ._hooks import Function, Group, Hook, Layer, Table
from ._imports import ImportWatcher
from ._patching import patch
from ._routing import ALWAYS, Gate

# Each raises ValueError for a bad value.
SETTINGS = (
    _switch.is_switched_on,
    _policy.read_overrides,
    invariance.batch_invariant,
    fallback_mode,
    rounding.first_seed,
)


class Engine:
    def __init__(self, table: Table, is_batch_invariant: Callable[[], bool]) -> None:
        self.table, self._is_batch_invariant = table, is_batch_invariant
        # Under the engine's logger, whose handlers are the ones that an operator sees.
        self.logger = logging.getLogger(f"{table.package}.kda_aot")
        self.gates: dict[Hook, Gate] = {}  # of the hooks that are in. A later hook of a function wraps an earlier one
        self._fits: dict[str, list[Fit]] | None = None
        self._slower: dict[str, list[Group]] = {}  # by layer, the groups that only their speed keeps out
        self._engine_name = table.package
        self._built: set[str] = set()

    def install(self) -> None:
        """It leaves the GPU alone, as the engine may yet fork."""
        if self._fits is not None:
            return
        for read_setting in SETTINGS:
            read_setting()
        self._follow_invariance()
        _logs.forward_to(self.logger)
        if find_spec("triton"):
            from .triton import enable

            enable()
        fitting = fit_table(self.table)
        self._engine_name = f"{self.table.package} {fitting.release or 'as installed'}"
        general = _switched_on(fitting.general)
        # Nothing will tell us whether the model needs these.
        unknown = [f"{layer} ({reason})" for layer, reason in fitting.unseen.items()]
        self._report_misfits("its hooks for", ", ".join(unknown))
        self._report_misfits("its hook for", _logs.explain(fit for fit in general if fit.reasons))
        self._fits = {layer: _switched_on(fits) for layer, fits in fitting.layers.items()}
        self._slower = {layer: _off_by_default(fits) for layer, fits in fitting.layers.items()}
        hooks = [hook for fits in (*self._fits.values(), general) for group in _fitted(fits) for hook in group.hooks]
        hooks += (self._watch(layer) for layer in self.table.layers if layer.name not in fitting.unseen)
        self.gates = {hook: Gate(partial(self._takes_calls, hook)) if hook.op else ALWAYS for hook in hooks}
        modules = {module for hook in self.gates for module, _ in hook.places()}
        ImportWatcher(modules.__contains__, self._patch).start()

    def serving(self) -> list[str]:
        """The names of the hooks that take calls."""
        return sorted({hook.name for hook, gate in self.gates.items() if hook.op and gate.is_open})

    def _watch(self, layer: Layer) -> Hook:
        def construct(original: Function, *args: Any, **kwargs: Any) -> None:
            if layer.name not in self._built:
                self._prepare(layer.name)
            original(*args, **kwargs)

        return Hook(layer.constructor, construct, None, around=True)

    def _prepare(self, layer: str) -> None:
        """In a worker that has its GPU, before any graph is captured."""
        assert self._fits is not None
        gpu, fits = _policy.current_gpu(), [fit for fit in self._fits[layer] if not fit.group.minor]
        if gpu and not _policy.is_supported(gpu):
            self._fail_or_warn(f"stands aside: {gpu.name} is {gpu.architecture}, not one of {', '.join(TARGETS)}")
        else:
            self._report_misfits(f"some hooks for {layer}:", _logs.explain(fit for fit in fits if fit.reasons))
        is_first = not self._built
        self._built.add(layer)
        for gate in self.gates.values():
            gate.refresh()
        if not _policy.is_supported(gpu):
            return
        self._follow_invariance()
        if gpu and is_first:
            self._preload()
        served = [group for group in _fitted(fits) if all(self.gates[hook].is_open for hook in group.hooks)]
        _logs.summarise(self.logger, layer, served, [group for group in _fitted(fits) if group not in served], gpu)
        _logs.name_slower(self.logger, self._slower[layer])

    def _takes_calls(self, hook: Hook) -> bool:
        if hook.shared and not self._built:
            return False
        gpu = _policy.current_gpu()
        return _policy.is_supported(gpu) and (not hook.native or _policy.displaces_native(str(hook.op), gpu))

    def _preload(self) -> None:
        loaded = preload()
        for problem in loaded.problems:
            self.logger.warning("kda-aot: %s", problem)
        if not loaded.binaries:
            self.logger.warning("kda-aot found no usable %s bundle; `kda-aot doctor` says why", loaded.architecture)

    def _follow_invariance(self) -> None:
        if self._is_batch_invariant():
            os.environ[invariance.VARIABLE] = "1"

    def _report_misfits(self, what: str, misfits: str) -> None:
        if misfits:
            releases = " and ".join(self.table.releases)
            self._fail_or_warn(f"is written for {releases}, and in {self._engine_name} leaves out {what} {misfits}")

    def _fail_or_warn(self, message: str) -> None:
        if _switch.is_required():
            raise RuntimeError(f"{_switch.VARIABLE}=require, but kda-aot {message}")
        self.logger.warning("kda-aot %s", message)

    def _patch(self, module: ModuleType) -> None:
        for hook, gate in self.gates.items():
            for place, path in hook.places():
                if place == module.__name__:
                    patch(module, path, hook, gate, self.logger)


def _switched_on(fits: Iterable[Fit]) -> list[Fit]:
    overrides = _policy.read_overrides()
    return [fit for fit in fits if all(overrides.get(str(hook.op), not fit.group.slower) for hook in fit.group.hooks)]


def _off_by_default(fits: Iterable[Fit]) -> list[Group]:
    overrides = _policy.read_overrides()
    return [group for group in _fitted(fits) if group.slower and any(hook.op not in overrides for hook in group.hooks)]


def _fitted(fits: Iterable[Fit]) -> list[Group]:
    return [fit.group for fit in fits if not fit.reasons]
