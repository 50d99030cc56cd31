"""Writing files so that a reader, or a crash, sees the old content or the new."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

LOGGER = logging.getLogger("kda_aot")
_QUIET_SECONDS, _WAIT_SECONDS = 5.0, 120.0


@contextmanager
def folder_lock(folder: str, name: str = "write") -> Iterator[None]:
    """Excludes other threads and processes, or raises TimeoutError. Creates the folder."""
    os.makedirs(folder, exist_ok=True)
    lock = FileLock(os.path.join(folder, f".{name}.lock"))
    _acquire(lock)
    try:
        yield
    finally:
        lock.release()


def _acquire(lock: FileLock) -> None:
    with suppress(Timeout):
        lock.acquire(_QUIET_SECONDS)
        return
    LOGGER.warning("waiting up to %g s for %s, which another build or server holds", _WAIT_SECONDS, lock.lock_file)
    try:
        lock.acquire(_WAIT_SECONDS)
    except Timeout:
        # Without flock, the lock is a file that outlives its holder.
        advice = "if no build or server on any host is writing to that folder, delete the file"
        raise TimeoutError(f"gave up waiting for {lock.lock_file} after {_WAIT_SECONDS:g} s; {advice}") from None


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


def can_write(folder: str) -> bool:
    """Whether files could be written there, once it has been made. This makes nothing."""
    folder = os.path.abspath(folder)
    while not os.path.exists(folder):
        folder = os.path.dirname(folder)
    return os.path.isdir(folder) and os.access(folder, os.W_OK)
