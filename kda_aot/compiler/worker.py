"""An object that lives in a child process, where a crash or a hang costs only the request in flight.

It uses `subprocess`, since `multiprocessing` refuses daemonic parents and imports the parent's main module again.
"""

import atexit
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import IO, Any, NamedTuple

_BOOT = f"import json, sys; sys.path[:] = json.loads(sys.argv[1]); from {__name__} import serve; serve(*sys.argv[2:])"
_PACKAGE_PARENT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
_OUTPUT_TAIL_BYTES = 1500


class WorkerError(RuntimeError):
    """A request raised in the worker, which lives on."""


class WorkerLost(WorkerError):
    """The worker crashed or hung. The next request starts another."""


class WorkerDied(WorkerLost):
    """It ended, perhaps through no fault of the request."""


class _Child(NamedTuple):
    process: "subprocess.Popen[bytes]"
    connection: Connection
    output: IO[bytes]
    scratch: str  # its TMPDIR, as a process that is killed cannot tidy up


class Worker:
    """Calls the methods of `factory()`, given as "module:name". One thread may call at a time."""

    def __init__(self, factory: str, environment: Mapping[str, str] | None = None) -> None:
        self._factory, self._environment = factory, environment or {}
        self._child: _Child | None = None

    @property
    def running(self) -> bool:
        return self._child is not None

    def call(self, method: str, *arguments: Any, timeout: float) -> Any:
        process, connection, output, _ = self._child = self._child or self._start()
        try:
            connection.send((method, arguments))
            reply = connection.recv() if connection.poll(timeout) else None
        except (EOFError, OSError):
            with suppress(subprocess.TimeoutExpired):
                process.wait(5)
            message = f"the worker process crashed (exit status {process.returncode}){_tail(output)}"
            self.close()
            raise WorkerDied(message) from None
        except BaseException:
            self.close()  # its reply would be taken for that of the next request
            raise
        if reply is None:
            self.close()
            raise WorkerLost(f"the worker process gave no answer in {timeout:g} s")
        succeeded, result = reply
        if not succeeded:
            raise WorkerError(result)
        return result

    def kill(self) -> None:
        """End the process and its children. Unlike `close`, this is safe while another thread is in `call`."""
        if (child := self._child) and child.process.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(child.process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        if self._child:
            (process, connection, output, scratch), self._child = self._child, None
            connection.close()
            output.close()
            with suppress(subprocess.TimeoutExpired):  # a GPU driver may be slow to let go
                process.wait(30)
            shutil.rmtree(scratch, ignore_errors=True)

    def _start(self) -> _Child:
        environment = {name: value for name, value in os.environ.items() if name != "TRITON_INTERPRET"}
        search_path = json.dumps([*map(str, sys.path), _PACKAGE_PARENT])
        output = tempfile.TemporaryFile()  # noqa: SIM115
        ours, theirs = socket.socketpair()
        with ours, theirs, ExitStack() as undo:
            scratch = tempfile.mkdtemp(prefix="kda-aot-")
            undo.callback(shutil.rmtree, scratch, ignore_errors=True)
            for end in (ours, theirs):
                end.setblocking(True)  # whatever `socket.setdefaulttimeout` says
            process = subprocess.Popen(
                [sys.executable, "-c", _BOOT, search_path, self._factory, str(theirs.fileno()), scratch],
                env={**environment, **self._environment, "TMPDIR": scratch},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )
            undo.pop_all()
            return _Child(process, Connection(ours.detach()), output, scratch)


def serve(factory: str, descriptor: str, scratch: str) -> None:
    """The child's side. It ends when the parent does."""
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)  # for a parent that was killed
    os.set_inheritable(int(descriptor), False)
    module, _, name = factory.partition(":")
    connection, service = Connection(int(descriptor)), getattr(import_module(module), name)()
    while True:
        try:
            method, arguments = connection.recv()
        except EOFError:
            return
        try:
            reply = True, getattr(service, method)(*arguments)
        except Exception as error:
            reply = False, _describe(error)
        connection.send(reply)


def _describe(error: BaseException) -> str:
    """Triton wraps a fault once for each device function that it passes through, so the innermost says most."""
    while error.__cause__ is not None:
        error = error.__cause__
    return f"{type(error).__name__}: {error}"


def _tail(output: IO[bytes]) -> str:
    output.seek(max(os.fstat(output.fileno()).st_size - _OUTPUT_TAIL_BYTES, 0))
    text = output.read().decode(errors="replace").strip()
    return f":\n{text}" if text else ""
