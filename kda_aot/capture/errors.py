"""What ends a capture early."""


class CaptureError(Exception):
    """The command, the server or a cache folder is not what a capture needs."""
