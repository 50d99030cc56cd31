"""Running the captured command, with its child processes, and stopping it."""

import os
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ..bundle.capture_settings import FALLBACK_VARIABLE, SPOOL_VARIABLE, put_manager_first
from ..bundle.places import named_folders

_GRACE_SECONDS = 30
_POLL_SECONDS = 0.05
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
# A hit in one of these loads a kernel without asking Triton, so the command gets empty ones.
_COMPILE_CACHES = ("TORCHINDUCTOR_CACHE_DIR", "VLLM_CACHE_ROOT", "SGLANG_CACHE_DIR")


def recording_environment(bundle: str, spool: str, scratch: str) -> dict[str, str]:
    environment = dict(os.environ) | {name: os.path.join(scratch, name.lower()) for name in _COMPILE_CACHES}
    put_manager_first(environment)
    environment |= {SPOOL_VARIABLE: spool, FALLBACK_VARIABLE: "jit", "TRITON_CACHE_AUTOTUNING": "1"}
    # Inductor's own launcher wants the binary in TRITON_CACHE_DIR. For a captured kernel it falls back to Triton's
    # launcher, which Triton 3.6 builds with a C compiler, so that one must be captured.
    environment["TORCHINDUCTOR_USE_STATIC_CUDA_LAUNCHER"] = "0"
    if os.path.isdir(bundle) and os.listdir(bundle):
        environment["KDA_AOT_PATH"] = os.pathsep.join([os.path.abspath(bundle), *named_folders()])
    return environment


class Command:
    """It has a process group of its own, so that a signal reaches each of its processes, and only once."""

    def __init__(self, arguments: Sequence[str], environment: dict[str, str]) -> None:
        self._arguments, self._environment = arguments, environment
        self._process: subprocess.Popen[bytes] | None = None
        self._kill_at: float | None = None
        self._over = False

    @property
    def stopping(self) -> bool:
        return self._kill_at is not None

    @property
    def status(self) -> int | None:
        return self._process.poll() if self._process else None

    def start(self, stdout: BinaryIO | None = None, stderr: BinaryIO | None = None) -> None:
        self._process = subprocess.Popen(
            self._arguments, env=self._environment, stdout=stdout, stderr=stderr, start_new_session=True
        )

    def is_running(self) -> bool:
        """A script may end before the server that it started."""
        if self._process and not self._over:
            self._over = self.status is not None and not _group_is_alive(self._process.pid)
        return self._process is not None and not self._over

    def stop(self, number: int = signal.SIGTERM) -> None:
        """The second call does not wait for a graceful end."""
        self._signal(signal.SIGKILL if self.stopping else number)
        self._kill_at = time.monotonic() + _GRACE_SECONDS

    def wait(self, on_orphans: Callable[[], None]) -> None:
        """`on_orphans` is called once if processes outlive the first by much."""
        notice_at: float | None = None
        while self.is_running():
            now = time.monotonic()
            if self._kill_at is not None and now > self._kill_at:
                self._signal(signal.SIGKILL)
            if self.status is not None and now > (notice_at := notice_at or now + 3):
                on_orphans()
                notice_at = float("inf")
            time.sleep(_POLL_SECONDS)

    @contextmanager
    def taking_signals(self) -> Iterator[None]:
        """Inside, Ctrl-C and its kin stop the command, and leave this process to save what it made."""
        numbers = [number for number in _STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]  # as by nohup
        before = {number: signal.signal(number, lambda number, _: self.stop(number)) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def _signal(self, number: int) -> None:
        if self._process and not self._over:  # after that, the group's number may be another's
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, number)


def _group_is_alive(group: int) -> bool:
    """A null signal would also count zombies, which stay for ever in a container with no init."""
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, ValueError):
            state, _, its_group = (path / "stat").read_bytes().rpartition(b")")[2].split()[:3]
            if int(its_group) == group and state != b"Z":
                return True
    return False
