"""What must hold of the results. Each function yields what does not; a figure that is missing fails too."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator

from . import drift, timing
from .models import Model

START_UP_RATIO, GPU_RATIO, LEAST_TRACES = 1.5, 1.02, 3
# bf16 rounding alone makes a mean gap of about 0.015. Where stock is further from its own prefill, up to twice these.
GAP_LIMITS = {"mean": 0.03, "largest": 0.25}
LEAST_BATCH = 64
# Ours and stock round the same sums to nearest, so their drifts differ by chance. This much is put down to that.
DRIFT_RATIO = 1.05
# For Gated DeltaNet or else KDA: each hook of the replay mode, with our kernels and the engine's that they replace.
REPLAY_HOOKS = {
    True: {"fused_recurrent_gated_delta_rule_replayssm": (["ring_decode"], ["delta_rule_replayssm_kernel"])},
    False: {
        "kda_recoverssm_verify": (["ring_verify"], ["_kda_recoverssm_verify_kernel"]),
        "KDARecoverSSMCommitContext.commit": (
            ["window_commit", "ring_commit"],
            ["_prepare_commit_plan_kernel", "_compact_conv_state_kernel", "_commit_kda_state_kernel"],
        ),
    },
}


def judge(stage: str, model: Model, sides: dict[str, dict]) -> list[str]:
    faults = [fault for side, result in sides.items() for fault in _ending(side, result)]
    if "ours" not in sides:
        return [*faults, "it was not run"]
    ours, stock, checks = sides["ours"], sides.get("stock", {}), ()
    if stage == "check":
        checks = _compiles, _counters, _captures, _start_up, _cases, _gaps, _gpu_time
    elif model.replay:
        checks = _counters, _cases, _gaps, _replay_calls, _replay_batch, _replay_kernels, _replay_time
    elif model.drift:
        for mine, theirs in (("ours", "stock"), ("stochastic", "reference")):
            faults += (f"{mine}: {fault}" for fault in _counters(model, sides.get(mine, {}), sides.get(theirs, {})))
        faults += _drift(sides)
    return faults + [fault for check in checks for fault in check(model, ours, stock)]


def gpu_times(model: Model, ours: dict, stock: dict) -> dict[str, dict | None]:
    mine, theirs = ours.get("traces", {}), stock.get("traces", {})
    return {load: timing.compare(mine.get(load, []), theirs.get(load, [])) for load in timing.loads_of(model)}


def decode_ms(times: dict[str, dict | None]) -> list[float | None]:
    """Ours and stock's, from the `gpu_times` of a replay mode: the decode without its prompts."""
    whole, prompts = times["decode"], times["prompts"]
    return [whole[side] - prompts[side] if whole and prompts else None for side in ("ours", "stock")]


def kernel_us(times: dict | None, side: str, names: Iterable[str]) -> float:
    found = times["kernel_us"][side] if times else {}
    return sum(us for kernel, us in found.items() if any(name in kernel for name in names))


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
    yield from _lookups(counters, "kernels")


def _captures(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if "calls" in (counters := ours.get("counters", {})):
        yield from _lookups(counters, "captures")


def _lookups(counters: dict, source: str) -> Iterator[str]:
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
    yield from _traces(model, ours, stock)
    for load, times in gpu_times(model, ours, stock).items():
        if times and times["ours"] > GPU_RATIO * times["stock"] > 0:
            yield f"{load}: GPU time is {times['ours'] / times['stock']:.3f}x stock's ({_extremes(times)})"


def _traces(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if "traces" not in ours or "traces" not in stock:
        yield "GPU time was not measured"
        return
    for load, times in gpu_times(model, ours, stock).items():
        if not times or times["traces"] < LEAST_TRACES:
            yield f"{load}: fewer than {LEAST_TRACES} traces had the same steps on both servers"
        elif not (times["ours"] and times["stock"]):
            yield f"{load}: the traces are empty"


def _extremes(times: dict) -> str:
    extra = list(times["extra_us"].items())
    return "in us: " + ", ".join(f"{name[:40]} {us:+.0f}" for name, us in (*extra[:3], *extra[-2:]))


def _replay_calls(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    calls = ours.get("counters", {}).get("calls", {})
    for hook in REPLAY_HOOKS[model.gdn]:
        counts = next((counts for name, counts in calls.items() if name.endswith(f".{hook}")), {})
        if not counts.get("served") or counts["declined"] or counts["native"]:
            yield f"not every call of {hook} was served: {counts or 'none was counted'}"


def _replay_batch(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    if (widest := ours.get("cases", {}).get("crowd", {}).get("widest_step", 0)) < LEAST_BATCH:
        yield f"log-probabilities were compared in steps of at most {widest} requests"
    if (times := gpu_times(model, ours, stock)["decode"]) and (usual := timing.requests(times["steps"])) < LEAST_BATCH:
        yield f"GPU time was measured in steps of {usual} requests"


def _replay_kernels(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    """By the profiler, since the counters miss the replays of a graph. Stock's show that the flag took effect."""
    if not (times := gpu_times(model, ours, stock)["decode"]):
        return
    for mine, theirs in REPLAY_HOOKS[model.gdn].values():
        for side, wanted, unwanted in (("ours", mine, theirs), ("stock", theirs, mine)):
            yield from (f"{side} did not run {name}" for name in wanted if not kernel_us(times, side, [name]))
            yield from (f"{side} ran {name}" for name in unwanted if kernel_us(times, side, [name]))


def _replay_time(model: Model, ours: dict, stock: dict) -> Iterator[str]:
    yield from _traces(model, ours, stock)
    mine, theirs = decode_ms(times := gpu_times(model, ours, stock))
    if mine is not None and not 0 < mine < theirs:
        yield f"decode took {mine:.2f} ms of GPU time, and stock's {theirs:.2f} ({_extremes(times['decode'])})"


def _drift(sides: dict[str, dict]) -> Iterator[str]:
    stock, ours, stochastic = (drift.by_seed(sides, side) for side in ("stock", "ours", "stochastic"))
    if not (stock and ours and stochastic):
        yield "the drift was not measured on every server"
        return
    mine, theirs = map(statistics.fmean, (ours, stock))
    if not theirs > GAP_LIMITS["mean"]:
        yield f"stock's drift of {theirs:.3f} is within bf16's noise, so the comparison shows nothing"
    if not mine <= DRIFT_RATIO * theirs:
        yield f"rounded to nearest, our drift is {mine:.3f}, and stock's {theirs:.3f}"
    for seed, (rounded, *nearest) in enumerate(zip(stochastic, ours, stock, strict=True)):
        if not rounded <= min(nearest) / 2:
            yield f"seed {seed}: stochastic rounding takes the drift only from {min(nearest):.3f} to {rounded:.3f}"


def _phase(result: dict, event: dict) -> str:
    began = {name: at for name, at in result.get("phases", {}).items() if at <= event["at"]}
    return max(began, key=began.get, default="start-up")


def _tally(names: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} x{count}" for name, count in Counter(names).most_common())
