"""kda-aot report"""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from ..models.config import preset_names
from ..report.document import ARCHIVE_NAME, REPORT_NAME
from ..report.machine import describe_machine
from ..report.resuming import can_hold_report, make_report
from ..report.running import PASSED, STOPPED
from ..report.steps import Selection, plan_steps
from .bench import SUITES, peer_option
from .model_options import buckets_of, preset_option, read_models, split_option

_USUAL_SUITES = "bounded", "softplus", "gdn", "decode", "fused", "replay", "host", "cold-start"


@click.command()
@click.option(
    "--out", metavar="DIR", type=click.Path(file_okay=False), required=True, help="A new folder, or one to resume."
)
@preset_option
@split_option
@click.option(
    "--suite",
    "suites",
    type=click.Choice(SUITES),
    multiple=True,
    default=_USUAL_SUITES,
    help=f"May be repeated. Default: {', '.join(_USUAL_SUITES)}.",
)
@peer_option
def report(
    out: str, models: Sequence[str], splits: Sequence[int], suites: Sequence[str], projects: Sequence[str]
) -> None:
    """Check, tune and benchmark the first visible GPU, and leave a report and tuning records to send in.

    It tunes every preset unless some are named. A step that fails is recorded, and the others go on. After a failure
    or Ctrl-C, the same command resumes.
    """
    folder, models = Path(os.path.abspath(out)), models or preset_names()
    buckets_of(read_models(models, ()), splits, ())  # a wrong --tp must not wait for its step
    if not out or os.pathsep in str(folder):
        raise click.UsageError(f"--out: {out!r} must be a path with no {os.pathsep!r} in it or above it")
    if not can_hold_report(folder):
        raise click.UsageError(f"--out: {out} holds other files; give a new folder, or that of an earlier report")
    machine = describe_machine()
    steps = plan_steps(folder, machine, Selection(models, splits, suites, projects))
    outcomes = make_report(folder, machine, steps, partial(click.echo, nl=False, err=True))
    click.echo(f"Read {folder / REPORT_NAME}. To send it in with the tuning records, attach {folder / ARCHIVE_NAME}.")
    verdicts = {step.title: outcomes[step.title].verdict if step.title in outcomes else None for step in steps}
    if STOPPED in verdicts.values():
        raise click.ClickException("it was stopped; the same command resumes")
    if failed := [title for title, verdict in verdicts.items() if verdict != PASSED]:
        raise click.ClickException(f"{len(failed)} of {len(steps)} steps did not pass: {', '.join(failed)}")
