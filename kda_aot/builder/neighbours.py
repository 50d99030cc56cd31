"""What the bins tuned so far say about the next one, so that few need every candidate timed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..bundle.entries import Entry
from ..catalog.entries import Bucket, Plan, Variant, Workload
from ..catalog.nearness import distance
from ..catalog.registry import op_named

# In units of `distance`, where twice the heads is 2.25.
_SAME_SIZE, _SURVEY_REACH = 0.8, 2.6
_SURVEYS_CONSULTED = 2
_CONTENDERS, _CONTENDER_MARGIN = 3, 1.2


class Bin(NamedTuple):
    bucket: Bucket
    workload: Workload
    defaults: list[Plan]
    candidates: list[Plan]
    search: str  # a hash of the plans on offer, and of their sources


def family(variant: Variant) -> Variant:
    """Variants that differ only in the gate's formula rank their candidates alike."""
    return variant._replace(features=tuple(pair for pair in variant.features if pair[0] != "gate"))


def group_size(bucket: Bucket) -> int:
    return bucket.heads // bucket.key_heads


class Neighbours:
    def __init__(self) -> None:
        self._surveys: dict[Variant, list[tuple[Bin, list[Plan]]]] = defaultdict(list)
        self._winners: dict[Variant, list[Entry]] = defaultdict(list)

    def add_survey(self, bin: Bin, times: Sequence[tuple[Plan, float]]) -> None:
        """`times` has every sound candidate of the bin."""
        fastest = sorted(times, key=lambda timed: timed[1])[:_CONTENDERS]
        contenders = [plan for plan, elapsed in fastest if elapsed <= fastest[0][1] * _CONTENDER_MARGIN]
        self._surveys[family(bin.bucket.variant)].append((bin, contenders))

    def add_winner(self, winner: Entry) -> None:
        self._winners[winner.bucket.variant].append(winner)

    def shortlist(self, bin: Bin) -> list[Plan] | None:
        """The candidates that did well at about this size. None where no survey is near enough to say."""
        near = [
            (gap, contenders)
            for surveyed, contenders in self._surveys[family(bin.bucket.variant)]
            if surveyed.candidates == bin.candidates
            and (gap := _gap(bin, surveyed.bucket, surveyed.workload)) <= _SURVEY_REACH
        ]
        nearest = sorted(near, key=lambda found: found[0])[:_SURVEYS_CONSULTED]
        return [plan for plan in bin.candidates if any(plan in plans for _, plans in nearest)] if nearest else None

    def twin(self, bin: Bin) -> Entry | None:
        """The winner of a bin with the same plans on offer and nearly the same work."""
        winners = [winner for winner in self._winners[bin.bucket.variant] if winner.search == bin.search]
        nearest = min(winners, key=lambda winner: _gap(bin, winner.bucket, winner.workload), default=None)
        return nearest if nearest and _gap(bin, nearest.bucket, nearest.workload) <= _SAME_SIZE else None


def _gap(bin: Bin, other: Bucket, workload: Workload) -> float:
    by_heads = distance(bin.bucket.heads, bin.workload, other.heads, workload)
    if not op_named(other.variant.op).by_key_head:
        return by_heads
    return max(by_heads, distance(bin.bucket.key_heads, bin.workload, other.key_heads, workload))
