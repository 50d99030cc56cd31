"""The variables through which a user, and `kda-aot capture`, steer our cache manager."""

import os
from collections.abc import MutableMapping

MANAGER = "kda_aot.plugins.triton:Cache"
FALLBACK_VARIABLE = "KDA_AOT_TRITON_FALLBACK"
MANAGER_VARIABLE = "KDA_AOT_TRITON_MANAGER"
SPOOL_VARIABLE = "KDA_AOT_CAPTURE_SPOOL"


def triton_fallback_mode() -> str:
    mode = os.environ.get(FALLBACK_VARIABLE, "").strip().lower() or "jit"
    if mode not in ("jit", "error"):
        raise ValueError(f"{FALLBACK_VARIABLE} must be jit or error, not {mode!r}")
    return mode


def put_manager_first(environment: MutableMapping[str, str]) -> None:
    """A manager that the user has named goes behind ours."""
    if (named := environment.get("TRITON_CACHE_MANAGER")) and named != MANAGER:
        environment[MANAGER_VARIABLE] = named
    environment["TRITON_CACHE_MANAGER"] = MANAGER
