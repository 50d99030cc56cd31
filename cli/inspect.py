"""kda-aot inspect"""

from itertools import groupby
from typing import Any

import click

from ..bundle.entries import Entry, encode_buckets, in_order, staleness
from ..bundle.manifest import Manifest, bundles_in, read_manifest
from .display import bundle_argument, heads_of, json_option, origins_of, print_json, print_table, ran_share, size_of


@click.command()
@bundle_argument
@json_option
def inspect(folder: str, as_json: bool) -> None:
    """Print what the bundle in DIR covers."""
    manifests = {path: read_manifest(path) for path in bundles_in(folder)}
    if as_json:
        print_json({"bundles": [_as_data(path, manifest) for path, manifest in manifests.items()]})
        return
    for path, manifest in manifests.items():
        entries, listings = in_order(manifest.entries), list(manifest.binaries.values())
        buckets = len({entry.bucket for entry in entries})
        click.echo(f"{path}: {manifest.target.name}, {buckets} buckets, {len(listings)} binaries, {size_of(listings)}")
        click.echo(f"Compiled with: {'; '.join(sorted({listing.toolchain for listing in listings})) or 'nothing'}")
        if gpus := sorted({entry.gpu for entry in entries if entry.gpu}):
            click.echo(f"Measured on: {'; '.join(gpus)}")
        rows = [_row(manifest, list(group)) for _, group in groupby(entries, lambda entry: entry.bucket.variant)]
        print_table(("Variant", "Heads", "Plans", "Ran on a GPU", "State"), rows)


def _row(manifest: Manifest, entries: list[Entry]) -> tuple[object, ...]:
    stale, heads = _staleness(manifest, entries), heads_of(entry.bucket for entry in entries)
    state = f"stale: {stale}" if stale else "current"
    return entries[0].bucket.variant, heads, origins_of(entries), ran_share(entries), state


def _as_data(path: str, manifest: Manifest) -> dict[str, Any]:
    groups = [list(group) for _, group in groupby(in_order(manifest.entries), lambda entry: entry.bucket)]
    return {
        "folder": path,
        "architecture": manifest.target.name,
        "buckets": [encode_buckets(group)[0] | {"stale": _staleness(manifest, group)} for group in groups],
        "binaries": {key: listing.as_data() for key, listing in manifest.binaries.items()},
    }


def _staleness(manifest: Manifest, entries: list[Entry]) -> str | None:
    return next(filter(None, (staleness(entry, manifest.target) for entry in entries)), None)
