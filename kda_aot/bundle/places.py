"""Where bundles and records are looked for."""

import os
import sys
import time

from ..catalog.folders import data_folder
from .read_errors import SHORTAGES

# A data-only wheel installs its bundle as a folder inside this one, which needs no slow scan of entry points.
WHEEL_NAMESPACE = "kda_aot_bundles"
_SEARCH_EVERY_SECONDS = 10.0  # a server may miss thousands of times


def user_cache() -> str:
    shared_cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    return os.environ.get("KDA_AOT_CACHE") or os.path.join(shared_cache, "kda-aot")


def named_folders() -> list[str]:
    return [folder for folder in os.environ.get("KDA_AOT_PATH", "").split(os.pathsep) if folder]


def bundle_folders() -> list[str]:
    """In search order. Each may hold a folder for every architecture."""
    folders = [*named_folders(), *_wheel_folders(), data_folder("artifacts"), user_cache()]
    return list(dict.fromkeys(map(os.path.abspath, folders)))


def is_search_due(searched_at: float) -> bool:
    """Whether a miss should look in every folder again, as for a late mount. The time is `time.monotonic`'s."""
    return time.monotonic() - searched_at >= _SEARCH_EVERY_SECONDS


def default_output() -> str:
    artifacts = data_folder("artifacts")
    in_checkout = os.path.isfile(os.path.join(os.path.dirname(artifacts), "pyproject.toml"))
    return artifacts if in_checkout else user_cache()


def record_folders(first: str | None = None) -> list[str]:
    """In reading order. New records go to the first."""
    standing = [os.path.join(user_cache(), "records"), os.path.join(data_folder("tune_configs"), "records")]
    return list(dict.fromkeys(map(os.path.abspath, [first, *standing] if first else standing)))


def _wheel_folders() -> list[str]:
    folders = []
    for entry in sys.path:
        namespace = os.path.join(entry, WHEEL_NAMESPACE)
        try:
            folders += [os.path.join(namespace, name) for name in sorted(os.listdir(namespace))]
        except OSError as error:
            if error.errno in SHORTAGES:  # else the bundle would seem not to be installed
                raise
    return folders
