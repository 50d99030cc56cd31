"""Choosing plans without measuring. Every build and the JIT fallback come through here, and so choose alike."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from ..bundle.entries import DEFAULT, NEAREST, OUTDATED, Entry, plan_sources
from ..bundle.records import Records
from ..catalog.entries import Bucket, Plan, Workload
from ..catalog.nearness import remoteness
from ..catalog.plans import PlanKernel, StalePlan, describe_plan, plan_kernels
from ..catalog.registry import algorithm_of, default_plans, op_named
from ..catalog.targets import Target
from .stock import Stock


class Selection(NamedTuple):
    entries: list[Entry]
    failures: dict[Bucket, str]  # these have no entries


def select_plans(
    buckets: Iterable[Bucket], records: Records, stock: Stock, gpu: str | None = None, resumable: bool = False
) -> Selection:
    """For each bin: the nearest record, else the defaults in order; the first that compiles and fits the target.

    Among equally near records, that of the model `gpu` wins. A record from other kernel code is current again if
    today's compiles to the binaries that it was made with.
    """
    buckets = list(buckets)
    selection = _select(buckets, records, stock, gpu, resumable)
    built = {(entry.bucket.variant, entry.sources): entry for entry in selection.entries}
    carried = [records.revise(entry.bucket.variant, partial(_carry_over, entry, stock)) for entry in built.values()]
    return _select(buckets, records, stock, gpu, resumable) if any(carried) else selection


def _carry_over(built: Entry, stock: Stock, record: Entry) -> Entry:
    if record.plan != built.plan or len(record.sources) != len(built.sources):
        return record
    checksums = stock.checksums(built.sources)
    for number, (old, new) in enumerate(zip(record.sources, built.sources, strict=True)):
        recorded = (*record.checksums[number : number + 1], stock.earlier_checksum(old))
        if old != new and checksums[number] not in recorded:
            return record
    return record._replace(sources=built.sources)


def _select(buckets: Sequence[Bucket], records: Records, stock: Stock, gpu: str | None, resumable: bool) -> Selection:
    target = stock.target
    options = {
        (bucket, workload): _options(bucket, workload, target, records, gpu)
        for bucket in buckets
        for workload in op_named(bucket.variant.op).bins(bucket)
    }
    chosen: dict[tuple[Bucket, Workload], Entry] = {}
    faults: dict[tuple[Bucket, Workload], list[str]] = {key: [] for key in options}
    failures: dict[Bucket, str] = {}

    def kernels(entry: Entry) -> tuple[PlanKernel, ...]:
        return plan_kernels(entry.bucket.variant, entry.plan, target)

    undecided = list(options)
    while undecided:
        trying = {key: entry for key in undecided if (entry := next(options[key], None))}
        for key in undecided:
            if key not in trying:
                failures[key[0]] = "; ".join(faults[key]) or f"the catalog has no plan for it on {target.name}"
        stock.fetch(map(kernels, trying.values()), resumable)
        for key, entry in trying.items():
            if fault := stock.fault(kernels(entry)):
                faults[key].append(f"{describe_plan(entry.plan)}: {fault}")
            else:
                chosen[key] = entry
        undecided = [key for key in trying if key not in chosen]
    return Selection([entry for entry in chosen.values() if entry.bucket not in failures], failures)


def first_choices(buckets: Iterable[Bucket], records: Records, stock: Stock, gpu: str | None) -> Iterator[Entry]:
    """What `select_plans` will choose if all that it compiles fits."""
    for bucket in buckets:
        for workload in op_named(bucket.variant.op).bins(bucket):
            for entry in _options(bucket, workload, stock.target, records, gpu):
                if not stock.fault(plan_kernels(bucket.variant, entry.plan, stock.target)):
                    yield entry
                    break


def _options(bucket: Bucket, workload: Workload, target: Target, records: Records, gpu: str | None) -> Iterator[Entry]:
    defaults, known = default_plans(bucket, workload, target), records.of(bucket.variant)

    def is_own(record: Entry) -> bool:
        return (record.bucket, record.workload) == (bucket, workload)

    def is_current(record: Entry) -> bool:
        return record.sources == plan_sources(bucket, record.plan, target) and record.origin != OUTDATED

    def applies(record: Entry) -> bool:
        try:
            current = is_current(record)
        except StalePlan:
            return False
        if record.origin == DEFAULT:  # it only says which of the defaults passed the check
            return current and is_own(record) and record.plan in defaults
        return bucket.allows(record.plan) and algorithm_of(bucket.variant, record.plan).applies(bucket, target)

    def rank(record: Entry) -> tuple[object, ...]:
        return *remoteness(bucket, workload, record.bucket, record.workload), record.gpu != gpu

    def entry(plan: Plan, origin: str, measured_on: str | None = None) -> Entry:
        sources = plan_sources(bucket, plan, target)
        ran = any(record.ran and record.sources == sources and record.plan == plan for record in known)
        return Entry(bucket, workload, plan, sources, origin, ran, measured_on)

    ranked = sorted(known, key=rank)
    if nearest := next(filter(applies, ranked), None):
        equals = (record for record in ranked if rank(record) == rank(nearest) and applies(record))
        nearest = next(filter(is_current, equals), nearest)
        if not is_current(nearest):
            # With its `search`, a bin's own winner is still among `records_in` for the next build.
            search = nearest.search if is_own(nearest) else None
            yield entry(nearest.plan, OUTDATED, nearest.gpu)._replace(search=search)
        else:
            yield nearest if is_own(nearest) else entry(nearest.plan, NEAREST, nearest.gpu)
    for plan in defaults:
        yield entry(plan, DEFAULT)


def records_in(entries: Iterable[Entry]) -> list[Entry]:
    """The plans of a bundle that a GPU chose. A rebuild keeps them even where their record files are not at hand."""
    return [entry for entry in entries if entry.search is not None]
