"""What an operator reads of us in the engine's log."""

import logging
from collections.abc import Iterable, Sequence

from ..runtime.library import LOGGER
from ._fitting import Fit
from ._hooks import Group
from ._policy import OPS_VARIABLE, Gpu


class _Forwarder(logging.Handler):
    def __init__(self, logger: logging.Logger) -> None:
        super().__init__()
        self._logger = logger

    def emit(self, record: logging.LogRecord) -> None:
        if self._logger.isEnabledFor(record.levelno):
            self._logger.handle(record)


def forward_to(logger: logging.Logger) -> None:
    """Send the `kda_aot` logger's messages to this one. Its level decides, since an engine may set that later."""
    if not any(isinstance(handler, _Forwarder) for handler in LOGGER.handlers):
        LOGGER.addHandler(_Forwarder(logger))
        LOGGER.propagate = False
        LOGGER.setLevel(LOGGER.level or logging.DEBUG)


def explain(misfits: Iterable[Fit]) -> str:
    return ", ".join(f"{fit.group.name} ({'; '.join(fit.reasons)})" for fit in misfits)


def summarise(
    logger: logging.Logger, layer: str, served: Sequence[Group], native: Sequence[Group], gpu: Gpu | None
) -> None:
    logger.info("kda-aot serves %s: %s", layer, _names(served) or "nothing")
    if native:
        place = gpu.name if gpu else "the CPU"
        message = "kda-aot leaves native kernels for %s: no bundle was measured on %s. %s overrides"
        logger.info(message, _names(native), place, _setting_for(native))


def name_slower(logger: logging.Logger, groups: Sequence[Group]) -> None:
    if groups:
        message = "kda-aot leaves %s to the engine, as ours is no faster at some sizes. %s overrides"
        logger.info(message, _names(groups), _setting_for(groups))


def _setting_for(groups: Iterable[Group]) -> str:
    settings = dict.fromkeys(f"{hook.op}=on" for group in groups for hook in group.hooks)
    return f"{OPS_VARIABLE}={','.join(settings)}"


def _names(groups: Iterable[Group]) -> str:
    return ", ".join(group.name for group in groups)
