"""The variables through which a user, and `kda-aot capture`, steer our cache manager."""

from collections.abc import MutableMapping

from ..switches import read_fallback

MANAGER = "kda_aot.plugins.triton:Cache"
FALLBACK_VARIABLE = "KDA_AOT_TRITON_FALLBACK"
MANAGER_VARIABLE = "KDA_AOT_TRITON_MANAGER"
SPOOL_VARIABLE = "KDA_AOT_CAPTURE_SPOOL"


def triton_fallback_mode() -> str:
    return read_fallback(FALLBACK_VARIABLE)


def put_manager_first(environment: MutableMapping[str, str]) -> None:
    """A manager that the user has named goes behind ours."""
    if (named := environment.get("TRITON_CACHE_MANAGER")) and named != MANAGER:
        environment[MANAGER_VARIABLE] = named
    environment["TRITON_CACHE_MANAGER"] = MANAGER
