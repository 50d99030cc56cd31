"""A script in a process of its own, forked from one that has imported torch and nothing of ours.

It saves the seconds that importing torch takes. A variable that torch reads as it loads comes too late here.
"""

import atexit
import gc
import json
import os
import signal
import subprocess
import sys
import tempfile
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
_ENVIRONMENT = dict(os.environ)  # before any test changes it


def run_python(code, *arguments, cwd=ROOT, env=None, timeout=600):
    """As `subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)`."""
    server, argv = _server(), ["-c", *map(str, arguments)]
    with tempfile.TemporaryDirectory() as folder:
        outputs = [os.path.join(folder, name) for name in ("out", "err")]
        request = code, argv, str(cwd), dict(os.environ if env is None else env), outputs, timeout
        try:
            print(json.dumps(request), file=server.stdin, flush=True)
            status = int(server.stdout.readline())
        except BaseException:
            _server.cache_clear()  # its reply would be taken for that of the next request
            with suppress(ProcessLookupError):
                os.killpg(server.pid, signal.SIGKILL)
            raise
        return subprocess.CompletedProcess(argv, status, *(Path(path).read_text() for path in outputs))


def printed_by(code, *arguments, **options):
    finished = run_python(code, *arguments, **options)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


@cache
def _server():
    """It ends when this process does."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen(
        [sys.executable, __file__], cwd=ROOT, env=_ENVIRONMENT, text=True, start_new_session=True, **pipes
    )


def _serve():
    del sys.path[0]
    gc.set_threshold(100_000)  # imports and tracing make many objects and little garbage
    import torch  # noqa: F401

    gc.freeze()
    for line in sys.stdin:
        if not (child := os.fork()):
            os._exit(_run(*json.loads(line)))
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
    os._exit(0)


def _run(code, argv, cwd, environment, outputs, timeout):
    for descriptor, path in enumerate((os.devnull, *outputs)):
        os.dup2(os.open(path, os.O_RDWR | os.O_CREAT), descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    signal.alarm(timeout)
    sys.argv[:], sys.path[:0] = argv, ["", *filter(None, environment.get("PYTHONPATH", "").split(os.pathsep))]
    main = sys.modules["__main__"] = type(sys)("__main__")
    status = 0
    try:
        exec(compile(code, "<string>", "exec"), vars(main))
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            traceback.print_exc()
            status = 1
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    return status


if __name__ == "__main__":
    _serve()
