"""Declining a call that asks for something that kda-aot does not implement."""

from typing import Any


def refuse(**options: Any) -> None:
    """Raise for the first of these options that is set."""
    for name, value in options.items():
        if value is not None and value is not False:
            raise NotImplementedError(f"kda-aot does not implement {name}")
