"""kda-aot build"""

import os
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import BinaryIO

import click

from ..builder.build import Build, Request
from ..builder.coverage import Coverage, carried_captures, coverage_of_bundle, coverage_of_misses
from ..builder.measurer import open_measurer
from ..bundle.captures import Contents, add_captures, summarize
from ..bundle.layout import is_architecture_folder
from ..bundle.places import default_output
from ..bundle.records import record_files
from ..catalog.entries import Bucket
from ..catalog.targets import KNOWN_TARGETS, TARGETS, retargeting
from ..compiler.pool import CompilePool
from ..models import spellings
from ..models.config import DEFAULT_PRESET, LIMITS, read_config, read_preset
from .build_report import print_outcomes, print_work
from .display import describe_captured, print_some, showing_progress
from .model_options import buckets_of, model_options, print_layers, read_models
from .options import out_option, spelled

_DEFAULT_ARCHITECTURE = "sm90"


@click.command()
@click.argument("config", type=click.File("rb"), required=False)
@model_options
@click.option(
    "--from-misses",
    "miss_logs",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False),
    multiple=True,
    help="What a server logged to KDA_AOT_MISS_LOG.",
)
@click.option(
    "--like",
    "old_bundles",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False),
    multiple=True,
    help="All that this bundle covers.",
)
@spelled("--conv-dtype", "convs", read=spellings.dtype_or_auto, metavar="T", help="Likewise; it changes no binary.")
@spelled(
    "--arch",
    "architectures",
    read=spellings.architecture,
    metavar="A",
    help=f"{', '.join(TARGETS)}. Default: the GPU present, else {_DEFAULT_ARCHITECTURE}.",
)
@out_option
@click.option(
    "--records",
    metavar="DIR",
    type=click.Path(file_okay=False),
    help="Read tuning records here first, and write them here.",
)
@click.option("--jobs", metavar="N", type=click.IntRange(1), help="Parallel compiles. Default: one for each core.")
@click.option("--retune", is_flag=True, help="Measure again where there is a current record.")
@click.option("--dry-run", is_flag=True, help="List the work, and write nothing.")
def build(
    config: BinaryIO | None,
    models: Sequence[str],
    hf_configs: Sequence[str],
    miss_logs: Sequence[str],
    old_bundles: Sequence[str],
    splits: Sequence[int],
    states: Sequence[str],
    convs: Sequence[str],
    architectures: Sequence[str],
    out: str | None,
    records: str | None,
    jobs: int | None,
    retune: bool,
    dry_run: bool,
) -> None:
    """Tune and compile kernels, and add them to a bundle.

    It tunes for the GPU that is present. Other architectures get the plans of the tuning records, or the defaults.
    CONFIG is a YAML or JSON file, or - for standard input. Options that say what to build may be repeated and mixed.
    """
    started, out = time.monotonic(), out or default_output()
    assumed = retargeted.name if (retargeted := retargeting()) else _DEFAULT_ARCHITECTURE
    if os.path.basename(os.path.abspath(out)) in KNOWN_TARGETS and is_architecture_folder(out):
        raise click.UsageError(f"--out: {out} is one architecture's folder; give the folder above it")
    coverages = [*map(coverage_of_misses, miss_logs), *map(coverage_of_bundle, old_bundles)]
    configs = [read_config(config.read(LIMITS.size + 1), getattr(config, "name", "<stdin>"))] if config else []
    configs += read_models(models, hf_configs)
    configs = configs if configs or coverages else [read_preset(DEFAULT_PRESET)]
    buckets = buckets_of(configs, splits, states)
    print_layers(configs, splits, states)
    captures, uncarried = carried_captures(old_bundles, architectures)
    print_some("left out: ", [*(why for coverage in coverages for why in coverage.left_out), *uncarried], err=True)
    if convs:
        click.echo("--conv-dtype changes no binary: each serves conv states in bf16, fp16 and fp32.", err=True)
    with ExitStack() as stack:
        if measurer := open_measurer():
            stack.callback(measurer.close)
        present = measurer.gpu.architecture if measurer else None
        usual = [name for config in configs for name in config.architectures] or [present or assumed]
        wanted = _by_architecture([Coverage(dict.fromkeys(usual, buckets), []), *coverages], architectures)
        if not wanted and not captures:
            click.echo("There is nothing to build.")
            return
        _check_architectures(list(wanted), present, retune)
        if records:
            _warn_of_absent_records(records, [name for name in wanted if name != present])
        requests = {name: Request(wanted[name], out, records, retune) for name in wanted}
        builds = [Build(request, KNOWN_TARGETS[name]) for name, request in requests.items()]
        _copy_captures(captures, out, dry_run)
        if not builds:
            return
        compiler = stack.enter_context(closing(CompilePool(jobs)))
        if dry_run:
            print_work([build.work(compiler, measurer) for build in builds])
            return
        progress = stack.enter_context(showing_progress())
        outcomes = [build.run(compiler, measurer, progress) for build in builds]
    print_outcomes(outcomes, time.monotonic() - started)
    if failures := sum(len(outcome.failures) for outcome in outcomes):
        raise click.ClickException(f"{failures} of {sum(map(len, wanted.values()))} buckets were not built")


def _copy_captures(captures: Sequence[tuple[str, Contents]], out: str, dry_run: bool) -> None:
    for architecture, contents in captures:
        folder = os.path.join(out, architecture)
        if not dry_run:
            add_captures(folder, contents)
        verb = "would take" if dry_run else "took"
        click.echo(f"{folder}: {verb} captures of {describe_captured(summarize(list(contents)))}")


def _by_architecture(coverages: Sequence[Coverage], named: Sequence[str]) -> dict[str, list[Bucket]]:
    """`named` replaces the architectures that each bucket came with."""
    wanted: dict[str, dict[Bucket, None]] = {}
    for coverage in coverages:
        for own, buckets in coverage.buckets.items():
            for name in named or [own]:
                wanted.setdefault(name, {}).update(dict.fromkeys(buckets))
    return {name: list(buckets) for name, buckets in wanted.items() if buckets}


def _check_architectures(names: Sequence[str], present: str | None, retune: bool) -> None:
    if present in names and present not in KNOWN_TARGETS:
        raise click.UsageError(f"the GPU is {present}, which is not supported; choose --arch from {', '.join(TARGETS)}")
    if retune and present not in names:
        found = f"this one is {present}" if present else "there is none"
        raise click.UsageError(f"--retune needs a GPU of {' or '.join(names)}, but {found}")


def _warn_of_absent_records(folder: str, untuned: Sequence[str]) -> None:
    """A misspelt folder would otherwise pass unnoticed, as other records or the defaults stand in."""
    if absent := [name for name in untuned if not record_files([folder], KNOWN_TARGETS[name])]:
        click.echo(f"--records: {folder} holds no tuning records for {', '.join(absent)}.", err=True)
