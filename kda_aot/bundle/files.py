"""Writing files so that a reader, or a crash, sees the old content or the new."""

import os
import tempfile
from contextlib import suppress

from filelock import FileLock


def folder_lock(folder: str, name: str = "write") -> FileLock:
    """Excludes other threads and processes, and dies with its holder. Creates the folder."""
    os.makedirs(folder, exist_ok=True)
    return FileLock(os.path.join(folder, f".{name}.lock"))


def staging_path(path: str) -> str:
    folder, name = os.path.split(path)
    return os.path.join(folder, f".{name}.new")


def replace_files(contents: dict[str, bytes]) -> None:
    """Stage every file that differs, then rename them in order. The caller holds the folder's lock."""
    changed = [path for path, data in contents.items() if not holds(path, data)]
    try:
        for path in changed:
            with open(staging_path(path), "wb") as file:
                file.write(contents[path])
                file.flush()
                os.fsync(file.fileno())
    except BaseException as error:
        if isinstance(error, OSError) and not error.filename:
            error.filename = path  # a full disk names none
        for path in changed:
            with suppress(OSError):
                os.unlink(staging_path(path))
        raise
    for path in changed:
        os.replace(staging_path(path), path)


def replace_file(path: str, data: bytes) -> None:
    """Needs no lock, as each writer stages in a folder of its own. The last to finish wins."""
    if not holds(path, data):
        with tempfile.TemporaryDirectory(prefix=".kda-aot-", dir=os.path.dirname(path)) as folder:
            replace_files({(staged := os.path.join(folder, os.path.basename(path))): data})
            os.replace(staged, path)


def holds(path: str, data: bytes) -> bool:
    try:
        with open(path, "rb") as file:
            return file.read(len(data) + 1) == data
    except OSError:
        return False
