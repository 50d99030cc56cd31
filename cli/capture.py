"""kda-aot capture"""

import os
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import click

from ..bundle.captures import add_captures, read_captures, summarize
from ..bundle.files import can_write
from ..bundle.index import BundleError
from ..bundle.layout import is_architecture_folder
from ..bundle.places import default_output
from ..capture.client import Model, Server, send_traffic
from ..capture.command import Command, recording_environment
from ..capture.errors import CaptureError
from ..capture.harvest import harvest
from ..catalog.targets import TARGETS
from .display import describe_captured, print_some
from .options import out_option


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("arguments", metavar="[-- COMMAND...]", nargs=-1, type=click.UNPROCESSED)
@out_option
@click.option(
    "--from",
    "caches",
    metavar="FOLDER",
    type=click.Path(exists=True, file_okay=False),
    multiple=True,
    help="Take the Triton caches in this folder.",
)
@click.option("--traffic", "url", metavar="URL", help="Send traffic to this OpenAI-style server, then stop COMMAND.")
@click.option("--api-key", metavar="KEY", help="The server's, if it has one.")
def capture(
    arguments: Sequence[str], out: str | None, caches: Sequence[str], url: str | None, api_key: str | None
) -> None:
    """Add the Triton kernels that COMMAND and its child processes use to a bundle.

    Ctrl-C stops COMMAND, and keeps what it has made. With --traffic and no COMMAND, the server must be running.
    """
    if not (arguments or caches or url):
        raise click.UsageError("give a COMMAND after --, or --from, or --traffic")
    if out and not (arguments or caches):
        raise click.UsageError("--out needs a COMMAND or --from; --traffic alone only sends requests")
    if arguments and not shutil.which(arguments[0]):
        raise click.BadParameter(f"{arguments[0]!r} is not a program that can be run", param_hint="COMMAND")
    server, out = _server(url, api_key), out or default_output()
    if arguments or caches:
        _check_bundle(out)
    if arguments:
        _run(arguments, out, caches, server)
        return
    if server:
        if not (model := server.model()):
            raise CaptureError(f"--traffic: no server is ready at {server.url}")
        _send(server, model, lambda: False)
    if caches and not _save(caches, out):
        raise CaptureError(f"--from: there is no Triton kernel in {', '.join(caches)}")


def _server(url: str | None, api_key: str | None) -> Server | None:
    if api_key and not url:
        raise click.UsageError("--api-key needs --traffic")
    try:
        return None if url is None else Server(url, api_key)
    except ValueError as error:
        raise click.BadParameter(str(error), param_hint="--traffic") from None


def _check_bundle(out: str) -> None:
    """Now, and not after a server has compiled for minutes."""
    if is_architecture_folder(out):
        raise click.BadParameter(f"{out} is one architecture's folder; give the folder above it", param_hint="--out")
    if not can_write(out):
        raise click.BadParameter(f"{out} is not a folder that can be written", param_hint="--out")
    for architecture in TARGETS:
        read_captures(os.path.join(out, architecture))


def _run(arguments: Sequence[str], out: str, caches: Sequence[str], server: Server | None) -> None:
    if server and server.model():
        raise CaptureError(f"--traffic: another server already answers at {server.url}")
    with tempfile.TemporaryDirectory(prefix="kda-aot-", ignore_cleanup_errors=True) as scratch:
        spool = tempfile.mkdtemp(prefix="kda-aot-capture-")
        command = Command(arguments, recording_environment(out, spool, scratch))
        with command.taking_signals():
            fault = _attend(command, server)
            try:
                saved = _save([spool, *caches], out)
            except (BundleError, OSError) as error:
                raise CaptureError(f"{error}. Nothing is lost: add it with --from {spool}") from None
            shutil.rmtree(spool, ignore_errors=True)
    if fault:
        raise CaptureError(fault)
    if not saved:
        raise CaptureError(f"{arguments[0]} used no Triton kernel, or its processes did not inherit the environment")


def _attend(command: Command, server: Server | None) -> str | None:
    """Returns once all its processes have ended, with what went wrong."""
    fault = None
    try:
        command.start()
        if server:
            _say(f"waiting for {server.url}")
            if not (model := server.wait_for_model(lambda: command.is_running() and not command.stopping)):
                raise CaptureError(f"the command ended or was stopped before {server.url} was ready")
            _send(server, model, lambda: command.stopping)
    except (CaptureError, OSError) as error:
        fault = str(error)
    finally:
        if server and not command.stopping:
            command.stop()
        command.wait(lambda: _say("waiting for the command's other processes; Ctrl-C stops them"))
    if command.status and not command.stopping:
        return f"the command ended with status {command.status}"
    return fault


def _send(server: Server, model: Model, stopped: Callable[[], bool]) -> None:
    started = time.monotonic()
    _say(f"sending traffic to {model.name}, which takes up to {model.max_length} tokens")
    sent = send_traffic(server, model, lambda phase: _say(f"[{time.monotonic() - started:4.0f} s] {phase}"), stopped)
    print_some("refused: ", [f"{count} times: {reply}" for reply, count in sent.refusals.most_common()], err=True)
    _say(f"sent {sent.requests} requests in {time.monotonic() - started:.0f} s; {sent.refusals.total()} were refused")


def _save(folders: Sequence[str], out: str) -> bool:
    found = harvest(folders)
    folders = [os.path.join(out, architecture) for architecture in found.entries]
    added = [add_captures(*pair) for pair in zip(folders, found.entries.values(), strict=True)]
    print_some("left out: ", found.left_out, err=True)
    for folder, new in zip(folders, added, strict=True):
        whole = describe_captured(summarize(read_captures(folder)))
        click.echo(f"{folder}: added {describe_captured(summarize(new))}; it has {whole}")
    return bool(folders)


def _say(message: str) -> None:
    with suppress(OSError):  # a terminal that has closed must not cost the capture
        click.echo(f"kda-aot: {message}", err=True)
