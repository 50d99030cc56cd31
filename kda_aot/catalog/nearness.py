"""Which of the tuned bins is nearest to a call."""

from bisect import bisect
from collections.abc import Hashable, Sequence
from math import log2

from .entries import Bucket, Workload

# With less, a few long prompts would pass for one short prompt with more heads, and get a plan that splits none.
_HEADS_WEIGHT = 0.35
# Distances that agree to so many decimals differ by rounding alone.
_DECIMALS = 9
_TIE_BREAK = 1e-12


def distance(heads: int, workload: Workload, tuned_heads: int, tuned: Workload) -> float:
    """How unlike two calls are. What matters most is how many states there are, and how much work in all."""
    pairs = zip(_position(heads, *workload), _position(tuned_heads, *tuned), strict=True)
    return round(sum(abs(a - b) for a, b in pairs), _DECIMALS)


def remoteness(bucket: Bucket, workload: Workload, tuned: Bucket, tuned_workload: Workload) -> tuple[float, bool]:
    """Sorts the plans of one variant, best first. Between equals, the call's own bucket wins."""
    return distance(bucket.heads, workload, tuned.heads, tuned_workload), tuned != bucket


def _position(heads: int, sequences: int, tokens: int) -> tuple[float, float, float]:
    return log2(heads * sequences or 1), log2(heads * tokens or 1), _HEADS_WEIGHT * log2(heads or 1)


class NearestBin:
    """The first bin by `remoteness`, in a microsecond or two.

    The bins' coordinates cut space into cells. Inside one, each bin's distance is linear in the call's position, and
    bins that lie on the same sides keep their order. So a cell needs only the nearest bin from each of 8 directions.
    """

    def __init__(self, bins: Sequence[tuple[Bucket, Workload, int]], chunk: int | None) -> None:
        """Each bin comes with the number to answer for it. `chunk` is the size that the calls pin."""
        self._bins = [(bucket, _position(bucket.heads, *workload), answer) for bucket, workload, answer in bins]
        self._edges = [sorted({position[axis] for _, position, _ in self._bins}) for axis in range(3)]
        self._own = {(bucket.heads, bucket.key_heads): bucket for bucket, _, _ in bins if bucket.chunk == chunk}
        self._cells: dict[Hashable, list[tuple[float, ...]]] = {}

    def find(self, heads: int, key_heads: int, sequences: int, tokens: int) -> int:
        x, y, z = position = _position(heads, sequences, tokens)
        states, work, head_counts = self._edges
        tuned_key_heads = key_heads if (heads, key_heads) in self._own else None
        cell = bisect(states, x), bisect(work, y), bisect(head_counts, z), tuned_key_heads
        if (contenders := self._cells.get(cell)) is None:
            contenders = self._cells[cell] = self._contenders(position, self._own.get((heads, key_heads)))
        if len(contenders) == 1:
            return int(contenders[0][-1])
        return int(min([(a * x + b * y + c * z + offset, answer) for a, b, c, offset, answer in contenders])[1])

    def _contenders(self, position: tuple[float, ...], own: Bucket | None) -> list[tuple[float, ...]]:
        """Each as the coefficients of its distance, and its answer."""
        best: dict[tuple[float, ...], tuple[float, int]] = {}
        x, y, z = position
        for rank, (bucket, (u, v, w), answer) in enumerate(self._bins):
            signs = a, b, c = 1.0 if u <= x else -1.0, 1.0 if v <= y else -1.0, 1.0 if w <= z else -1.0
            offset = _TIE_BREAK * (rank if bucket == own else rank + len(self._bins)) - a * u - b * v - c * w
            if signs not in best or offset < best[signs][0]:
                best[signs] = offset, answer
        contenders = [(*signs, *found) for signs, found in best.items()]
        return contenders if len({answer for _, answer in best.values()}) > 1 else contenders[:1]
