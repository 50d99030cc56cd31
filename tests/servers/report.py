"""A stage's results as JSON, and as Markdown for the docs."""

import json
import statistics
from itertools import chain, zip_longest
from pathlib import Path

from . import drift, timing
from .models import MODELS, Model
from .verdicts import REPLAY_HOOKS, decode_ms, gpu_times, judge, judged_gaps, kernel_us

_MISSING = "-"
_FAULT_LENGTH = 900


def write(stage: str, results: dict, out: Path) -> bool:
    """Returns whether all passed. The figures are saved first, so that a fault in judging them loses nothing."""
    path, models = out / f"{stage}.json", results["models"]
    path.write_text(json.dumps(results))
    faults = {name: judge(stage, MODELS[name], sides) for name, sides in models.items()}
    path.write_text(json.dumps(results | {"faults": faults}))
    columns = {
        MODELS[name].title: {"Result": "FAILED" if faults[name] else "passed"} | _column(stage, MODELS[name], sides)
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


def _column(stage: str, model: Model, sides: dict[str, dict]) -> dict[str, str]:
    if model.drift:
        return _drift_column(sides)
    column = {"capture": _capture_column, "check": _check_column, "replay": _replay_column}[stage]
    return column(model, sides.get("ours", {}), sides.get("stock", {}))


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
    misses = [counters.get(source, {}).get("misses") for source in ("kernels", "captures")]
    column = {
        "Triton compiles": _count_compiles(ours),
        "Misses: our kernels / captured": _figures("d", *misses),
        **_calls(ours),
        "Engine start-up, s: cold / stock's warm": _ratio(".1f", mine.get("engine"), theirs.get("engine")),
    }
    for part in mine | theirs:
        if part != "engine":
            label = f"{part}, before it" if part == "model loading" else f"of which {part}"
            column[f"... {label}"] = _figures(".1f", mine.get(part), theirs.get(part))
    return column | _comparison(model, ours, stock)


def _replay_column(model: Model, ours: dict, stock: dict) -> dict[str, str]:
    times, column = gpu_times(model, ours, stock), _calls(ours) | _comparison(model, ours, stock)
    column["GPU time of decode less its prompts, ms: ours / stock"] = _ratio(".2f", *decode_ms(times))
    if decode := times["decode"]:
        column["Requests in a step"] = str(timing.requests(decode["steps"]))
        mine, theirs = ([*chain(*names)] for names in zip(*REPLAY_HOOKS[model.gdn].values(), strict=True))
        ms = kernel_us(decode, "ours", mine) / 1e3, kernel_us(decode, "stock", theirs) / 1e3
        column["... of which the replay kernels, with any wait of a dependent launch"] = _ratio(".2f", *ms)
    return column


def _drift_column(sides: dict[str, dict]) -> dict[str, str]:
    def row(**which) -> list[list[float]]:
        return [drift.by_seed(sides, side, **which) or [None] for side in ("stock", "ours", "stochastic")]

    def mean(**which) -> str:
        return _figures(".3f", *(None if None in seeds else statistics.fmean(seeds) for seeds in row(**which)))

    column = {f"Drift in the last {drift.LAST} of {drift.TOKENS} tokens: stock / ours / stochastic": mean()}
    column |= {f"... of seed {seed}": _figures(".3f", *each) for seed, each in enumerate(zip_longest(*row()))}
    return column | {"... in all of those tokens": mean(last=drift.TOKENS), "... of random text": mean(kind="random")}


def _calls(ours: dict) -> dict[str, str]:
    calls = ours.get("counters", {}).get("calls", {}).values()
    totals = [sum(counts[kind] for counts in calls) if calls else None for kind in ("served", "declined", "native")]
    return {"Calls: served / declined / left native": _figures("d", *totals)}


def _comparison(model: Model, ours: dict, stock: dict) -> dict[str, str]:
    column = {}
    for measure in ("mean", "largest"):
        gaps = ([gap[measure] for gap in judged_gaps(model, result).values()] for result in (ours, stock))
        worst = (max(values, default=None) for values in gaps)
        column[f"Log-probabilities, worst case's {measure} gap: ours / stock's own"] = _figures(".3f", *worst)
    for load, times in gpu_times(model, ours, stock).items():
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
