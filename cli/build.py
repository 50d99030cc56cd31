"""kda-aot build"""

import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import BinaryIO

import click

from ..builder import spellings
from ..builder.build import Build, Outcome, Request
from ..builder.config import DEFAULT_PRESET, LIMITS, preset_names, read_config, read_preset, requested_buckets
from ..builder.measurer import Measurer, open_measurer
from ..bundle.places import default_output
from ..catalog.registry import OP_NAMES
from ..catalog.targets import TARGETS
from ..compiler.pool import CompilePool
from .display import origins_of, print_table, ran_share, showing_progress, size_of

_DEFAULT_ARCHITECTURE = "sm90"
_MAX_WARNINGS = 20
_FOLDER = click.Path(file_okay=False)


def _architectures(ctx: click.Context, param: click.Parameter, values: Sequence[str]) -> list[str]:
    try:
        return [spellings.architecture(value) for value in values]
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("config", type=click.File("rb"), required=False)
@click.option("--model", "models", metavar="NAME", multiple=True, help=f"A preset: {', '.join(preset_names())}.")
@click.option("--tp", "splits", metavar="N", type=click.IntRange(1), multiple=True, help="Default: each usual split.")
@click.option(
    "--arch",
    "architectures",
    metavar="A",
    multiple=True,
    callback=_architectures,
    help=f"{', '.join(TARGETS)}. Default: the GPU present, else {_DEFAULT_ARCHITECTURE}.",
)
@click.option("--out", metavar="DIR", type=_FOLDER, help="Default: artifacts/ in a checkout, else the user cache.")
@click.option("--records", metavar="DIR", type=_FOLDER, help="Read tuning records here first, and write them here.")
@click.option("--jobs", metavar="N", type=click.IntRange(1), help="Parallel compiles. Default: one for each core.")
@click.option("--retune", is_flag=True, help="Measure again where there is a current record.")
def build(
    config: BinaryIO | None,
    models: Sequence[str],
    splits: Sequence[int],
    architectures: Sequence[str],
    out: str | None,
    records: str | None,
    jobs: int | None,
    retune: bool,
) -> None:
    """Tune and compile kernels, and add them to a bundle.

    It tunes for the GPU that is present. Other architectures get the plans of the tuning records, or the defaults.
    CONFIG is a YAML or JSON file, or - for standard input. --model, --tp and --arch may be repeated.
    """
    started = time.monotonic()
    configs = [read_config(config.read(LIMITS.size + 1), getattr(config, "name", "<stdin>"))] if config else []
    configs += map(read_preset, models if models or config else [DEFAULT_PRESET])
    request = Request(requested_buckets(configs, splits), out or default_output(), records, retune)
    with ExitStack() as stack:
        if measurer := open_measurer():
            stack.callback(measurer.close)
        named = architectures or [name for config in configs for name in config.architectures]
        builds = [Build(request, TARGETS[name]) for name in _targets(named, measurer, retune)]
        compiler, progress = stack.enter_context(closing(CompilePool(jobs))), stack.enter_context(showing_progress())
        outcomes = [build.run(compiler, measurer, progress) for build in builds]
    _report(outcomes, time.monotonic() - started)
    if failures := sum(len(outcome.failures) for outcome in outcomes):
        raise click.ClickException(f"{failures} of {len(request.buckets) * len(outcomes)} buckets were not built")


def _targets(named: Sequence[str], measurer: Measurer | None, retune: bool) -> list[str]:
    present = measurer.gpu.architecture if measurer else None
    names = list(dict.fromkeys(named or [present or _DEFAULT_ARCHITECTURE]))
    if names[0] not in TARGETS:
        raise click.UsageError(f"the GPU is {present}, which is not supported; choose --arch from {', '.join(TARGETS)}")
    if retune and present not in names:
        found = f"this one is {present}" if present else "there is none"
        raise click.UsageError(f"--retune needs a GPU of {' or '.join(names)}, but {found}")
    return names


def _report(outcomes: Sequence[Outcome], seconds: float) -> None:
    rows = []
    for outcome in outcomes:
        name = outcome.manifest.target.name
        for kind, messages in (("dropped", outcome.warnings), ("FAILED", outcome.failures)):
            for message in messages[:_MAX_WARNINGS]:
                click.echo(f"{name}: {kind}: {message}", err=True)
            if len(messages) > _MAX_WARNINGS:
                click.echo(f"{name}: {kind}: {len(messages) - _MAX_WARNINGS} more", err=True)
        for op in OP_NAMES:
            if entries := [entry for entry in outcome.entries if entry.bucket.variant.op == op]:
                buckets, listings = {entry.bucket for entry in entries}, outcome.manifest.listings(entries)
                plans = origins_of(entries), ran_share(entries)
                rows.append((name, op, len(buckets), *plans, len(listings), size_of(listings)))
    print_table(("Arch", "Op", "Buckets", "Plans", "Ran on a GPU", "Binaries", "Size"), rows)
    for outcome in outcomes:
        how = f"tuned {outcome.timed} and checked {outcome.checked} plans on the {outcome.gpu}"
        binaries = list(outcome.manifest.binaries.values())
        click.echo(
            f"{outcome.folder}: {len(binaries)} binaries, {size_of(binaries)}; compiled {outcome.compiles}; "
            f"{how if outcome.gpu else 'cross-compiled, as there is no such GPU to tune on'}"
        )
    click.echo(f"Took {seconds:.1f} s.")
