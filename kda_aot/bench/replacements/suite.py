"""The suite: every replacement whose engine can be imported, at 1 to 8192 tokens."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial, reduce
from importlib import import_module
from typing import Any

import torch

from ...checks.case import total_bytes
from ...checks.timers import floor_microseconds, graph_microseconds
from ...plugins._hooks import Function, Hook
from ...plugins._patching import finished
from ...plugins.sglang._table import HOOKS as SGLANG_HOOKS
from ...plugins.vllm._table import HOOKS as VLLM_HOOKS
from ...runtime.library import LOGGER
from ..contest import turn_of
from ..results import OURS, Result
from . import sglang, vllm
from .calls import Arguments, Replacement

ENGINES = {"vLLM": (VLLM_HOOKS, vllm.REPLACEMENTS), "SGLang": (SGLANG_HOOKS, sglang.REPLACEMENTS)}
TOKENS = (1, 8, 64, 512, 2048, 8192)
# A replay's own cost would hide the difference between two short kernels.
_SHORT_TOKENS, _SHORT_CALLS = 512, 32


def replacements(all_peers: bool) -> Iterator[Result]:
    for engine, (_, listed) in ENGINES.items():
        for replacement in listed:
            if all_peers or not replacement.compiles_slowly:
                yield from race(engine, replacement)


def hooks_for(engine: str, replacement: Replacement) -> list[Hook]:
    """There are several where the engine's releases keep the function in different places."""
    return [hook for hook in ENGINES[engine][0] if hook.target.endswith(replacement.function) and not hook.around]


def race(engine: str, replacement: Replacement) -> Iterator[Result]:
    if not (functions := _functions(engine, replacement)):
        LOGGER.warning("not timing %s's %s, which cannot be imported", engine, replacement.function.partition(":")[2])
    for tokens in TOKENS if functions else ():
        if tokens > replacement.most_tokens:
            return
        torch.manual_seed(0)
        with torch.device("cuda"):
            arguments = replacement.make(tokens)
        traffic = total_bytes(*(arguments[name] for name in replacement.streams))
        copies = _SHORT_CALLS if tokens <= _SHORT_TOKENS else 1
        fresh = {name: arguments[name].clone() for name in replacement.restored}
        floor = floor_microseconds(traffic) if traffic else None
        result = Result(f"In place of {engine}'s functions", f"{replacement.label}, {tokens}", floor)
        for name, function in functions.items():
            with turn_of(name, result):
                result.microseconds[name] = graph_microseconds([partial(_call, function, arguments, fresh)] * copies)
        yield result


def _call(function: Function, arguments: Arguments, fresh: Arguments) -> None:
    for name, tensor in fresh.items():
        arguments[name].copy_(tensor)
    function(**arguments)


def _functions(engine: str, replacement: Replacement) -> dict[str, Any]:
    for hook in hooks_for(engine, replacement):
        with suppress(ImportError, AttributeError):
            theirs: Any = reduce(getattr, hook.path.split("."), import_module(hook.module))
            return {OURS: finished(hook.ours, hook.finish, theirs) if hook.finish else hook.ours, engine: theirs}
    return {}
