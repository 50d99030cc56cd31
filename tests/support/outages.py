"""Faults of the process or of a disk, which last as long as a `with` block."""

import resource
from contextlib import contextmanager


@contextmanager
def no_file_handles():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@contextmanager
def absent(path):
    aside = path.rename(path.with_name("aside"))
    try:
        yield
    finally:
        path.unlink(missing_ok=True)
        aside.rename(path)


@contextmanager
def unreadable(path):
    with absent(path):
        path.symlink_to(path.name)  # a loop, which not even root can read
        yield
