"""Where the processes of a captured command leave what Triton used. Standard library only.

It holds a folder for each origin, laid out as Triton's own cache is, so that one reader serves both.
"""

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from .capture_index import BINARY_SUFFIXES, Origin, kind_of

_ORIGIN_NAME = "origin.json"


def spool_files(spool: str, origin: Origin, key: str, paths: Mapping[str, str]) -> None:
    """Copy those of `paths`, by name, that a launch needs. Processes may do so at once, and may be killed."""
    cache = Path(spool, "_".join(origin))
    for folder in (cache, cache / key):
        folder.mkdir(exist_ok=True)  # not the spool itself: once that is gone, the capture is over
    _write_once(cache / _ORIGIN_NAME, json.dumps(origin).encode())
    # The metadata goes last, as it marks a kernel as complete.
    for name in [*(name for name in paths if name.endswith(BINARY_SUFFIXES)), *filter(kind_of, paths)]:
        _write_once(cache / key / name, Path(paths[name]).read_bytes())


def spooled_origin(cache: Path) -> Origin | None:
    """None for a folder that Triton wrote."""
    try:
        return Origin._make(map(str, json.loads((cache / _ORIGIN_NAME).read_bytes())))
    except (OSError, TypeError, ValueError):
        return None


def _write_once(path: Path, data: bytes) -> None:
    if not path.exists():
        with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part", delete=False) as file:
            file.write(data)
        os.replace(file.name, path)
