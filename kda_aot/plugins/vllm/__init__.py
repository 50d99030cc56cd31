"""The plugin that vLLM loads in each of its processes. It does nothing unless KDA_AOT_PLUGIN turns it on."""

from .._switch import is_switched_on

__all__ = ["register"]


def register() -> None:
    if is_switched_on():
        from ._table import ENGINE

        ENGINE.install()
