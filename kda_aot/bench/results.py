"""What a benchmark finds, and its tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import geometric_mean

OURS = "kda-aot"


@dataclass
class Result:
    """One workload. The mappings are by contestant."""

    suite: str
    workload: str
    floor_microseconds: float | None = None  # the least traffic, at this GPU's measured memory rate
    microseconds: dict[str, float] = field(default_factory=dict)
    errors: dict[str, float] = field(default_factory=dict)  # relative L2, against the fp64 recurrence
    scratch_bytes: dict[str, int] = field(default_factory=dict)
    ratios: dict[str, float] = field(default_factory=dict)  # between two of our own times, by what they compare
    failures: dict[str, str] = field(default_factory=dict)  # why a peer has no time or no error

    @property
    def speedups(self) -> dict[str, float]:
        """Over each peer."""
        times = self.microseconds
        return {name: time / times[OURS] for name, time in times.items() if not name.startswith(OURS)}

    @property
    def speedup(self) -> float | None:
        """Over the fastest peer."""
        return min(self.speedups.values(), default=None)


def by_suite(results: Sequence[Result]) -> Mapping[str, list[Result]]:
    suites: dict[str, list[Result]] = {}
    for result in results:
        suites.setdefault(result.suite, []).append(result)
    return suites


def markdown(results: Sequence[Result]) -> str:
    return "\n".join(f"### {suite}\n\n{_table(rows)}" for suite, rows in by_suite(results).items())


def _table(results: Sequence[Result]) -> str:
    rows = [_cells(result) for result in results]
    headers = list(dict.fromkeys(header for row in rows for header in row))
    lines = [headers, ["---"] * len(headers), *([row.get(header, "") for header in headers] for row in rows)]
    text = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    return text + "".join(f"\n{note}\n" for note in (*_summaries(results), *_failures(results)))


def _summaries(results: Sequence[Result]) -> Iterator[str]:
    groups = {"Speed-up": [result.speedup for result in results if result.speedup]}
    if len(peers := dict.fromkeys(peer for result in results for peer in result.speedups)) > 1:
        for peer in peers:
            groups[f"Over {peer}"] = [result.speedups[peer] for result in results if peer in result.speedups]
    for label, speedups in groups.items():
        if len(speedups) > 1:
            part = f", on {len(speedups)} of {len(results)} rows" if len(speedups) < len(results) else ""
            yield f"{label}: geometric mean {geometric_mean(speedups):.2f}x, worst {min(speedups):.2f}x{part}."


def _failures(results: Sequence[Result]) -> Iterator[str]:
    workloads: dict[tuple[str, str], list[str]] = {}
    for result in results:
        for failure in result.failures.items():
            workloads.setdefault(failure, []).append(result.workload)
    for (peer, reason), rows in workloads.items():
        yield f"{peer} failed on {'every row' if len(rows) == len(results) else '; '.join(rows)}: {reason}"


def _cells(result: Result) -> dict[str, str]:
    cells = {"Workload": result.workload}
    if result.floor_microseconds is not None:
        cells["Floor, us"] = _time(result.floor_microseconds)
    cells |= {f"{name}, us": _time(time) for name, time in result.microseconds.items()}
    if result.speedup:
        cells["Speed-up"] = f"{result.speedup:.2f}x"
    cells |= {name: f"{ratio:.2f}x" for name, ratio in result.ratios.items()}
    cells |= {f"{name}, error": f"{error:.2e}" for name, error in result.errors.items()}
    return cells | {f"{name}, scratch MB": f"{size / 1e6:.0f}" for name, size in result.scratch_bytes.items()}


def _time(microseconds: float) -> str:
    return f"{microseconds:.{0 if microseconds >= 100 else 1 if microseconds >= 10 else 2}f}"
