"""What a build did, or would do."""

from collections.abc import Sequence
from itertools import groupby

import click

from ..builder.build import Outcome, Work
from ..bundle.entries import in_order
from ..catalog.registry import OP_NAMES
from .display import heads_of, origins_of, print_some, print_table, ran_share, size_of


def print_outcomes(outcomes: Sequence[Outcome], seconds: float) -> None:
    rows = []
    for outcome in outcomes:
        name = outcome.manifest.target.name
        print_some(f"{name}: dropped: ", outcome.warnings, err=True)
        print_some(f"{name}: FAILED: ", outcome.failures, err=True)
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


def print_work(works: Sequence[Work]) -> None:
    rows = []
    for work in works:
        for variant, group in groupby(in_order(work.entries), lambda entry: entry.bucket.variant):
            entries = list(group)
            counts = work.open_bins[variant], work.compiles[variant]
            rows.append((work.architecture, variant, heads_of(e.bucket for e in entries), origins_of(entries), *counts))
    print_table(("Arch", "Variant", "Heads", "Plans at hand", "To tune", "To compile"), rows)
    for work in works:
        compiles = f"compile {'at most ' if work.open_bins else ''}{work.compiles.total()} kernels"
        tuning = f"tune or check {work.open_bins.total()} plans on the {work.gpu}" if work.gpu else "tune nothing"
        click.echo(f"{work.folder}: {len({e.bucket for e in work.entries})} buckets; would {compiles} and {tuning}")
