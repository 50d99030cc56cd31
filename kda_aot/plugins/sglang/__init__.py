"""The plugin that SGLang loads in each of its processes. It does nothing unless KDA_AOT_PLUGIN turns it on."""

import sys

from .._switch import is_switched_on

__all__ = ["register"]


def register() -> None:
    try:
        if is_switched_on():
            from ._table import ENGINE

            ENGINE.install()
    except (ValueError, RuntimeError) as error:
        if "sglang.srt.plugins" in sys.modules:  # whose loader would only log an Exception, and start without us
            raise SystemExit(f"kda-aot: {error}") from error
        raise
