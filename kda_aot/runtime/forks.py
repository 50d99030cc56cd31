"""Keeping a fork and a miss's imports apart, as the child would hang on a half-imported module."""

import os
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_WAIT_SECONDS = 30  # not for ever, in case another library's fork handler holds what the import needs
# By process id, since a child lacks the threads that hold its parent's.
_forking: "defaultdict[int, threading.RLock]" = defaultdict(threading.RLock)
_importing: "defaultdict[int, threading.RLock]" = defaultdict(threading.RLock)


@contextmanager
def between_forks() -> Iterator[None]:
    with _importing[os.getpid()]:
        yield
    # A fork that waited has missed the fork handlers of the new modules, so they must stay idle until it is over.
    with _forking[os.getpid()]:
        pass


def _before_fork() -> None:
    for locks in (_forking, _importing):
        locks[os.getpid()].acquire(timeout=_WAIT_SECONDS)


def _after_fork() -> None:
    for locks in (_importing, _forking):
        with suppress(RuntimeError):  # the wait timed out
            locks[os.getpid()].release()


os.register_at_fork(before=_before_fork, after_in_parent=_after_fork)
