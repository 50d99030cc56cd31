"""The bundles that one device can use: which of their plans are usable, and the modules loaded so far."""

import logging
import os
import threading
import time
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..bundle.index import BundleError, Index, Row, StoredBinary, read_index
from ..bundle.places import bundle_folders, is_search_due, named_folders
from ..bundle.read_errors import raise_shortage
from ..catalog.entries import Bucket, Plan, Variant, Workload
from ..catalog.nearness import NearestBin, remoteness
from ..catalog.plans import PlanKernel, StalePlan, plan_kernels
from ..catalog.sources import remember
from ..catalog.targets import KNOWN_TARGETS, Target
from .counters import COUNTERS
from .drivers.device import Device, DriverError, Function
from .launching import Loaded

LOGGER = logging.getLogger("kda_aot")


def process_locks() -> "defaultdict[int, threading.Lock]":
    """A lock for each process id, since a forked child lacks the thread that holds its parent's."""
    return defaultdict(threading.Lock)


class Bundles:
    """The indexes of one target in search order, each read once. The fallback appends its own."""

    def __init__(self, target: Target, folders: Sequence[str] | None = None) -> None:
        self.target, self._given = target, folders
        self.folders: Sequence[str] = ()
        self.indexes: list[Index] = []
        self._found: set[str] = set()  # the folders that gave an index
        self._errors: dict[str, str] = {}  # for each folder whose index could not be used
        self._notes: list[str] = []  # on folders that should have had one
        self._search()

    @property
    def problems(self) -> list[str]:
        return [*self._errors.values(), *self._notes]

    def retry(self) -> None:
        """An index that is found late is searched last, so that no call changes its plan."""
        if is_search_due(self._searched_at):
            self._search()
        else:
            self._read(list(self._errors))

    def follow_rebuild(self, old: Index) -> bool:
        """Whether the bundle has changed since it was read. Its new index then takes the place of `old`."""
        try:
            new = read_index(old.folder, self.target.name)
        except BundleError as error:
            raise_shortage(error)
            return False
        if new is None or new.is_same(old):
            return False
        with suppress(ValueError):  # another thread was first
            self.indexes[self.indexes.index(old)] = new
            LOGGER.info("%s has changed, and was read again", old.folder)
        return True

    def _search(self) -> None:
        self.folders = bundle_folders() if self._given is None else self._given
        self._read([folder for folder in self.folders if folder not in self._found])
        empty = (folder for folder in self.folders if folder not in self._found and folder not in self._errors)
        self._notes = [note for folder in empty if (note := _why_empty(folder, self.target))]
        self._searched_at = time.monotonic()

    def _read(self, folders: Sequence[str]) -> None:
        for folder in folders:
            try:
                index = read_index(os.path.join(folder, self.target.name), self.target.name)
            except BundleError as error:
                raise_shortage(error)
                if str(error) != self._errors.get(folder):
                    LOGGER.warning("ignoring a bundle: %s", error)
                self._errors[folder] = str(error)
                continue
            self._errors.pop(folder, None)
            if index:
                remember(index.kernel_files())
                self.indexes.append(index)
                self._found.add(folder)


def _why_empty(folder: str, target: Target) -> str | None:
    """None for a folder that need not hold a bundle."""
    with suppress(OSError):
        if others := sorted(name for name in os.listdir(folder) if name in KNOWN_TARGETS and name != target.name):
            return f"{folder} is for {', '.join(others)}, not {target.name}"
    if folder in map(os.path.abspath, named_folders()):
        return f"{folder} is in KDA_AOT_PATH, but has no {target.name}/index.json"
    return None


def describe_driver(device: Device) -> str:
    version = device.driver_version
    if device.architecture.startswith("sm"):
        return f"CUDA {version // 1000}.{version % 1000 // 10}"
    return f"HIP {version // 10**7}.{version // 10**5 % 100}"


class Choice(NamedTuple):
    """A plan whose binaries are current and fit the device. Their files have not been read."""

    variant: Variant
    plan: Plan
    kernels: tuple[PlanKernel, ...]
    binaries: tuple[StoredBinary, ...]  # for each kernel
    source: Index
    plan_number: int


class Library:
    def __init__(self, device: Device, bundles: Bundles) -> None:
        self.device, self.bundles = device, bundles
        self.functions: dict[tuple[str, str], Function] = {}  # by source hash and checksum; never unloaded
        self._verdicts: dict[tuple[Index, Variant, int], Choice | str] = {}  # a string says why a plan is unusable
        self._failed: list[Choice] = []  # to load, since the last `retry`
        self._warned: set[str] = set()
        self._nearest: dict[Hashable, NearestBin] = {}
        self._driver_major = device.driver_version // 1000
        self._load_locks = process_locks()

    def choices(self, bucket: Bucket, workload: Workload) -> Iterator[Choice]:
        """Best first: bundle by bundle, and by nearness inside each."""
        for index in self.bundles.indexes:
            rows = [row for row in index.rows(bucket.variant) if bucket.allows(row.plan)]
            for row in sorted(rows, key=lambda row: remoteness(bucket, workload, row.bucket, row.workload)):
                if isinstance(verdict := self.verdict(index, row), Choice):
                    yield verdict

    def nearest_bin(self, bucket: Bucket) -> NearestBin:
        """Answers with the number of the plan that `choices` would give first, as far as the verdicts are known."""
        for index in self.bundles.indexes:
            if rows := [row for row in index.rows(bucket.variant) if self._may_serve(index, row, bucket)]:
                key = index, bucket.variant, bucket.chunk, frozenset(row.plan_number for row in rows)
                if key not in self._nearest:
                    bins = [(row.bucket, row.workload, row.plan_number) for row in rows]
                    self._nearest[key] = NearestBin(bins, bucket.chunk)
                return self._nearest[key]
        raise RuntimeError(f"the binaries of {bucket.variant} were withdrawn during the call")

    def _may_serve(self, index: Index, row: Row, bucket: Bucket) -> bool:
        unusable = isinstance(self._verdicts.get((index, bucket.variant, row.plan_number)), str)
        return bucket.allows(row.plan) and not unusable

    def verdict(self, index: Index, row: Row) -> Choice | str:
        key = index, row.bucket.variant, row.plan_number
        return self._verdicts.get(key) or self._verdicts.setdefault(key, self._judge(index, row))

    def load(self, choice: Choice) -> Loaded | None:
        """None if a file is damaged or the driver refuses it; the plan is then no choice until `retry`.

        A fault of the process raises `DriverError` or `OSError`, and leaves no mark on the plan.
        """
        try:
            pairs = zip(choice.kernels, choice.binaries, strict=True)
            return Loaded(choice.plan, [self._function(choice.source, *pair) for pair in pairs])
        except (BundleError, DriverError) as error:
            if choice.source.held or (isinstance(error, DriverError) and not error.blames_binary):
                raise  # compiling it again would not help
            raise_shortage(error)
            rebuilt = isinstance(error, BundleError) and self.bundles.follow_rebuild(choice.source)
            if not rebuilt and str(error) not in self._warned:
                self._warned.add(str(error))
                LOGGER.warning("not using a binary: %s", error)
            self._verdicts[choice.source, choice.variant, choice.plan_number] = str(error)
            self._failed.append(choice)
            return None

    def retry(self, variant: Variant) -> None:
        """Offer the plans and indexes that failed once more, since a disk or a mount may have recovered."""
        self.bundles.retry()
        for choice in [choice for choice in self._failed if choice.variant == variant]:
            self._failed.remove(choice)
            self._verdicts[choice.source, variant, choice.plan_number] = choice

    def explain_miss(self, bucket: Bucket) -> list[str]:
        reasons = list(self.bundles.problems)
        for index in self.bundles.indexes:
            rows = index.rows(bucket.variant)
            verdicts = [self.verdict(index, row) for row in rows if bucket.allows(row.plan)]
            reasons += (verdict for verdict in verdicts if isinstance(verdict, str))
            if not verdicts and not index.held:
                reasons.append(f"{index.folder} {'has it only with other chunk sizes' if rows else 'does not have it'}")
        nowhere = f"there is no {self.bundles.target.name} bundle in {', '.join(self.bundles.folders)}"
        return list(dict.fromkeys(reasons)) or [nowhere]

    def _judge(self, index: Index, row: Row) -> Choice | str:
        variant = row.bucket.variant
        try:
            kernels = plan_kernels(variant, row.plan, self.bundles.target)
        except StalePlan as error:
            return f"{index.folder} has a stale plan: {error}"
        binaries = []
        for spec, source_hash in kernels:
            if (stored := index.stored(source_hash)) is None:
                return f"{index.folder} is stale: its {spec.kernel} was built from other source"
            if stored.shared_bytes > self.device.shared_bytes:
                return (
                    f"{os.path.join(index.folder, stored.file)} needs {stored.shared_bytes} bytes of shared memory, "
                    f"but the GPU has {self.device.shared_bytes}"
                )
            # What was compiled here is the last resort, so the driver itself judges that.
            if not index.held and _cuda_major(toolchain := index.toolchain(source_hash)) > self._driver_major:
                return (
                    f"{os.path.join(index.folder, stored.file)} was built with {toolchain} and needs a driver for "
                    f"CUDA {_cuda_major(toolchain)}, but this one is for {describe_driver(self.device)}"
                )
            binaries.append(stored)
        return Choice(variant, row.plan, kernels, tuple(binaries), index, row.plan_number)

    def _function(self, index: Index, kernel: PlanKernel, stored: StoredBinary) -> Function:
        key = kernel.source_hash, stored.sha256
        with self._load_locks[os.getpid()]:
            if key not in self.functions:
                started, path = time.perf_counter(), os.path.join(index.folder, stored.file)
                try:
                    self.functions[key] = self.device.load(kernel.spec, index.read(stored))
                except DriverError as error:
                    verb = "refused" if error.blames_binary else "could not load"
                    message = f"the {describe_driver(self.device)} driver {verb} {path}: {error}"
                    raise DriverError(message, error.status) from None
                COUNTERS.loads += 1
                COUNTERS.load_seconds += time.perf_counter() - started
                LOGGER.debug("loaded %s", path)
            return self.functions[key]


def _cuda_major(toolchain: str) -> int:
    """Of the ptxas that it names, else 0. A driver loads what any ptxas of its major version, or an earlier, made."""
    major = toolchain.partition("ptxas ")[2].partition(".")[0]
    return int(major) if major.isdecimal() else 0
