"""Running one step in a process of its own, where a crash or a hang costs only that step."""

import signal
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..capture.command import Command
from .steps import Step

PASSED, STOPPED = "passed", "stopped"
_POLL_SECONDS = 0.05
# `python -m` would prefer a checkout in the current folder to the package that is running.
_PROGRAM = "import sys; sys.path[:] = {path!r}; from kda_aot.cli.main import main; main(prog_name='kda-aot')"

Echo = Callable[[str], None]


class Outcome(NamedTuple):
    verdict: str  # PASSED, STOPPED by the user, or how it failed
    seconds: float
    printed: str
    messages: str  # its standard error


def run_step(step: Step, environment: dict[str, str], logs: Path, echo: Echo) -> Outcome:
    """Its output goes to two files in `logs`, and to `echo` as it comes."""
    paths = [logs / f"{step.title.lower().replace(' ', '-')}.{stream}" for stream in ("out", "err")]
    command = Command([sys.executable, "-c", _PROGRAM.format(path=sys.path), *step.arguments], environment)
    started, limit = time.monotonic(), step.limit_seconds
    with command.taking_signals():
        with paths[0].open("wb") as out, paths[1].open("wb") as err:
            command.start(out, err)
        try:
            _follow(command, paths, echo, started + limit)
        finally:
            was_stopped, is_late = command.stopping, command.status is None
            if command.is_running() and not was_stopped:
                command.stop(signal.SIGINT if is_late else signal.SIGKILL)  # on SIGINT, `bench` prints its rows
            command.wait(lambda: None)
    printed, messages = (path.read_text("utf-8", "replace") for path in paths)
    if was_stopped:
        verdict = STOPPED
    elif is_late:
        verdict = f"failed: it had not ended after {limit:g} s"
    else:
        verdict = _verdict(command.status or 0, step.proof in printed)
    return Outcome(verdict, round(time.monotonic() - started, 1), printed, messages)


def _follow(command: Command, paths: list[Path], echo: Echo, deadline: float) -> None:
    """Until it ends, is stopped, or runs out of time."""
    with (
        paths[0].open(encoding="utf-8", errors="replace") as out,
        paths[1].open(encoding="utf-8", errors="replace") as err,
    ):
        is_over = False
        while not is_over:
            time.sleep(_POLL_SECONDS)
            is_over = command.status is not None or command.stopping or time.monotonic() > deadline
            if text := err.read() + out.read():
                echo(text)


def _verdict(status: int, is_proven: bool) -> str:
    if status < 0:
        return f"crashed: signal {-status}, {signal.strsignal(-status)}"
    if status:
        return f"failed: exit status {status}"
    return PASSED if is_proven else "failed: it did not use the GPU"
