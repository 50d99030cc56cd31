"""kda-aot inspect"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

import click

from ..bundle.capture_index import KERNEL, Captured, Origin, by_origin, kind_of
from ..bundle.captures import architecture_of, read_captures, summarize
from ..bundle.elf import Usage, read_kernel
from ..bundle.entries import MEASURED, Entry, encode_buckets, in_order, staleness
from ..bundle.index import BundleError
from ..bundle.layout import bundles_in, has_own_kernels
from ..bundle.manifest import Manifest, read_manifest
from .display import describe_captured, heads_of, origins_of, print_json, print_some, print_table, ran_share, size_of
from .inspect_coverage import describe_coverage, print_coverage
from .model_options import buckets_of, model_options, print_layers, read_models
from .options import bundle_argument, json_option

_SUMMARY = "Variants", "Measured plans", "Ran on a GPU", "Stale"
_USAGE = "Regs", "Spill"


class _Bundle(NamedTuple):
    """One architecture's folder."""

    path: str
    manifest: Manifest | None
    captures: dict[Origin, list[Captured]]


@click.command()
@bundle_argument
@model_options
@click.option("--all", "in_full", is_flag=True, help="List every variant and binary, or all that is missing.")
@json_option
def inspect(
    folder: str,
    models: Sequence[str],
    hf_configs: Sequence[str],
    splits: Sequence[int],
    states: Sequence[str],
    in_full: bool,
    as_json: bool,
) -> None:
    """Print what the bundle in DIR holds, or whether it covers a model."""
    configs = read_models(models, hf_configs)
    buckets = buckets_of(configs, splits, states)
    bundles = [
        _Bundle(path, read_manifest(path) if has_own_kernels(path) else None, by_origin(read_captures(path)))
        for path in bundles_in(folder)
    ]
    print_layers(configs, splits, states, err=as_json)
    answers = [describe_coverage(path, manifest, buckets) for path, manifest, _ in bundles if configs]
    if as_json:
        print_json({"bundles": answers or list(map(_as_data, bundles))})
    elif answers:
        print_coverage(answers, in_full)
    elif in_full or len(bundles) == 1:
        for bundle in bundles:
            _print_bundle(bundle, in_full)
    else:
        _print_architectures(bundles)
    if not all(answer["covers"] for answer in answers):
        raise SystemExit(1)


def _print_architectures(bundles: Sequence[_Bundle]) -> None:
    rows, spills = [], []
    for path, manifest, captures in bundles:
        kernels = sum(summarize(entries)["kernels"] for entries in captures.values())
        own: tuple[str, ...] = ("",) * (len(_SUMMARY) + 1)
        if manifest:
            size = size_of(list(manifest.binaries.values()))
            own = (*_summary(manifest, manifest.entries), size)
            for key, usage in _usages(path, manifest).items():
                spills.append((usage.spill_bytes, manifest.binaries[key].stored.symbol, manifest.target.name))
        rows.append((architecture_of(path), *own, kernels or ""))
    print_table(("Arch", *_SUMMARY, "Size", "Captured"), rows)
    if spills and max(spills)[0]:
        click.echo("Largest spill: {} bytes for each thread, in {} for {}.".format(*max(spills)))
    click.echo("Give one architecture's folder for its ops, or --all for every variant.")


def _print_bundle(bundle: _Bundle, in_full: bool) -> None:
    path, manifest, captures = bundle
    if manifest:
        _print_own(path, manifest, in_full)
    for origin, entries in captures.items():
        click.echo(f"{path}: captured with {origin}: {describe_captured(summarize(entries))}")
        if in_full and (kernels := _kernel_forms(entries)):
            print_table(("Captured kernel", "Forms"), list(kernels.items()))


def _print_own(path: str, manifest: Manifest, in_full: bool) -> None:
    entries, listings = in_order(manifest.entries), list(manifest.binaries.values())
    buckets = len({entry.bucket for entry in entries})
    click.echo(f"{path}: {manifest.target.name}, {buckets} buckets, {len(listings)} binaries, {size_of(listings)}")
    click.echo(f"Compiled with: {'; '.join(sorted({listing.toolchain for listing in listings})) or 'nothing'}")
    if gpus := sorted({entry.gpu for entry in entries if entry.gpu}):
        click.echo(f"Measured on: {'; '.join(gpus)}")
    usages = _usages(path, manifest)

    def worst_of(group: Sequence[Entry]) -> tuple[object, ...]:
        return _worst(usages, (source for entry in group for source in entry.sources))

    if in_full:
        variants = [list(group) for _, group in groupby(entries, lambda entry: entry.bucket.variant)]
        rows = [(*_row(manifest, group), *worst_of(group)) for group in variants]
        print_table(("Variant", "Heads", "Plans", "Ran on a GPU", "State", *_USAGE), rows)
        files = {listing.stored.file: key for key, listing in manifest.binaries.items()}
        print_table(("Binary", *_USAGE), [(file, *_worst(usages, [files[file]])) for file in sorted(files)])
        return
    ops = {op: list(group) for op, group in groupby(entries, lambda entry: entry.bucket.variant.op)}
    rows = [(op, *_summary(manifest, group), *worst_of(group)) for op, group in ops.items()]
    print_table(("Op", *_SUMMARY, *_USAGE), rows)
    reasons = dict.fromkeys(filter(None, (staleness(entry, manifest.target) for entry in entries)))
    print_some("stale: ", list(reasons), most=2)


def _summary(manifest: Manifest, entries: Sequence[Entry]) -> tuple[str, ...]:
    variants = {entry.bucket.variant for entry in entries}
    stale = {entry.bucket.variant for entry in entries if staleness(entry, manifest.target)}
    measured = sum(entry.origin == MEASURED for entry in entries)
    return str(len(variants)), f"{measured} of {len(entries)}", ran_share(entries), str(len(stale) or "")


def _usages(path: str, manifest: Manifest) -> dict[str, Usage]:
    """By short source hash. A missing or damaged file is left out, for `verify` to report."""
    usages = {}
    for key, listing in manifest.binaries.items():
        with suppress(BundleError, ValueError):
            usages[key] = read_kernel(listing.stored.read(path).code).usage
    return usages


def _worst(usages: Mapping[str, Usage], sources: Iterable[str]) -> tuple[object, ...]:
    try:
        return tuple(map(max, zip(*(usages[source] for source in sources), strict=True)))
    except KeyError:
        return ("?",) * len(_USAGE)


def _kernel_forms(entries: list[Captured]) -> dict[str, int]:
    return Counter(sorted(entry.name.removesuffix(".json") for entry in entries if kind_of(entry.name) == KERNEL))


def _row(manifest: Manifest, entries: list[Entry]) -> tuple[object, ...]:
    stale, heads = _staleness(manifest, entries), heads_of(entry.bucket for entry in entries)
    state = f"stale: {stale}" if stale else "current"
    return entries[0].bucket.variant, heads, origins_of(entries), ran_share(entries), state


def _as_data(bundle: _Bundle) -> dict[str, Any]:
    path, manifest, captures = bundle
    data = {"folder": path, "architecture": architecture_of(path), "buckets": [], "binaries": {}}
    described = [
        {**origin._asdict(), **summarize(entries), "forms": _kernel_forms(entries)}
        for origin, entries in captures.items()
    ]
    return data | (_own_data(path, manifest) if manifest else {}) | {"captures": described}


def _own_data(path: str, manifest: Manifest) -> dict[str, Any]:
    usages = {key: usage._asdict() for key, usage in _usages(path, manifest).items()}
    unknown = dict.fromkeys(Usage._fields)
    groups = [list(group) for _, group in groupby(in_order(manifest.entries), lambda entry: entry.bucket)]
    return {
        "architecture": manifest.target.name,
        "buckets": [encode_buckets(group)[0] | {"stale": _staleness(manifest, group)} for group in groups],
        "binaries": {key: listing.as_data() | usages.get(key, unknown) for key, listing in manifest.binaries.items()},
    }


def _staleness(manifest: Manifest, entries: list[Entry]) -> str | None:
    return next(filter(None, (staleness(entry, manifest.target) for entry in entries)), None)
