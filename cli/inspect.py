"""kda-aot inspect"""

from itertools import groupby

import click

from ..bundle.entries import Entry, in_order, staleness
from ..bundle.manifest import Manifest, read_manifest
from ..catalog.entries import Bucket
from .display import bundles_in, origins_of, print_table, ran_share, size_of


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(exists=True, file_okay=False))
def inspect(folder: str) -> None:
    """Print what the bundle in DIR covers."""
    for path in bundles_in(folder):
        manifest = read_manifest(path)
        entries, listings = in_order(manifest.entries), list(manifest.binaries.values())
        buckets = len({entry.bucket for entry in entries})
        click.echo(f"{path}: {manifest.target.name}, {buckets} buckets, {len(listings)} binaries, {size_of(listings)}")
        click.echo(f"Compiled with: {'; '.join(sorted({listing.toolchain for listing in listings})) or 'nothing'}")
        if gpus := sorted({entry.gpu for entry in entries if entry.gpu}):
            click.echo(f"Measured on: {'; '.join(gpus)}")
        rows = [_row(manifest, list(group)) for _, group in groupby(entries, lambda entry: entry.bucket.variant)]
        print_table(("Variant", "Heads", "Plans", "Ran on a GPU", "State"), rows)


def _row(manifest: Manifest, entries: list[Entry]) -> tuple[object, ...]:
    heads = dict.fromkeys(_heads(entry.bucket) for entry in entries)
    stale = next(filter(None, (staleness(entry, manifest.target) for entry in entries)), None)
    state = f"stale: {stale}" if stale else "current"
    return entries[0].bucket.variant, ", ".join(heads), origins_of(entries), ran_share(entries), state


def _heads(bucket: Bucket) -> str:
    key_heads = "" if bucket.key_heads == bucket.heads else f"/{bucket.key_heads}"
    return f"{bucket.heads}{key_heads}{'' if bucket.chunk is None else f' (chunk {bucket.chunk})'}"
