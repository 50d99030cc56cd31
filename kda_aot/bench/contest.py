"""Who takes part in a suite, and how they are timed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ..checks.timers import Calls, eager_microseconds, floor_microseconds, graph_microseconds
from ..runtime.library import LOGGER
from .results import OURS, Result

_REASON_LENGTH = 200


class Contest(NamedTuple):
    peers: Sequence[str]
    heads: Collection[int] = ()  # only the rows with so many value heads; none means all
    device: str = "cuda"
    timer: Callable[[Calls], float] = graph_microseconds
    eager_timer: Callable[[Calls], float] = eager_microseconds
    floor: Callable[[int], float] = floor_microseconds
    all_peers: bool = False  # even those that compile slowly

    def includes(self, heads: int) -> bool:
        return not self.heads or heads in self.heads


@contextmanager
def turn_of(contestant: str, result: Result) -> Iterator[None]:
    """A peer that fails loses its cells in this row, and the row says why. A failure of ours ends the run."""
    try:
        yield
    except Exception as error:
        if contestant.startswith(OURS):
            raise
        LOGGER.debug("%s failed on %s", contestant, result.workload, exc_info=True)
        result.failures[contestant] = " ".join(f"{type(error).__name__}: {error}".split())[:_REASON_LENGTH]
