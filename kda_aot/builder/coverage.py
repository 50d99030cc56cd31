"""What to build, taken from what was: an older bundle's buckets and captures, or a server's log of misses."""

import json
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from ..bundle.captures import Contents, architecture_of, has_captures, read_captures, read_sound
from ..bundle.entries import in_order
from ..bundle.index import require_format
from ..bundle.layout import bundles_in, has_own_kernels
from ..bundle.manifest import read_manifest
from ..catalog.entries import Bucket, Variant
from ..catalog.prefill import CHUNKS
from ..catalog.registry import op_named, stored_variant
from ..models import spellings
from ..models.config import require_few_buckets
from ..models.layer import with_companions
from ..models.sections import ConfigError, Section

MAX_LOG_BYTES = 16 << 20
_MAX_SUCCESSORS = 16


class Coverage(NamedTuple):
    buckets: dict[str, list[Bucket]]  # by architecture
    left_out: list[str]  # and why


def coverage_of_bundle(folder: str) -> Coverage:
    coverage = Coverage({}, [])
    for path in filter(has_own_kernels, bundles_in(folder)):
        manifest = read_manifest(path)
        for bucket in dict.fromkeys(entry.bucket for entry in in_order(manifest.entries)):
            _add(coverage, manifest.target.name, bucket, path)
    return coverage._replace(buckets={name: with_companions(found) for name, found in coverage.buckets.items()})


def carried_captures(
    bundles: Sequence[str], architectures: Sequence[str]
) -> tuple[list[tuple[str, Contents]], list[str]]:
    """What `build --like` copies, by architecture, and why it leaves the rest. A capture cannot be compiled again."""
    carried, left_out = [], []
    for folder in filter(has_captures, (path for bundle in bundles for path in bundles_in(bundle))):
        if architectures and architecture_of(folder) not in architectures:
            left_out.append(f"the captures in {folder}, which serve only {architecture_of(folder)}")
            continue
        sound, faults = read_sound(folder, read_captures(folder))
        left_out += (f"{fault}; capture it again" for fault in faults)
        if sound:
            carried.append((architecture_of(folder), sound))
    return carried, left_out


def coverage_of_misses(path: str) -> Coverage:
    with open(path, "rb") as file:
        data = file.read(MAX_LOG_BYTES + 1)
    if len(data) > MAX_LOG_BYTES:
        raise ConfigError(f"{path} is larger than the limit of {MAX_LOG_BYTES} bytes")
    lines: dict[bytes, int] = {}  # every rank logs the same misses
    for number, line in enumerate(data.splitlines(), 1):
        if line.strip():
            lines.setdefault(line, number)
    require_few_buckets(len(lines), path)
    coverage, unreadable = Coverage({}, []), 0
    for line, number in lines.items():
        where = f"{path}, line {number}"
        try:
            miss = Section(json.loads(line), where)
        except (ValueError, RecursionError):  # a full disk leaves part of a line
            coverage.left_out.append(f"{where} is not a JSON object")
            unreadable += 1
            continue
        require_format(miss.get("format", spellings.count), where)
        variant = stored_variant(miss.get("variant", str))
        bucket = Bucket(variant, *miss.head_counts(), miss.size("chunk_size", CHUNKS, None))
        _add(coverage, miss.get("arch", spellings.architecture), bucket, where)
    if lines and unreadable == len(lines):
        raise ConfigError(f"{path} is not a log of misses: none of its lines is a JSON object")
    return coverage


def _add(coverage: Coverage, architecture: str, bucket: Bucket, where: str) -> None:
    try:
        successors = [bucket._replace(variant=variant) for variant in _successors(bucket.variant)]
    except ValueError as error:
        coverage.left_out.append(f"{where}: {bucket.variant}: {error}")
    else:
        coverage.buckets.setdefault(architecture, []).extend(successors)


def _successors(variant: Variant) -> list[Variant]:
    """What serves its calls in this release. A feature that is new since then takes each of its values."""
    op, known = op_named(variant.op), dict(variant.features)
    choices = {name: [known[name]] if name in known else values for name, values in op.features.items()}
    if prod(map(len, choices.values())) > _MAX_SUCCESSORS:
        raise ValueError(f"it does not say its {', '.join(name for name in choices if name not in known)}")
    return [op.variant(**dict(zip(choices, values, strict=True))) for values in product(*choices.values())]
