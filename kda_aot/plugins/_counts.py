"""Where the hooked calls of this process went."""

from collections import Counter
from typing import NamedTuple


class Counts(NamedTuple):
    """Totals for one hooked function, not counting replays of a graph."""

    served: int  # by kda-aot
    declined: int  # that kda-aot could not serve, and gave back to the host's function
    native: int  # left to the host by choice: a native kernel on a GPU that was not measured, another GPU or model


TALLIES: dict[str, Counter[str]] = {}


def counts() -> dict[str, Counts]:
    """A snapshot for each function that has been hooked, by its full name in the host."""
    return {name: Counts._make(tally[field] for field in Counts._fields) for name, tally in TALLIES.items()}
