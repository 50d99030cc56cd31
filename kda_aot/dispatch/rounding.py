"""Stochastic rounding of 16-bit states: a call's seed, or the process's own.

A seed lives on the device, and grows by 1 after each call, so a graph's replay draws new noise. Noise hashed from the
data alone would not do: a state that rounds back to itself under constant inputs would meet the same noise for ever.
"""

import os
from functools import cache
from typing import Any

import torch
from torch import Tensor
from torch.compiler import is_dynamo_compiling

from .call import Call
from .declaration import reading
from .dispatcher import Dispatcher
from .operand import Operand
from .tensors import Tensors

VARIABLE = "KDA_AOT_ROUNDING_SEED"
ROUNDING_SEED = reading("rounding_seed")
_POOLS = ("state", "final_state", "draft_states")
_NARROW = (torch.bfloat16, torch.float16)


def check_seed(call: Call) -> Operand | None:
    seed = call.optional("rounding_seed")
    if seed is not None and seed.require_dtype(["int64"]).elements != 1:
        raise ValueError(f"rounding_seed must hold one number, not {list(seed.shape)}")
    return seed


def advance_seed(seed: Tensor | None) -> None:
    if seed is not None:
        seed.add_(1)


@cache
def first_seed() -> int | None:
    """What the variable sets."""
    if not (text := os.environ.get(VARIABLE, "").strip()):
        return None
    if not text.isdecimal() or int(text) >= 2**63:
        raise ValueError(f"{VARIABLE} must be an integer from 0 to 2**63 - 1, not {text!r}")
    return int(text)


@cache
def process_seed(device: torch.device, first: int) -> Tensor:
    if device.type == "cuda" and torch.cuda.is_current_stream_capturing():  # each replay would reset it
        raise RuntimeError(f"with {VARIABLE}, decode a 16-bit state on {device} once before capturing a graph")
    with torch.inference_mode(False):
        return torch.tensor(first, dtype=torch.int64, device=device)


class RoundingDispatcher(Dispatcher):
    """For an op whose last operand is `ROUNDING_SEED`. Where that is None, the variable may supply it.

    A call without the operand `rounds_only_with` rounds no state, and is spared the launch that advances that seed.
    """

    def __init__(self, *declaration: Any, rounds_only_with: str | None = None) -> None:
        super().__init__(*declaration)
        self._rounds_only_with = rounds_only_with

    def run(self, tensors: Tensors, settings: tuple[Any, ...]) -> None:
        if tensors[-1] is None and not is_dynamo_compiling() and (first := first_seed()) is not None:
            given = self._declaration.given(tensors)
            for pool in map(given.get, _POOLS if self._rounds_only_with in (None, *given) else ()):
                if isinstance(pool, Tensor) and pool.dtype in _NARROW:
                    seed = process_seed(pool.device, first)
                    Dispatcher.run(self, (*tensors[:-1], seed), settings)
                    return advance_seed(seed)
        Dispatcher.run(self, tensors, settings)
