"""kda-aot inspect"""

from collections import Counter
from itertools import groupby
from typing import Any

import click

from ..bundle.capture_index import KERNEL, Captured, Origin, by_origin, kind_of
from ..bundle.captures import architecture_of, read_captures, summarize
from ..bundle.entries import Entry, encode_buckets, in_order, staleness
from ..bundle.manifest import Manifest, bundles_in, has_own_kernels, read_manifest
from .display import (
    bundle_argument,
    describe_captured,
    heads_of,
    json_option,
    origins_of,
    print_json,
    print_table,
    ran_share,
    size_of,
)


@click.command()
@bundle_argument
@json_option
def inspect(folder: str, as_json: bool) -> None:
    """Print what the bundle in DIR covers."""
    bundles = [(path, _own_manifest(path), by_origin(read_captures(path))) for path in bundles_in(folder)]
    if as_json:
        print_json({"bundles": [_as_data(*bundle) for bundle in bundles]})
        return
    for path, manifest, captures in bundles:
        if manifest:
            _print_own(path, manifest)
        for origin, entries in captures.items():
            click.echo(f"{path}: captured with {origin}: {describe_captured(summarize(entries))}")
            if kernels := _kernel_forms(entries):
                print_table(("Captured kernel", "Forms"), list(kernels.items()))


def _own_manifest(path: str) -> Manifest | None:
    return read_manifest(path) if has_own_kernels(path) else None


def _print_own(path: str, manifest: Manifest) -> None:
    entries, listings = in_order(manifest.entries), list(manifest.binaries.values())
    buckets = len({entry.bucket for entry in entries})
    click.echo(f"{path}: {manifest.target.name}, {buckets} buckets, {len(listings)} binaries, {size_of(listings)}")
    click.echo(f"Compiled with: {'; '.join(sorted({listing.toolchain for listing in listings})) or 'nothing'}")
    if gpus := sorted({entry.gpu for entry in entries if entry.gpu}):
        click.echo(f"Measured on: {'; '.join(gpus)}")
    rows = [_row(manifest, list(group)) for _, group in groupby(entries, lambda entry: entry.bucket.variant)]
    print_table(("Variant", "Heads", "Plans", "Ran on a GPU", "State"), rows)


def _kernel_forms(entries: list[Captured]) -> dict[str, int]:
    return Counter(sorted(entry.name.removesuffix(".json") for entry in entries if kind_of(entry.name) == KERNEL))


def _row(manifest: Manifest, entries: list[Entry]) -> tuple[object, ...]:
    stale, heads = _staleness(manifest, entries), heads_of(entry.bucket for entry in entries)
    state = f"stale: {stale}" if stale else "current"
    return entries[0].bucket.variant, heads, origins_of(entries), ran_share(entries), state


def _as_data(path: str, manifest: Manifest | None, captures: dict[Origin, list[Captured]]) -> dict[str, Any]:
    data = {"folder": path, "architecture": architecture_of(path), "buckets": [], "binaries": {}}
    described = [
        {**origin._asdict(), **summarize(entries), "forms": _kernel_forms(entries)}
        for origin, entries in captures.items()
    ]
    return data | (_own_data(manifest) if manifest else {}) | {"captures": described}


def _own_data(manifest: Manifest) -> dict[str, Any]:
    groups = [list(group) for _, group in groupby(in_order(manifest.entries), lambda entry: entry.bucket)]
    return {
        "architecture": manifest.target.name,
        "buckets": [encode_buckets(group)[0] | {"stale": _staleness(manifest, group)} for group in groups],
        "binaries": {key: listing.as_data() for key, listing in manifest.binaries.items()},
    }


def _staleness(manifest: Manifest, entries: list[Entry]) -> str | None:
    return next(filter(None, (staleness(entry, manifest.target) for entry in entries)), None)
