"""What must hold of the results. Each function yields what does not; a figure that is missing fails too."""

from collections import Counter
from collections.abc import Iterable, Iterator

from . import timing
from .models import Model

START_UP_RATIO, GPU_RATIO, LEAST_TRACES = 1.5, 1.02, 3
# bf16 rounding alone makes a mean gap of about 0.015. Where stock is further from its own prefill, up to twice these.
GAP_LIMITS = {"mean": 0.03, "largest": 0.25}


def judge(stage: str, model: Model, sides: dict[str, dict]) -> list[str]:
    faults = [fault for side, result in sides.items() for fault in _ending(side, result)]
    if "ours" not in sides:
        return [*faults, "it was not run"]
    if stage == "check":
        for check in (_compiles, _counters, _start_up, _cases, _gaps, _gpu_time):
            faults += check(model, sides["ours"], sides.get("stock", {}))
    return faults


def gpu_times(ours: dict, stock: dict) -> dict[str, dict | None]:
    mine, theirs = ours.get("traces", {}), stock.get("traces", {})
    return {load: timing.compare(mine.get(load, []), theirs.get(load, [])) for load in timing.LOADS}


def judged_gaps(model: Model, result: dict) -> dict[str, dict]:
    left_out = ("other past", "long decode") if model.bf16_state else ("other past",)
    return {case: gap for case, gap in result.get("gaps", {}).items() if case not in left_out}


def _ending(side: str, result: dict) -> Iterator[str]:
    if "error" in result:
        last = [line[-250:] for line in result.get("log_lines", []) if "Error" in line][-3:]
        yield " | ".join([f"{side} failed in {result['error'][:250]}", *last])
    elif "seconds" not in result:
        yield f"{side} did not finish"


def _compiles(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if events := ours.get("compiles"):
        names = (f"{event['name']} in {_phase(ours, event)}" for event in events)
        yield f"Triton compiled {len(events)}: {_tally(names)}"
    if len(files := ours.get("cache_files", [])) > len(events or []):
        yield f"Triton's cache gained {_tally(files)}"


def _counters(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if "calls" in stock.get("counters", {}):
        yield "the plugin is on in the stock server"
    if "calls" not in (counters := ours.get("counters", {})):
        yield "the plugin reported no counters"
        return
    if declined := {name: calls["declined"] for name, calls in counters["calls"].items() if calls["declined"]}:
        yield f"calls were declined: {declined}"
    if not any(calls["served"] for calls in counters["calls"].values()):
        yield "the plugin served no call"
    for source in ("kernels", "captures"):
        if counters[source]["misses"] or not counters[source]["hits"]:
            yield f"kda-aot's {source} had {counters[source]['misses']} misses and {counters[source]['hits']} hits"


def _start_up(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    mine, theirs = (result.get("start_up", {}).get("engine") for result in (ours, stock))
    if not (mine and theirs):
        yield "start-up was not timed"
    elif not model.compiled:
        if cold := [event for event in stock["compiles"] if _phase(stock, event) == "start-up"]:
            yield f"the stock restart was not warm: it compiled {len(cold)}"
        if mine > START_UP_RATIO * theirs:
            yield f"start-up took {mine:.1f} s, {mine / theirs:.2f}x a warm restart's {theirs:.1f} s"


def _cases(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if "accepted_drafts" not in ours:
        yield "the traffic did not finish"
        return
    happened = {
        "no prefix was found in the cache": ours["cases"]["cached prefix"]["cached_tokens"],
        "no prompt was cut into chunks": ours["cases"]["chunked"]["prefill_steps"] > 1,
        "no step mixed prefill and decode": ours["cases"]["mixed"]["mixed_steps"],
        "no draft was accepted": ours["accepted_drafts"] or not model.drafts,
    }
    yield from (fault for fault, seen in happened.items() if not seen)


def _gaps(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if "gaps" not in ours or "gaps" not in stock:
        yield "log-probabilities were not compared"
        return
    if not ours["gaps"]["other past"]["mean"] > GAP_LIMITS["mean"]:
        yield "log-probabilities do not depend on the past, so their agreement shows nothing"
    for case, gap in judged_gaps(model, ours).items():
        for measure, least in GAP_LIMITS.items():
            own = stock["gaps"][case][measure]
            if not gap[measure] <= min(max(least, 1.5 * own), 2 * least):
                yield f"{case}: the {measure} gap of log-probabilities is {gap[measure]:.3f}; stock's own is {own:.3f}"


def _gpu_time(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if "traces" not in ours or "traces" not in stock:
        yield "GPU time was not measured"
        return
    for load, times in gpu_times(ours, stock).items():
        if not times or times["traces"] < LEAST_TRACES:
            yield f"{load}: fewer than {LEAST_TRACES} traces had the same steps on both servers"
        elif not (times["ours"] and times["stock"]):
            yield f"{load}: the traces are empty"
        elif times["ours"] > GPU_RATIO * times["stock"]:
            extra = list(times["extra_us"].items())
            kernels = ", ".join(f"{name[:40]} {us:+.0f}" for name, us in (*extra[:3], *extra[-2:]))
            yield f"{load}: GPU time is {times['ours'] / times['stock']:.3f}x stock's (in us: {kernels})"


def _phase(result: dict, event: dict) -> str:
    began = {name: at for name, at in result.get("phases", {}).items() if at <= event["at"]}
    return max(began, key=began.get, default="start-up")


def _tally(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} x{count}" for name, count in Counter(names).most_common())
