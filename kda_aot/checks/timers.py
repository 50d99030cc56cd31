"""Timing calls on the GPU."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import cache

import torch

from .case import ALWAYS, SOMETIMES, Case

Calls = Sequence[Callable[[], object]]
_COLD_BYTES = 256 << 20  # several times any L2 cache
_CACHED_BYTES = 32 << 20
_MAX_COPIES, _CACHED_CALLS = 256, 32
_MIN_LAUNCHES = 4


def copies_to_time(make: Callable[[], Case]) -> list[Case]:
    """Enough separate cases that running them in turn finds none of their data in L2, unless they are tiny.

    A case that is always cached is only repeated. One that sometimes is takes both turns, for equal counts.
    """
    first = make()
    count = copies_needed(first.traffic_bytes)
    if first.cached == ALWAYS:
        return [first] * min(count, _CACHED_CALLS)
    if first.cached == SOMETIMES and first.traffic_bytes <= _CACHED_BYTES:
        count = min(count, _MAX_COPIES // 2)
        return [first] * count + [make() for _ in range(count)]
    return [first, *(make() for _ in range(count - 1))]


def calls_to_time(copies: Sequence[Case]) -> Calls:
    """The copies in turn, which share a case's calls equally between them: more kinds of input need no more time."""
    kinds = [(case.call, *case.other_calls) for case in copies]
    count = len(kinds[0])
    return [kinds[n % len(kinds)][n % count] for n in range(-(-len(kinds) // count) * count)]


def copies_needed(traffic_bytes: int) -> int:
    return min(-(-_COLD_BYTES // max(traffic_bytes, 1)), _MAX_COPIES)


def graph_microseconds(calls: Calls, repeats: int = 9) -> float:
    """The median time of one call, when all of them are replayed in turn from a CUDA graph."""
    calls = list(calls) * -(-_MIN_LAUNCHES // len(calls))
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    calls[0]()
    torch.cuda.synchronize()
    # `torch.cuda.graph` would collect garbage and empty the allocator's cache, which takes longer than the timing.
    with torch.cuda.stream(stream):
        graph.capture_begin()
        try:
            for call in calls:
                call()
        finally:
            graph.capture_end()
    times = []
    for _ in range(repeats + 2):
        start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        times.append(start.elapsed_time(end) * 1e3 / len(calls))
    return statistics.median(times[2:])


@cache
def _bytes_per_microsecond() -> float:
    source = torch.randn(_COLD_BYTES, device="cuda")
    target = torch.empty_like(source)
    # A graph turns `copy_` into a transfer, which is slower than a kernel.
    return 2 * source.nbytes / graph_microseconds([lambda: torch.neg(source, out=target)])


def floor_microseconds(traffic_bytes: int) -> float:
    """How long an elementwise kernel takes to read and write so much."""
    return traffic_bytes / _bytes_per_microsecond()


def eager_microseconds(calls: Calls, repeats: int = 7, least_calls: int = 200) -> float:
    """The median wall time of one call, made from Python back to back."""
    calls = list(calls) * -(-least_calls // len(calls))
    times = []
    for _ in range(repeats):
        torch.cuda.synchronize()
        start = time.perf_counter()
        for call in calls:
            call()
        torch.cuda.synchronize()
        times.append((time.perf_counter() - start) * 1e6 / len(calls))
    return statistics.median(times)
