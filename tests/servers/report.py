"""A stage's results as JSON, and as Markdown for the docs."""

import json
from pathlib import Path

from .models import MODELS, Model
from .verdicts import gpu_times, judge, judged_gaps

_MISSING = "-"
_FAULT_LENGTH = 900


def write(stage: str, results: dict, out: Path) -> bool:
    """Returns whether all passed. The figures are saved first, so that a fault in judging them loses nothing."""
    path, models = out / f"{stage}.json", results["models"]
    path.write_text(json.dumps(results))
    faults = {name: judge(stage, MODELS[name], sides) for name, sides in models.items()}
    path.write_text(json.dumps(results | {"faults": faults}))
    column = _check_column if stage == "check" else _capture_column
    columns = {
        MODELS[name].title: {"Result": "FAILED" if faults[name] else "passed"}
        | column(MODELS[name], sides.get("ours", {}), sides.get("stock", {}))
        for name, sides in models.items()
    }
    counters = (result.get("counters", {}) for sides in models.values() for result in sides.values())
    setting = [*{found["gpu"] for found in counters if found}, *map(" ".join, results["versions"].items())]
    lines = [f"## {stage.capitalize()}", "", f"{', '.join(setting)}.", "", *_table(columns), ""]
    lines += [f"- The driver failed: {results['error']}"] if "error" in results else []
    lines += (f"- {name}: {fault[:_FAULT_LENGTH]}" for name in faults for fault in faults[name])
    (out / f"{stage}.md").write_text(text := "\n".join(lines).rstrip() + "\n")
    print(text, flush=True)
    return "error" not in results and not any(faults.values())


def _capture_column(model: Model, ours: dict, stock: dict) -> dict[str, str]:
    held = [line.partition("; it has ")[2] for line in ours.get("log_lines", []) if "; it has " in line]
    sent = [line.partition("kda-aot: sent ")[2] for line in ours.get("log_lines", []) if "kda-aot: sent " in line]
    return {
        "The capture has": "; ".join(held) or _MISSING,
        "Its traffic": "; ".join(sent) or _MISSING,
        "Done after, s: capture / stock": _figures(".0f", ours.get("seconds"), stock.get("seconds")),
        "Stock's cold engine start-up, s": _figures(".1f", stock.get("start_up", {}).get("engine")),
        "Stock's Triton compiles": _count_compiles(stock),
    }


def _check_column(model: Model, ours: dict, stock: dict) -> dict[str, str]:
    counters, mine, theirs = ours.get("counters", {}), ours.get("start_up", {}), stock.get("start_up", {})
    calls = counters.get("calls", {}).values()
    totals = [sum(counts[kind] for counts in calls) if calls else None for kind in ("served", "declined", "native")]
    misses = [counters.get(source, {}).get("misses") for source in ("kernels", "captures")]
    column = {
        "Triton compiles": _count_compiles(ours),
        "Misses: our kernels / captured": _figures("d", *misses),
        "Calls: served / declined / left native": _figures("d", *totals),
        "Engine start-up, s: cold / stock's warm": _ratio(".1f", mine.get("engine"), theirs.get("engine")),
    }
    for part in mine | theirs:
        if part != "engine":
            label = f"{part}, before it" if part == "model loading" else f"of which {part}"
            column[f"... {label}"] = _figures(".1f", mine.get(part), theirs.get(part))
    for measure in ("mean", "largest"):
        gaps = ([gap[measure] for gap in judged_gaps(model, result).values()] for result in (ours, stock))
        worst = (max(values, default=None) for values in gaps)
        column[f"Log-probabilities, worst case's {measure} gap: ours / stock's own"] = _figures(".3f", *worst)
    for load, times in gpu_times(ours, stock).items():
        column[f"GPU time of {load}, ms: ours / stock"] = _ratio(".2f", *map((times or {}).get, ("ours", "stock")))
    return column


def _count_compiles(result: dict) -> str:
    kernels = sum(event["kind"] == "kernel" for event in result.get("compiles", []))
    return str(kernels) if "seconds" in result else f"{kernels}, unfinished" if result else _MISSING


def _figures(style: str, *values: float | None) -> str:
    return " / ".join(_MISSING if value is None else format(value, style) for value in values)


def _ratio(style: str, ours: float | None, stock: float | None) -> str:
    return _figures(style, ours, stock) + (f" ({ours / stock:.3f}x)" if ours and stock else "")


def _table(columns: dict[str, dict[str, str]]) -> list[str]:
    labels = dict.fromkeys(label for column in sorted(columns.values(), key=len, reverse=True) for label in column)
    rows = [[label, *(column.get(label, _MISSING) for column in columns.values())] for label in labels]
    return [f"| {' | '.join(row)} |" for row in (["", *columns], ["---"] * (len(columns) + 1), *rows)]
