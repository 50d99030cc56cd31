"""Finding the fastest correct plan for each bin of each bucket."""

import hashlib
import json
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import groupby

from ..bundle.entries import DEFAULT, MEASURED, NEAREST, Entry, plan_sources, short_hash
from ..bundle.records import Records
from ..catalog.entries import Bucket, Plan, Variant, Workload
from ..catalog.plans import PlanKernel, describe_bucket, describe_plan, plan_kernels, plan_key
from ..catalog.registry import candidate_plans, default_plans, op_named
from ..catalog.targets import Target
from ..planning.stock import Progress, Stock
from .measurer import Crashed, Measurer, Rejected, Trial
from .neighbours import Bin, Neighbours, family, group_size

# A survey times every candidate briefly, and then the few near the best with care.
_SURVEY_REPEATS, _FINAL_REPEATS = 1, 5
_FINALISTS, _FINALIST_MARGIN = 3, 1.1
# Closer times are noise. The earlier plan wins, which keeps records stable and lets buckets share binaries.
_TIE_MARGIN = 1.01
_SAVE_EVERY_SECONDS = 15.0


class Tuner:
    def __init__(self, stock: Stock, measurer: Measurer, records: Records, progress: Progress) -> None:
        self.timed = self.checked = 0  # bins that were tuned, and bins whose plan was only checked
        self.rejections: list[str] = []  # the plans that the GPU showed to be faulty
        self.failures: dict[Bucket, str] = {}  # buckets for which no plan works
        self._stock, self._measurer, self._records, self._progress = stock, measurer, records, progress
        self._target, self._neighbours = stock.target, Neighbours()
        self._faults: dict[Hashable, str | None] = {}  # what the check of a plan found, by `_check_key`
        self._crashers: dict[tuple[Variant, Hashable], str] = {}  # never run again, since a restart takes seconds

    def open_bins(self, buckets: Sequence[Bucket], retune: bool) -> list[Bin]:
        """Those with no current record from this GPU model."""
        bins = [self._bin(bucket, load) for bucket in buckets for load in op_named(bucket.variant.op).bins(bucket)]
        return [bin for bin in bins if retune or not self._is_settled(bin)]

    def tune(self, buckets: Sequence[Bucket], retune: bool, save: Callable[[list[Entry]], None]) -> None:
        """Settle the open bins. Winners go to `save` and to the records."""
        by_variant: dict[Variant, list[Bin]] = defaultdict(list)
        for bin in self.open_bins(buckets, retune):
            by_variant[bin.bucket.variant].append(bin)
        leaders = {family(variant): variant for variant in reversed(by_variant)}
        leading = [variant for variant in by_variant if variant in leaders.values()]
        following = [variant for variant in by_variant if variant not in leading]
        self._compile_ahead(bin for variant in leading for bin in by_variant[variant])
        unsaved: list[Entry] = []
        done, total, saved_at = 0, sum(map(len, by_variant.values())), time.monotonic()
        try:
            for variant in (*leading, *following):
                for _, group in groupby(by_variant[variant], lambda bin: bin.bucket):
                    unsaved += self._settle_bucket(bins := list(group))
                    done += len(bins)
                    self._progress(f"{self._target.name}: tuning", done, total)
                    if time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
                        save(unsaved)
                        unsaved, saved_at = [], time.monotonic()
                # The rest of its family now need only their shortlists compiled.
                kin = [other for other in following if leaders[family(other)] == variant]
                self._compile_ahead(bin for other in kin for bin in by_variant[other])
        finally:
            save(unsaved)

    def _compile_ahead(self, bins: Iterable[Bin]) -> None:
        self._stock.compile_ahead(
            self._kernels(bin, plan)
            for bin in bins
            for plan in (*bin.defaults[:1], *(self._neighbours.shortlist(bin) or bin.candidates))
        )

    def _bin(self, bucket: Bucket, workload: Workload) -> Bin:
        defaults = default_plans(bucket, workload, self._target)
        candidates = candidate_plans(bucket, workload, self._target)
        return Bin(
            bucket, workload, defaults, candidates, search_hash(bucket, [*defaults[:1], *candidates], self._target)
        )

    def _is_settled(self, bin: Bin) -> bool:
        wanted = bin.bucket, bin.workload, self._measurer.gpu.name, self._stock.toolchain, bin.search
        for record in self._records.of(bin.bucket.variant):
            found = record.bucket, record.workload, record.gpu, record.toolchain, record.search
            offered = found == wanted and record.plan in (*bin.defaults, *bin.candidates)
            if offered and record.sources == plan_sources(bin.bucket, record.plan, self._target):
                self._records.put_first(record)  # ahead of any that another toolchain measured
                return True
        return False

    def _settle_bucket(self, bins: list[Bin]) -> list[Entry]:
        """A winner for every bin, or for none. A race may show in one bin only, so its plan loses the others too."""
        winners: dict[Workload, Entry] = {}

        def is_open(bin: Bin) -> bool:
            return bin.workload not in winners or not self._passes(bin, winners[bin.workload].plan)

        while bin := next(filter(is_open, bins), None):
            if (winner := self._settle(bin)) is None:
                return []
            winners[bin.workload] = winner
        for winner in winners.values():
            self._records.put_first(winner)
            self.timed += winner.origin == MEASURED
            self.checked += winner.origin != MEASURED
            if winner.origin == MEASURED:
                self._neighbours.add_winner(winner)
        return list(winners.values())

    def _settle(self, bin: Bin) -> Entry | None:
        """By the cheapest means that applies: no choice, a twin's winner, a shortlist, or a survey."""
        default = next((plan for plan in bin.defaults if self._passes(bin, plan)), None)
        if default and not bin.candidates:
            return self._record(bin, default, DEFAULT)
        if (twin := self._neighbours.twin(bin)) and self._passes(bin, twin.plan):
            return self._record(bin, twin.plan, NEAREST)
        shortlist = self._entrants(bin, None, self._neighbours.shortlist(bin) or [])
        if shortlist and (winner := self._final(bin, self._entrants(bin, default, shortlist))):
            return winner
        times = self._times(bin, self._entrants(bin, default, bin.candidates), _SURVEY_REPEATS)
        self._neighbours.add_survey(bin, times)
        while times:
            fastest = sorted(times, key=lambda timed: timed[1])[:_FINALISTS]
            close = [timed for timed in times if timed[1] <= fastest[0][1] * _FINALIST_MARGIN]
            finalists = [plan for plan, elapsed in close if (plan, elapsed) in fastest or plan == default]
            if winner := self._final(bin, finalists):
                return winner
            times = [timed for timed in times if timed[0] not in finalists]
        faults = (self._faults.get(_check_key(bin, plan)) for plan in (*bin.defaults, *bin.candidates))
        first = next(filter(None, faults), "the catalog has none")
        self.failures[bin.bucket] = f"no plan works on the {self._measurer.gpu.name}; the first: {first}"
        return None

    def _entrants(self, bin: Bin, default: Plan | None, plans: Sequence[Plan]) -> list[Plan]:
        return list({plan_key(plan): plan for plan in (default, *plans) if plan and self._passes(bin, plan)}.values())

    def _final(self, bin: Bin, plans: list[Plan]) -> Entry | None:
        if not (times := self._times(bin, plans, _FINAL_REPEATS)):
            return None
        best = min(elapsed for _, elapsed in times)
        plan, elapsed = next(timed for timed in times if timed[1] <= best * _TIE_MARGIN)
        return self._record(bin, plan, MEASURED, round(elapsed, 2))

    def _passes(self, bin: Bin, plan: Plan) -> bool:
        if (key := _check_key(bin, plan)) not in self._faults:
            kernels = self._kernels(bin, plan)
            self._stock.fetch([kernels])
            self._faults[key] = self._stock.fault(kernels) or self._crashers.get((bin.bucket.variant, plan_key(plan)))
            try:
                if not self._faults[key]:
                    self._measurer.check(bin.bucket, self._trial(bin, plan))
            except Rejected as error:
                self._reject(bin, plan, error)
        return self._faults[key] is None

    def _times(self, bin: Bin, plans: list[Plan], repeats: int) -> list[tuple[Plan, float]]:
        times = []
        for plan in plans:
            try:
                times.append((plan, self._measurer.time(bin.bucket, bin.workload, self._trial(bin, plan), repeats)))
            except Rejected as error:
                self._reject(bin, plan, error)
        return times

    def _reject(self, bin: Bin, plan: Plan, error: Rejected) -> None:
        self._faults[_check_key(bin, plan)] = str(error)
        if isinstance(error, Crashed):
            self._crashers[bin.bucket.variant, plan_key(plan)] = str(error)
        self.rejections.append(f"{describe_bucket(bin.bucket)}: {describe_plan(plan)}: {error}")

    def _record(self, bin: Bin, plan: Plan, origin: str, microseconds: float | None = None) -> Entry:
        sources = plan_sources(bin.bucket, plan, self._target)
        return Entry(
            bin.bucket,
            bin.workload,
            plan,
            sources,
            origin=origin,
            ran=True,
            gpu=self._measurer.gpu.name,
            microseconds=microseconds,
            toolchain=self._stock.toolchain,
            search=bin.search,
            checksums=self._stock.checksums(sources),
        )

    def _kernels(self, bin: Bin, plan: Plan) -> tuple[PlanKernel, ...]:
        return plan_kernels(bin.bucket.variant, plan, self._target)

    def _trial(self, bin: Bin, plan: Plan) -> Trial:
        kernels = self._kernels(bin, plan)
        return Trial(plan, kernels, self._stock.binaries(kernels))


def search_hash(bucket: Bucket, plans: Sequence[Plan], target: Target) -> str:
    space = [(plan_key(plan), plan_sources(bucket, plan, target)) for plan in plans]
    return short_hash(hashlib.sha256(json.dumps(space).encode()).hexdigest())


def _check_key(bin: Bin, plan: Plan) -> Hashable:
    """A probe reaches every kernel at any head count, so one check serves all that share their key heads alike."""
    return bin.bucket.variant, group_size(bin.bucket), plan_key(plan)
