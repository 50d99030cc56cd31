"""The GPU's own time for a few loads, as models this small mostly wait for the host."""

import statistics
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from .models import CROWD, Model
from .server import Server
from .traffic import PAIR, begin_phase, let_queue, tokens

# The prompts' lengths, and the steps of decoding. In `mixed`, the long prompts' chunks run beside 32 decoding requests.
LOADS = {"prefill": ([8192], 0), "decode": ([8] * 48, 32), "mixed": ([8] * 32 + [3000] * 8, 4)}
# Two laps of a ring. The prompts are also timed alone, so that a quicker prefill cannot pass for a quicker decode.
REPLAY_LOADS = {"prompts": ([8] * CROWD, 0), "decode": ([8] * CROWD, 32)}
_GPU = threading.Lock()


def loads_of(model: Model) -> dict[str, tuple[list[int], int]]:
    return REPLAY_LOADS if model.replay else LOADS


def warm_up(server: Server) -> None:
    """A load's first run may compile or allocate, and the profiler is slow to start."""
    begin_phase(server, "timing")
    server.probe("begin_trace")
    for load in loads_of(server.model):
        server.generate_batch(*_request(server, load, "warm"))
    server.probe("end_trace")


def measure(server: Server, repeats: int) -> None:
    """The servers take turns on the GPU, so that a drift of its clocks touches all alike."""
    traces = server.result["traces"] = {load: [] for load in loads_of(server.model)}
    for repeat in range(repeats):
        for load in traces:
            traces[load].append(_trace(server, _request(server, load, repeat)))


def _request(server: Server, load: str, seed: object) -> tuple[list[list[int]], int, list[int] | None]:
    (lengths, steps), drafts = loads_of(server.model)[load], server.model.drafts
    # With one token allowed every draft succeeds, so that rounding cannot change the steps.
    allowed, tail = (PAIR[:1], PAIR[:1] * 7) if drafts else (None, [])
    prompts = [tokens((load, seed, n), length - len(tail)) + tail for n, length in enumerate(lengths)]
    return prompts, 1 + steps * (1 + drafts), allowed


def _trace(server: Server, request: tuple) -> dict:
    """The prompts queue up in a paused engine, or their arrival would decide which of them share a step."""
    server.probe("begin_trace")
    with ThreadPoolExecutor(1) as thread, ExitStack() as turn:
        with server.paused():
            reply = thread.submit(server.generate_batch, *request)
            let_queue(len(request[0]))
            turn.enter_context(_GPU)
        reply.result()
    trace = server.probe("end_trace")
    steps = (" ".join(f"{n}x{size}" for size, n in Counter(step).items()) for step in trace["steps"])
    return trace | {"steps": ", ".join(steps)}


def compare(ours: list[dict], stock: list[dict]) -> dict | None:
    """Medians over the traces whose steps are the commonest that both have. None if they have none in common."""
    shared = Counter(trace["steps"] for trace in ours) & Counter(trace["steps"] for trace in stock)
    if not shared:
        return None
    [(steps, count)] = shared.most_common(1)
    ours, stock = ([trace for trace in traces if trace["steps"] == steps] for traces in (ours, stock))
    ms = [statistics.median(trace["ms"] for trace in traces) for traces in (ours, stock)]
    mine, theirs = _kernel_us(ours), _kernel_us(stock)
    extra = {name: round(mine.get(name, 0) - theirs.get(name, 0), 1) for name in mine | theirs}
    times = {"ours": ms[0], "stock": ms[1], "extra_us": dict(Counter(extra).most_common())}
    return times | {"traces": count, "steps": steps, "kernel_us": {"ours": mine, "stock": theirs}}


def requests(steps: str) -> int:
    """In the median step of a trace."""
    return statistics.median_low(sum(int(part.split("x")[0]) for part in step.split()) for step in steps.split(", "))


def _kernel_us(traces: list[dict]) -> dict[str, float]:
    names = {name for trace in traces for name in trace["kernel_us"]}
    return {name: statistics.median(trace["kernel_us"].get(name, 0) for trace in traces) for name in names}
