"""The spellings of on and off, which every switch in the environment shares."""

import os

_SPELLINGS = dict.fromkeys(("1", "true", "on", "yes"), True) | dict.fromkeys(("0", "false", "off", "no"), False)


def parse_switch(text: str) -> bool | None:
    """None if it spells neither."""
    return _SPELLINGS.get(text.strip().lower())


def read_switch(variable: str, choices: str = "1 or 0") -> bool:
    """Unset or empty means off."""
    text = os.environ.get(variable, "")
    if (setting := parse_switch(text.strip() or "0")) is None:
        raise ValueError(f"{variable} must be {choices}, not {text!r}")
    return setting
