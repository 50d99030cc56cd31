"""Pictures of a benchmark run."""

from collections.abc import Sequence
from statistics import geometric_mean
from textwrap import fill

from matplotlib.figure import Figure

from .results import Result, by_suite

_LINE = 80
_TICKS = 0.5, 0.7, 1, 1.5, 2, 3, 5


def save_plot(results: Sequence[Result], title: str, path: str) -> None:
    """Each workload's speed-up over the best peer that was timed on it."""
    suites = by_suite([result for result in results if result.speedup])
    figure = Figure(figsize=(8, 1.2 + 0.19 * sum(map(len, suites.values()))), layout="constrained")
    axes = figure.subplots()
    labels: list[str] = []
    for suite, rows in suites.items():
        positions = range(len(labels), len(labels) + len(rows))
        bars = axes.barh(positions, [row.speedup or 0.0 for row in rows], label=suite)
        axes.bar_label(bars, fmt="%.2f", padding=2, fontsize=8)
        labels += (row.workload for row in rows)
    axes.set_yticks(range(len(labels)), labels, fontsize=8)
    axes.set_ylim(len(labels), -1)
    axes.axvline(1.0, color="black", linewidth=0.8)
    axes.set(title=title, xlabel=fill(f"Speed-up over the best of those timed: {_peers(results)}", _LINE))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=2, fontsize=8, frameon=False)
    figure.savefig(path, dpi=130)


def save_summary(results: Sequence[Result], title: str, path: str) -> None:
    """A line for each table, with a dot for each of its workloads. Dots beyond the axis lie on its end."""
    suites = by_suite([result for result in results if result.speedup])
    figure = Figure(figsize=(10, 1 + 0.34 * len(suites)), layout="constrained")
    axes = figure.subplots()
    for line, rows in enumerate(suites.values()):
        speedups = [row.speedup or 1.0 for row in rows]
        shown = [min(max(speedup, _TICKS[0]), _TICKS[-1]) for speedup in speedups]
        colours = ["tab:red" if speedup < 1 else "tab:blue" for speedup in speedups]
        axes.scatter(shown, [line] * len(rows), s=18, c=colours, alpha=0.5, linewidths=0)
        axes.scatter([geometric_mean(speedups)], [line], s=160, c="black", marker="|")
    axes.set_yticks(range(len(suites)), [f"{suite}\nover {_peers(rows)}" for suite, rows in suites.items()], fontsize=8)
    axes.set(xscale="log", ylim=(len(suites) - 0.5, -0.5), title=title)
    axes.set_xlabel("Speed-up over the best peer on each workload; the bar is the geometric mean", fontsize=9)
    axes.set_xticks(_TICKS, [f"{tick}x" for tick in _TICKS])
    axes.minorticks_off()
    axes.axvline(1.0, color="black", linewidth=0.8)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)


def _peers(results: Sequence[Result]) -> str:
    return ", ".join(dict.fromkeys(peer for result in results for peer in result.speedups))
