"""Telling a read that failed from a file that is wrong. Standard library only."""

import errno

SHORTAGES = errno.EMFILE, errno.ENFILE, errno.ENOMEM, errno.ENOBUFS, errno.EAGAIN


def failed_read(error: Exception) -> OSError | None:
    """What the system said, if `error` reports that. The same read may work later."""
    cause = error.__context__ if error.__suppress_context__ else None  # else it may be one that our caller handles
    return cause if isinstance(cause, OSError) else None


def raise_shortage(error: Exception) -> None:
    """Raise the cause of `error` if the process ran out of something, which says nothing about the file."""
    if (cause := failed_read(error)) and cause.errno in SHORTAGES:
        raise cause from None
