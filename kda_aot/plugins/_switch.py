"""The variable that turns the engines' plugins on. Until it does, they import nothing."""

import os

from ..switches import read_switch

VARIABLE = "KDA_AOT_PLUGIN"


def is_required() -> bool:
    return os.environ.get(VARIABLE, "").strip().lower() == "require"


def is_switched_on() -> bool:
    return is_required() or read_switch(VARIABLE, "1 or 0, or require")
