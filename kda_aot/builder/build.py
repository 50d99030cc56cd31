"""Building one architecture's bundle: tune where its GPU is present, choose the plans, compile and write."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from ..bundle.entries import Entry
from ..bundle.index import BundleError
from ..bundle.manifest import Manifest, existing_manifest
from ..bundle.places import record_folders
from ..bundle.records import Records, read_record_file, record_files, save_records
from ..catalog.entries import Bucket, Variant
from ..catalog.plans import describe_bucket, plan_kernels
from ..catalog.targets import Target
from ..planning.selection import first_choices, records_in, select_plans
from ..planning.stock import Compiler, Progress, Stock, no_progress
from .measurer import Measurer
from .tuner import Tuner


class Request(NamedTuple):
    buckets: Sequence[Bucket]
    out: str
    records: str | None = None
    retune: bool = False


class Outcome(NamedTuple):
    folder: str
    manifest: Manifest  # of the whole bundle, with what it held before
    entries: list[Entry]  # of this request
    compiles: int
    gpu: str | None  # that was there to tune on
    timed: int
    checked: int
    warnings: list[str]
    failures: list[str]  # the buckets that were not built, and why


class Work(NamedTuple):
    """What a build would do."""

    folder: str
    architecture: str
    gpu: str | None
    entries: list[Entry]  # as they would be without tuning
    open_bins: Counter[Variant]
    compiles: Counter[Variant]  # a kernel that variants share counts for one of them


class Build:
    """Making one reads all that exists and writes nothing, so a damaged file stops a build before it begins."""

    def __init__(self, request: Request, target: Target) -> None:
        self.target, self._request = target, request
        self._folder = os.path.join(os.path.abspath(request.out), target.name)
        self._record_folders = record_folders(request.records)
        self._manifest = existing_manifest(self._folder, target)
        self._records = Records()
        for path in record_files(self._record_folders, target, {bucket.variant.op for bucket in request.buckets}):
            self._records.extend(read_record_file(path, target))
        self._records.extend(records_in(self._manifest.entries))

    def work(self, compiler: Compiler, measurer: Measurer | None) -> Work:
        buckets, target, measurer = self._request.buckets, self.target, self._if_matching(measurer)
        gpu, stock = measurer.gpu.name if measurer else None, self._stock(compiler, measurer, no_progress)
        tuner = Tuner(stock, measurer, self._records, no_progress) if measurer else None
        bins = tuner.open_bins(buckets, self._request.retune) if tuner else []
        entries = list(first_choices(buckets, self._records, stock, gpu))
        plans = [(bin.bucket.variant, plan) for bin in bins for plan in (*bin.defaults[:1], *bin.candidates)]
        plans += [(entry.bucket.variant, entry.plan) for entry in entries]
        owners = {
            kernel.source_hash: variant
            for variant, plan in plans
            for kernel in stock.missing([plan_kernels(variant, plan, target)])
        }
        open_bins = Counter(bin.bucket.variant for bin in bins)
        return Work(self._folder, target.name, gpu, entries, open_bins, Counter(owners.values()))

    def run(self, compiler: Compiler, measurer: Measurer | None, progress: Progress = no_progress) -> Outcome:
        request, target, measurer = self._request, self.target, self._if_matching(measurer)
        gpu = measurer.gpu.name if measurer else None
        _require_writable(self._folder)
        stock = self._stock(compiler, measurer, progress)
        save = partial(save_records, self._record_folders[0], target)
        tuner = Tuner(stock, measurer, self._records, progress) if measurer else None
        with _keeping_compiles(stock):
            if tuner:
                _require_writable(os.path.join(self._record_folders[0], target.name))
                tuner.tune(request.buckets, request.retune, save)
            broken = tuner.failures if tuner else {}
            sound = [bucket for bucket in request.buckets if bucket not in broken]
            entries, unbuilt = select_plans(sound, self._records, stock, gpu, resumable=True)
            manifest = stock.commit(entries) if entries else self._manifest
        if unbuilt:
            stock.keep()  # their other kernels
        if tuner and request.records:
            save(records_in(entries))  # also those found elsewhere, so that the named folder is complete
        return Outcome(
            self._folder,
            manifest,
            entries,
            stock.compiles,
            gpu,
            timed=tuner.timed if tuner else 0,
            checked=tuner.checked if tuner else 0,
            warnings=[*dict.fromkeys(stock.failures.values()), *(tuner.rejections if tuner else ())],
            failures=[f"{describe_bucket(bucket)}: {reason}" for bucket, reason in (broken | unbuilt).items()],
        )

    def _if_matching(self, measurer: Measurer | None) -> Measurer | None:
        return measurer if measurer and measurer.gpu.architecture == self.target.name else None

    def _stock(self, compiler: Compiler, measurer: Measurer | None, progress: Progress) -> Stock:
        return Stock(self._folder, self._manifest, compiler, progress, measurer.gpu.shared_bytes if measurer else None)


@contextmanager
def _keeping_compiles(stock: Stock) -> Iterator[None]:
    try:
        yield
    except OSError:
        raise  # another write would fail, or wait, in the same way
    except BaseException:
        with suppress(OSError, BundleError):  # the first fault is the one to report
            stock.keep()
        raise


def _require_writable(folder: str) -> None:
    """Find out now, not after minutes of work."""
    os.makedirs(folder, exist_ok=True)
    if not os.access(folder, os.W_OK):
        raise PermissionError(f"{folder} cannot be written")
