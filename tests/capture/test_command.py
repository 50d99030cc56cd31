"""Running and stopping a command, and refusing bad input."""

import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from kda_aot.capture import command

from .support import files_in, forms, run, write_kernel

SERVER = [sys.executable, str(Path(__file__).with_name("server.py"))]
SPOOL = 'mv started "$KDA_AOT_CAPTURE_SPOOL"'
BOTH = {"sm80": {"started": 1, "stopping": 1}}


@pytest.fixture(autouse=True)
def _kernels(tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    for name in ("started", "stopping"):
        write_kernel(tmp_path / name, name)


@pytest.fixture
def port():
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        return free.getsockname()[1]


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_reaches_a_grandchild_and_loses_nothing(number):
    shell = ["sh", "-c", '"$@"; true', "sh", *SERVER, "0"]
    # A job that a shell put in the background would ignore Ctrl-C.
    start = "import signal; signal.signal(2, signal.default_int_handler); from kda_aot.cli.main import main; main()"
    arguments = [sys.executable, "-c", start, "capture", "--out", "bundle", "--", *shell]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "ready\n"
        process.send_signal(number)
        assert process.wait(20) == 0
    assert json.loads(Path("ended").read_text())["signal"] == number
    assert forms("bundle") == BOTH


def test_it_waits_for_the_server_sends_the_traffic_and_stops_it(port):
    result = run("capture", "--out", "bundle", "--traffic", f"http://127.0.0.1:{port}", "--", *SERVER, port)
    ended = json.loads(Path("ended").read_text())
    assert ended["signal"] == signal.SIGTERM
    assert f"sent {ended['requests'] - 2} requests" in result.output and "0 were refused" in result.output
    assert forms("bundle") == BOTH and not os.listdir("temporary")


def test_it_waits_for_what_a_script_leaves_running():
    run("capture", "--out", "bundle", "--", "sh", "-c", f"(sleep 0.3; {SPOOL}) &")
    assert forms("bundle") == {"sm80": {"started": 1}}


def test_a_command_that_ignores_the_signal_is_killed(monkeypatch):
    monkeypatch.setattr(command, "_GRACE_SECONDS", 0.1)
    run("capture", "--out", "bundle", "--", "sh", "-c", f"trap '' TERM; {SPOOL}; kill $PPID; sleep 20; touch slept")
    assert forms("bundle") == {"sm80": {"started": 1}} and not Path("slept").exists()


def test_a_command_that_fails_keeps_what_it_made(port):
    assert "status 3" in run("capture", "--out", "bundle", "--", "sh", "-c", f"{SPOOL}; exit 3", status=1).output
    assert forms("bundle") == {"sm80": {"started": 1}}
    result = run("capture", "--out", "bundle", "--traffic", f"http://127.0.0.1:{port}", "--", "false", status=1)
    assert "before http://127.0.0.1" in result.output


def test_what_cannot_be_saved_stays_for_another_try():
    result = run("capture", "--out", "bundle", "--", "sh", "-c", f"{SPOOL}; touch bundle", status=1)
    run("capture", "--out", "second", "--from", result.output.split("--from ")[-1].strip())
    assert forms("second") == {"sm80": {"started": 1}}


def test_compile_caches_that_would_hide_kernels_are_empty(monkeypatch):
    names = ("TORCHINDUCTOR_CACHE_DIR", "VLLM_CACHE_ROOT", "SGLANG_CACHE_DIR")
    for name in names:
        monkeypatch.setenv(name, os.path.abspath("stopping"))
    checks = "".join(f'test -n "${name}" -a ! -e "${name}" && ' for name in names)
    run("capture", "--out", "bundle", "--", "sh", "-c", checks + SPOOL)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("", 2, "give a COMMAND"),
        ("--out bundle -- no-such-program", 2, "'no-such-program' is not a program"),
        ("--out bundle --from absent", 2, "--from"),
        ("--out bundle --from temporary", 1, "--from: there is no Triton kernel"),
        ("--out bundle -- true", 1, "true used no Triton kernel"),
        ("--out file/bundle -- touch ran", 2, "--out"),
        ("--out broken/sm80 -- touch ran", 2, "give the folder above it"),
        ("--out broken -- touch ran", 1, "capture.yaml has format 2"),
        ("--out bundle --api-key secret -- touch ran", 2, "--api-key needs --traffic"),
        ("--out bundle --traffic 127.0.0.1:1 -- touch ran", 2, "--traffic"),
        ("--out bundle --traffic http://127.0.0.1:port -- touch ran", 2, "--traffic"),
        ("--out bundle --traffic http://127.0.0.1:{port}", 2, "--out needs a COMMAND"),
        ("--traffic http://127.0.0.1:{port}", 1, "no server is ready"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(arguments, status, said, tmp_path, port):
    Path("file").touch()
    Path("broken/sm80").mkdir(parents=True)
    Path("broken/sm80/capture.yaml").write_text("format: 2")
    before = files_in(tmp_path)
    assert said in run("capture", *arguments.format(port=port).split(), status=status).output
    assert files_in(tmp_path) == before and not Path("bundle").exists()
