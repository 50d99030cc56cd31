"""Finding the fastest correct plan for each bin of each bucket."""

import hashlib
import time
from collections.abc import Callable, Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..bundle.entries import DEFAULT, MEASURED, Entry, plan_sources, short_hash
from ..bundle.plans import PlanKernel, allows, describe_bucket, describe_plan, plan_kernels, plan_key
from ..bundle.records import Records
from ..bundle.selection import default_plans
from ..bundle.stock import Progress, Stock
from ..catalog.entries import Bucket, Plan, Variant, Workload
from ..catalog.registry import op_named
from .measurer import Crashed, Measurer, Rejected, Trial

# Every candidate is timed briefly, and then the few near the best are timed with care.
_SCREENING_REPEATS, _FINAL_REPEATS = 1, 9
_FINALISTS, _FINALIST_MARGIN = 3, 1.1
# Closer times are noise. The earlier plan wins, which keeps records stable and lets buckets share binaries.
_TIE_MARGIN = 1.01
_SAVE_EVERY_SECONDS = 10.0


class _Bin(NamedTuple):
    bucket: Bucket
    workload: Workload
    defaults: list[Plan]
    candidates: list[Plan]
    search: str


class Tuner:
    def __init__(self, stock: Stock, measurer: Measurer, records: Records, progress: Progress) -> None:
        self.timed = self.checked = 0  # bins that were tuned, and bins whose default was only checked
        self.rejections: list[str] = []  # the plans that the GPU showed to be faulty
        self.failures: dict[Bucket, str] = {}  # buckets for which no plan works
        self._stock, self._measurer, self._records, self._progress = stock, measurer, records, progress
        self._target = stock.target
        self._faults: dict[tuple[Bucket, Hashable], str | None] = {}  # what the check on the bucket's probe found
        self._crashers: dict[tuple[Variant, Hashable], str] = {}  # never run again, since a restart takes seconds

    def tune(self, buckets: Sequence[Bucket], retune: bool, save: Callable[[list[Entry]], None]) -> None:
        """Settle each bin that has no current record from this GPU model. Winners go to `save` and to the records."""
        bins = [self._bin(bucket, load) for bucket in buckets for load in op_named(bucket.variant.op).bins(bucket)]
        bins = [bin for bin in bins if retune or not self._is_settled(bin)]
        self._stock.fetch(self._kernels(bin, plan) for bin in bins for plan in (*bin.defaults[:1], *bin.candidates))
        by_bucket = [list(group) for _, group in groupby(bins, lambda bin: bin.bucket)]
        unsaved: list[Entry] = []
        saved_at = time.monotonic()
        try:
            for done, bucket_bins in enumerate(by_bucket, 1):
                unsaved += self._settle_bucket(bucket_bins)
                self._progress(f"{self._target.name}: tuning", done, len(by_bucket))
                if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                    save(unsaved)
                    unsaved, saved_at = [], time.monotonic()
        finally:
            save(unsaved)

    def _bin(self, bucket: Bucket, workload: Workload) -> _Bin:
        defaults = default_plans(bucket, workload, self._target)
        offered = op_named(bucket.variant.op).candidates(bucket, workload, self._target)
        candidates = [plan for plan in offered if allows(bucket, plan)]
        space = [(plan_key(plan), plan_sources(bucket, plan, self._target)) for plan in (*defaults[:1], *candidates)]
        search = short_hash(hashlib.sha256(repr(space).encode()).hexdigest())
        return _Bin(bucket, workload, defaults, candidates, search)

    def _is_settled(self, bin: _Bin) -> bool:
        wanted = bin.bucket, bin.workload, self._measurer.gpu.name, self._stock.toolchain, bin.search
        for record in self._records.of(bin.bucket.variant):
            found = record.bucket, record.workload, record.gpu, record.toolchain, record.search
            offered = found == wanted and record.plan in (*bin.defaults, *bin.candidates)
            if offered and record.sources == plan_sources(bin.bucket, record.plan, self._target):
                self._records.put_first(record)  # ahead of any that another toolchain measured
                return True
        return False

    def _settle_bucket(self, bins: list[_Bin]) -> list[Entry]:
        """A winner for every bin, or for none. A race may show in one bin only, so its plan loses the others too."""
        winners: dict[Workload, Entry] = {}

        def is_open(bin: _Bin) -> bool:
            return bin.workload not in winners or not self._passes(bin, winners[bin.workload].plan)

        while bin := next(filter(is_open, bins), None):
            if (winner := self._settle(bin)) is None:
                return []
            winners[bin.workload] = winner
        for winner in winners.values():
            self._records.put_first(winner)
            self.timed += winner.origin == MEASURED
            self.checked += winner.origin == DEFAULT
        return list(winners.values())

    def _settle(self, bin: _Bin) -> Entry | None:
        default = next((plan for plan in bin.defaults if self._passes(bin, plan)), None)
        if default and not bin.candidates:
            return self._record(bin, default, None)
        entrants = {plan_key(plan): plan for plan in (default, *bin.candidates) if plan and self._passes(bin, plan)}
        times = self._times(bin, list(entrants.values()), _SCREENING_REPEATS)
        while times:
            fastest = sorted(times, key=lambda timed: timed[1])[:_FINALISTS]
            close = [timed for timed in times if timed[1] <= fastest[0][1] * _FINALIST_MARGIN]
            finalists = [plan for plan, elapsed in close if (plan, elapsed) in fastest or plan == default]
            if finals := self._times(bin, finalists, _FINAL_REPEATS):
                best = min(elapsed for _, elapsed in finals)
                return self._record(bin, *next(final for final in finals if final[1] <= best * _TIE_MARGIN))
            times = [timed for timed in times if timed[0] not in finalists]
        faults = (self._faults.get((bin.bucket, plan_key(plan))) for plan in (*bin.defaults, *bin.candidates))
        first = next(filter(None, faults), "the catalog has none")
        self.failures[bin.bucket] = f"no plan works on the {self._measurer.gpu.name}; the first: {first}"
        return None

    def _passes(self, bin: _Bin, plan: Plan) -> bool:
        key, kernels = (bin.bucket, plan_key(plan)), self._kernels(bin, plan)
        if key not in self._faults:
            self._stock.fetch([kernels])
            self._faults[key] = self._stock.fault(kernels) or self._crashers.get((bin.bucket.variant, key[1]))
            try:
                if not self._faults[key]:
                    self._measurer.check(bin.bucket, self._trial(bin, plan))
            except Rejected as error:
                self._reject(bin, plan, error)
        return self._faults[key] is None

    def _times(self, bin: _Bin, plans: list[Plan], repeats: int) -> list[tuple[Plan, float]]:
        times = []
        for plan in plans:
            try:
                times.append((plan, self._measurer.time(bin.bucket, bin.workload, self._trial(bin, plan), repeats)))
            except Rejected as error:
                self._reject(bin, plan, error)
        return times

    def _reject(self, bin: _Bin, plan: Plan, error: Rejected) -> None:
        self._faults[bin.bucket, plan_key(plan)] = str(error)
        if isinstance(error, Crashed):
            self._crashers[bin.bucket.variant, plan_key(plan)] = str(error)
        self.rejections.append(f"{describe_bucket(bin.bucket)}: {describe_plan(plan)}: {error}")

    def _record(self, bin: _Bin, plan: Plan, microseconds: float | None) -> Entry:
        return Entry(
            bin.bucket,
            bin.workload,
            plan,
            plan_sources(bin.bucket, plan, self._target),
            origin=DEFAULT if microseconds is None else MEASURED,
            ran=True,
            gpu=self._measurer.gpu.name,
            microseconds=None if microseconds is None else round(microseconds, 2),
            toolchain=self._stock.toolchain,
            search=bin.search,
        )

    def _kernels(self, bin: _Bin, plan: Plan) -> tuple[PlanKernel, ...]:
        return plan_kernels(bin.bucket.variant, plan, self._target)

    def _trial(self, bin: _Bin, plan: Plan) -> Trial:
        kernels = self._kernels(bin, plan)
        return Trial(plan, kernels, self._stock.binaries(kernels))
