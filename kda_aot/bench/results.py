"""What a benchmark finds, and its tables."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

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

    @property
    def speedup(self) -> float | None:
        """Over the fastest peer."""
        peers = [time for name, time in self.microseconds.items() if not name.startswith(OURS)]
        return min(peers) / self.microseconds[OURS] if peers else None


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
    if len(speedups := [result.speedup for result in results if result.speedup]) > 1:
        mean = math.exp(sum(map(math.log, speedups)) / len(speedups))
        text += f"\nSpeed-up: geometric mean {mean:.2f}x, worst {min(speedups):.2f}x.\n"
    return text


def _cells(result: Result) -> dict[str, str]:
    cells = {"Workload": result.workload}
    if result.floor_microseconds is not None:
        cells["Floor, us"] = _time(result.floor_microseconds)
    cells |= {f"{name}, us": _time(time) for name, time in result.microseconds.items()}
    if result.speedup:
        cells["Speed-up"] = f"{result.speedup:.2f}x"
    cells |= {f"{name}, error": f"{error:.2e}" for name, error in result.errors.items()}
    return cells | {f"{name}, scratch MB": f"{size / 1e6:.0f}" for name, size in result.scratch_bytes.items()}


def _time(microseconds: float) -> str:
    return f"{microseconds:.{0 if microseconds >= 100 else 1 if microseconds >= 10 else 2}f}"
