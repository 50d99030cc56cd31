"""The plan for one bin of one bucket, with its provenance. Manifests and records both list these."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any, NamedTuple

from ..catalog.entries import Bucket, Plan, Workload
from ..catalog.plans import StalePlan, plan_kernels
from ..catalog.registry import stored_variant
from ..catalog.targets import Target
from .documents import DocumentError, OneLine, field

MEASURED = "measured"  # the fastest candidate for this very bin
NEAREST = "nearest"  # measured for another head count or workload
OUTDATED = "outdated"  # measured before its kernels last changed
DEFAULT = "default"  # the catalog's guess
ORIGINS = (MEASURED, NEAREST, OUTDATED, DEFAULT)
_SHORT_HASH_DIGITS = 16


class Entry(NamedTuple):
    bucket: Bucket
    workload: Workload
    plan: Plan
    sources: tuple[str, ...]  # the short source hash of each kernel, in launch order
    origin: str
    ran: bool  # whether this plan, from these sources, has matched the reference on this architecture
    gpu: str | None = None  # the model that measured or checked it
    microseconds: float | None = None
    toolchain: str | None = None  # that it was measured or checked with
    search: str | None = None  # a hash of the candidates that it was chosen from
    checksums: tuple[str, ...] = ()  # the short SHA-256 of each binary that was measured or checked

    @property
    def measured_on(self) -> str | None:
        return self.gpu if self.origin in (MEASURED, NEAREST) else None


_OPTIONAL_FIELDS = {
    "gpu": str | None,
    "microseconds": float | int | None,
    "toolchain": str | None,
    "search": str | None,
}


def short_hash(digest: str) -> str:
    return digest[:_SHORT_HASH_DIGITS]


def plan_sources(bucket: Bucket, plan: Plan, target: Target) -> tuple[str, ...]:
    return tuple(short_hash(kernel.source_hash) for kernel in plan_kernels(bucket.variant, plan, target))


def staleness(entry: Entry, target: Target) -> str | None:
    """Why an entry does not describe this release's kernels, if it does not."""
    try:
        current = plan_sources(entry.bucket, entry.plan, target) == entry.sources
    except StalePlan as error:
        return str(error)
    return None if current else "its kernel source has changed"


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    def position(entry: Entry) -> tuple[Any, ...]:
        variant, heads, key_heads, chunk = entry.bucket
        return str(variant), heads, key_heads, chunk or 0, entry.workload

    return sorted(entries, key=position)


def encode_buckets(entries: Iterable[Entry], omit: Iterable[str] = ()) -> list[dict[str, Any]]:
    """`omit` names the fields that the file states once for all its plans."""
    buckets = []
    for bucket, group in groupby(in_order(entries), lambda entry: entry.bucket):
        pinned = {} if bucket.chunk is None else {"chunk": bucket.chunk}
        header = {"variant": str(bucket.variant), "heads": bucket.heads, "key_heads": bucket.key_heads, **pinned}
        buckets.append(header | {"plans": [_encode_plan(entry, omit) for entry in group]})
    return buckets


def decode_buckets(document: object, path: str, **common: Any) -> list[Entry]:
    """`common` supplies the fields that were omitted."""
    entries = []
    for position, stored in enumerate(field(document, "buckets", list, path)):
        where = f"{path}, bucket {position + 1}"
        bucket = Bucket(
            stored_variant(field(stored, "variant", str, where)),
            field(stored, "heads", int, where),
            field(stored, "key_heads", int, where),
            field(stored, "chunk", int | None, where),
        )
        for plan in field(stored, "plans", list, where):
            entries.append(_decode_plan(bucket, common | plan if isinstance(plan, dict) else plan, where))
    return entries


def _encode_plan(entry: Entry, omit: Iterable[str]) -> OneLine:
    fields = {
        **entry.workload._asdict(),
        "origin": entry.origin,
        "ran": entry.ran,
        "microseconds": entry.microseconds,
        "algorithm": entry.plan.algorithm,
        "chunk": entry.plan.chunk,
        "configs": {kernel: dict(config) for kernel, config in entry.plan.configs.items()},
        "sources": list(entry.sources),
        "gpu": entry.gpu,
        "toolchain": entry.toolchain,
        "search": entry.search,
        "checksums": list(entry.checksums) or None,
    }
    return OneLine((key, value) for key, value in fields.items() if value is not None and key not in omit)


def _decode_plan(bucket: Bucket, stored: object, where: str) -> Entry:
    configs, sources = field(stored, "configs", dict, where), field(stored, "sources", list, where)
    for kernel in configs:
        config = field(configs, kernel, dict, where)
        if not all(isinstance(key, str) for key in (kernel, *config)):
            raise DocumentError(f"{where}: the keys of configs must be names")
        for key in config:
            field(config, key, int, where)
    if (origin := field(stored, "origin", str, where)) not in ORIGINS:
        raise DocumentError(f"{where}: origin must be one of {', '.join(ORIGINS)}, not {origin!r}")
    return Entry(
        bucket,
        Workload(field(stored, "sequences", int, where), field(stored, "tokens", int, where)),
        Plan(field(stored, "algorithm", str, where), field(stored, "chunk", int | None, where), configs),
        tuple(map(str, sources)),
        origin,
        field(stored, "ran", bool, where),
        checksums=tuple(map(str, field(stored, "checksums", list | None, where) or ())),
        **{key: field(stored, key, kind, where) for key, kind in _OPTIONAL_FIELDS.items()},
    )
