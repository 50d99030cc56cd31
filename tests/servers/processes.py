"""Child processes, the deadline that they share, and running them side by side."""

import os
import signal
import subprocess
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

POLL_SECONDS = 0.1
_SAVE_SECONDS = 20


class Clock:
    def __init__(self, seconds: float) -> None:
        self._began, self._seconds = time.monotonic(), seconds

    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def left(self) -> float:
        return self._seconds - self.elapsed()

    def expire(self) -> None:
        self._seconds = 0

    def say(self, message: str) -> None:
        print(f"[{self.elapsed():4.0f} s] {message}", flush=True)


class Process:
    """`result` gathers all that is known of it. It takes no more steps once that has an error."""

    def __init__(self, name: str, result: dict, logs: Path) -> None:
        self.name, self.result, self.log = name, result, logs / f"{name}.log"
        self._child: subprocess.Popen | None = None
        self._stopped = False

    @property
    def failed(self) -> bool:
        return "error" in self.result

    def launch(self, command: Sequence[str], environment: dict[str, str], folder: Path) -> None:
        self.result |= {"command": list(command), "launched_at": time.time()}
        with self.log.open("w") as log:
            self._child = subprocess.Popen(
                command, env=environment, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                start_new_session=True,
            )  # fmt: skip

    def output(self) -> str:
        return self.log.read_text(errors="replace") if self._child else ""

    def wait_until(self, condition: Callable[[], object]) -> None:
        while not condition():
            if (status := self._child.poll()) is not None:
                raise RuntimeError(f"it ended with status {status}")
            time.sleep(POLL_SECONDS)

    def finish(self) -> None:
        if status := self._child.wait():
            raise RuntimeError(f"it ended with status {status}")

    def stop(self) -> None:
        if self._child and not self._stopped:
            self._stopped = True
            with suppress(ProcessLookupError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()


class Capture(Process):
    def stop(self) -> None:
        """The first signal asks its server to end, and the second kills that. It then saves what it has."""
        for seconds in (1, _SAVE_SECONDS) if self._child else ():
            self._child.terminate()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(seconds)
        super().stop()


def side_by_side(what: str, step: Callable, processes: Sequence[Process], clock: Clock, reserve: float = 0) -> None:
    """Stops those that fail or meet the deadline. Stragglers go `reserve` seconds sooner, to let the rest finish."""

    def fail(process: Process, error: str) -> None:
        if not process.failed:
            process.result["error"] = f"{what}: {error}"
            clock.say(f"{process.name} failed in {what}: {error[:200]}")

    def attempt(process: Process) -> None:
        try:
            step(process)
        except Exception as error:
            process.result["traceback"] = traceback.format_exc()
            fail(process, f"{type(error).__name__}: {error}")
            time.sleep(1)  # for its last words to reach the log
            process.stop()

    threads = {p: threading.Thread(target=attempt, args=(p,), daemon=True) for p in processes if not p.failed}
    for thread in threads.values():
        thread.start()
    while busy := [process for process, thread in threads.items() if thread.is_alive()]:
        if clock.left() <= (reserve if 3 * len(busy) <= len(threads) else 0):
            for process in busy:
                fail(process, "out of time")
            stop_all(busy)
            break
        time.sleep(POLL_SECONDS)
    clock.say(f"{what}: {sum(not process.failed for process in threads)} of {len(processes)} done")


def stop_all(processes: Sequence[Process]) -> None:
    threads = [threading.Thread(target=process.stop) for process in processes]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
