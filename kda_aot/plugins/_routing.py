"""One of a host's functions, sent to ours and back again if we cannot serve the call."""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from logging import Logger
from typing import Any

from torch.compiler import is_compiling

from ._counts import TALLIES

Function = Callable[..., Any]
# The dialects raise these before they write. A missing binary is a RuntimeError, which must reach the caller.
_REFUSALS = (NotImplementedError, ValueError, TypeError, AssertionError)


def route(
    name: str, original: Function, ours: Function, logger: Logger, displaces: Callable[[], bool] | None = None
) -> Function:
    """`displaces` is for an `original` that is a native kernel: it says whether ours may take its place."""
    tally = TALLIES.setdefault(name, Counter())

    @wraps(original, updated=())
    def routed(*args: Any, **kwargs: Any) -> Any:
        # A host's compiler passes look for its own operators, and a trace cannot count.
        if is_compiling():
            return original(*args, **kwargs)
        if displaces is not None and not displaces():
            tally["native"] += 1
            return original(*args, **kwargs)
        try:
            result = ours(*args, **kwargs)
        except _REFUSALS as refusal:
            if not tally["declined"]:
                logger.warning("kda-aot gives a call back to %s, and will only count the next ones: %s", name, refusal)
            tally["declined"] += 1
        else:
            tally["served"] += 1
            return result
        return original(*args, **kwargs)

    return routed
