"""The spellings that the switches in the environment share."""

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


def read_fallback(variable: str) -> str:
    """What a miss does: "jit", the default, or "error"."""
    mode = os.environ.get(variable, "").strip().lower() or "jit"
    if mode not in ("jit", "error"):
        raise ValueError(f"{variable} must be jit or error, not {mode!r}")
    return mode
