"""Which launcher serves this process, and the calls that were prepared with it."""

from collections import OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Any

from .launching import Launcher
from .loader import BUNDLE_LAUNCHER

prepared_calls: OrderedDict[Hashable, Any] = OrderedDict()
_current: Launcher = BUNDLE_LAUNCHER


def current() -> Launcher:
    return _current


@contextmanager
def using(launcher: Launcher) -> Iterator[None]:
    """Send every op in this process through `launcher`."""
    global _current
    previous, _current = _current, launcher
    prepared_calls.clear()
    try:
        yield
    finally:
        _current = previous
        prepared_calls.clear()
