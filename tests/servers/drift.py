"""How far a bf16 state takes a server's log-probabilities from those of an fp32 one, on the same forced tokens.

Rounding to nearest loses what changes a state only slightly. So the drift is in text that repeats, where the state
settles. Random text rewrites the state at every token; its figures are shown, and not judged.
"""

import random
import statistics
from functools import partial

from .traffic import at_once, begin_phase, tokens
from .vllm import Vllm

SEEDS, TOKENS = 4, 700
LAST = 100  # the drift is the mean gap over so many of the last tokens
KINDS = ("repeating",) * 8 + ("random",) * 2  # a seed's texts
_PROMPT = 500


def text(seed: int, number: int) -> list[int]:
    name = f"text {seed} {number}"
    return tokens(name, TOKENS) if KINDS[number] == "random" else random.Random(name).choices(tokens(name, 2), k=TOKENS)


def measure(server: Vllm) -> None:
    """One seed's texts after another's, so that each also meets other rounding noise."""

    def decode(seed: int, number: int) -> list[float]:
        return server.force(tokens(f"prompt {seed} {number}", _PROMPT), text(seed, number))

    begin_phase(server, "drift")
    server.result["forced"] = [at_once(partial(decode, seed), len(KINDS)) for seed in range(SEEDS)]


def by_seed(sides: dict[str, dict], side: str, kind: str = "repeating", last: int = LAST) -> list[float]:
    """Empty unless both that server and the reference were measured."""
    given, expected = (sides.get(name, {}).get("forced") for name in (side, "reference"))
    return [
        statistics.fmean(
            abs(a - b)
            for own_kind, mine, theirs in zip(KINDS, *texts, strict=True)
            if own_kind == kind
            for a, b in zip(mine[-last:], theirs[-last:], strict=True)
        )
        for texts in (zip(given, expected, strict=True) if given and expected else ())
    ]
