"""What the loader has done in this process."""

from typing import NamedTuple


class Stats(NamedTuple):
    """Totals since the process began; none ever falls.

    A call is looked up only when its layout, options or nearest plan are new, so most calls are neither hit nor miss.
    """

    calls: int  # of ops on a GPU, not counting replays of a graph
    hits: int  # lookups that found binaries
    misses: int  # lookups that found none, and went to the fallback or raised
    compiles: int  # kernels that the fallback compiled
    compile_seconds: float
    loads: int  # binaries given to the driver
    load_seconds: float


class Counters:
    __slots__ = ("calls", "compile_seconds", "compiles", "hits", "load_seconds", "loads", "misses")

    def __init__(self) -> None:
        self.calls = self.hits = self.misses = self.compiles = self.loads = 0
        self.compile_seconds = self.load_seconds = 0.0


COUNTERS = Counters()


def stats() -> Stats:
    """A snapshot of the loader's counters. `stats()._asdict()` suits a metrics exporter."""
    return Stats._make(getattr(COUNTERS, name) for name in Stats._fields)
