"""Progress and tables, for a terminal or a log."""

import json
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import click
from rich import box
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TaskID, TimeElapsedColumn
from rich.progress import Progress as ProgressBars
from rich.table import Table

from ..bundle.entries import ORIGINS, Entry
from ..bundle.manifest import Listing
from ..catalog.entries import Bucket
from ..planning.stock import Progress

_LOG_EVERY_SECONDS = 5.0
_LOG_WIDTH = 400  # a line in a log should not wrap
_MAX_MESSAGES = 20


@contextmanager
def showing_progress() -> Iterator[Progress]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield _ProgressLog()
        return
    with ProgressBars(
        "{task.description}", BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), console=console
    ) as bars:
        tasks: dict[str, TaskID] = {}

        def update(label: str, done: int, total: int) -> None:
            if label not in tasks:
                tasks[label] = bars.add_task(label)
            bars.update(tasks[label], completed=done, total=total)

        yield update


class _ProgressLog:
    def __init__(self) -> None:
        self._started = self._logged = time.monotonic()

    def __call__(self, label: str, done: int, total: int) -> None:
        if done in (0, total) or time.monotonic() - self._logged > _LOG_EVERY_SECONDS:
            self._logged = time.monotonic()
            click.echo(f"[{self._logged - self._started:4.0f} s] {label} {done}/{total}", err=True)


def print_table(headers: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for header in headers:
        table.add_column(header, overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(width=None if Console().is_terminal else _LOG_WIDTH, markup=False, emoji=False).print(table)


def print_json(report: Mapping[str, object]) -> None:
    click.echo(json.dumps(report, indent=2))


def print_some(prefix: str, messages: Sequence[str], err: bool = False, most: int = _MAX_MESSAGES) -> None:
    for message in messages[:most]:
        click.echo(f"{prefix}{message}", err=err)
    if len(messages) > most:
        click.echo(f"{prefix}{len(messages) - most} more", err=err)


def origins_of(entries: Sequence[Entry]) -> str:
    counts = Counter(entry.origin for entry in entries)
    return ", ".join(f"{counts[origin]} {origin}" for origin in ORIGINS if counts[origin])


def ran_share(entries: Sequence[Entry]) -> str:
    ran = sum(entry.ran for entry in entries)
    return "all" if ran == len(entries) else f"{ran} of {len(entries)}" if ran else "compiled only"


def heads_of(buckets: Iterable[Bucket]) -> str:
    def describe(bucket: Bucket) -> str:
        key_heads = "" if bucket.key_heads == bucket.heads else f"/{bucket.key_heads}"
        return f"{bucket.heads}{key_heads}{'' if bucket.chunk is None else f' (chunk {bucket.chunk})'}"

    return ", ".join(dict.fromkeys(map(describe, buckets)))


def size_of(listings: Sequence[Listing]) -> str:
    return describe_size(sum(listing.stored.size for listing in listings))


def describe_captured(counts: Mapping[str, int]) -> str:
    kinds = "{kernels} kernels, {modules} modules and {autotuning_results} autotuning results".format_map(counts)
    return f"{kinds}, {describe_size(counts['size'])}"


def describe_size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"
