"""The part of `kda-aot inspect` that says whether a bundle covers a model."""

from collections.abc import Sequence
from typing import Any

import click

from ..builder.model_coverage import model_coverage
from ..bundle.captures import architecture_of
from ..bundle.manifest import Manifest
from ..catalog.entries import Bucket
from ..catalog.plans import describe_bucket
from .display import print_some

_MISSING_SHOWN = 5


def describe_coverage(folder: str, manifest: Manifest | None, buckets: Sequence[Bucket]) -> dict[str, Any]:
    """Of one architecture's folder, as `--json` prints it."""
    own, borrowed, missing = model_coverage(manifest, buckets)
    return {
        "folder": folder,
        "architecture": architecture_of(folder),
        "covers": not missing,
        "own": len(own),
        "borrowed": len(borrowed),
        "missing": list(map(describe_bucket, missing)),
    }


def print_coverage(answers: Sequence[dict[str, Any]], in_full: bool) -> None:
    for answer in answers:
        borrowed, missing = answer["borrowed"], len(answer["missing"])
        total = answer["own"] + borrowed + missing
        verdict = f"does not cover it; {missing} of {total} buckets are missing or stale"
        if not missing:
            how = f"{borrowed} of {total} buckets take the plans of other head counts"
            verdict = f"covers it; {how if borrowed else f'all {total} buckets have plans of their own'}"
        click.echo(f"{answer['folder']}: {verdict}")
    if absent := list(dict.fromkeys(bucket for answer in answers for bucket in answer["missing"])):
        print_some("missing: ", absent, most=len(absent) if in_full else _MISSING_SHOWN)
        click.echo("`kda-aot build` with the same options, `--arch` and `--out` adds them.")
