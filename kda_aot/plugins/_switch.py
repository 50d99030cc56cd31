"""The variable that turns the engines' plugins on. Until it does, they import nothing."""

import os

_ON, _OFF = ("1", "true", "on", "yes"), ("", "0", "false", "off", "no")


def is_switched_on() -> bool:
    setting = os.environ.get("KDA_AOT_PLUGIN", "").strip().lower()
    if setting not in _ON + _OFF:
        raise ValueError(f"KDA_AOT_PLUGIN must be 1 or 0, not {setting!r}")
    return setting in _ON
