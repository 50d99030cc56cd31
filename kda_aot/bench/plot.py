"""One picture of a benchmark run."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from .results import OURS, Result, by_suite


def save_plot(results: Sequence[Result], title: str, path: str) -> None:
    """Each workload's speed-up over the best peer that was timed on it."""
    suites = by_suite([result for result in results if result.speedup])
    peers = dict.fromkeys(name for result in results for name in result.microseconds if not name.startswith(OURS))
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
    axes.set(title=title, xlabel=f"Speed-up over the best of those timed: {', '.join(peers)}")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", ncols=2, fontsize=8, frameon=False)
    figure.savefig(path, dpi=130)
